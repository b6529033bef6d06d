package dev.zarith.core.server.store;

import dev.zarith.core.bytes.ByteReader;
import dev.zarith.core.bytes.ByteWriter;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import dev.zarith.core.server.port.Column;
import dev.zarith.core.server.store.files.Frame;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.UUID;

/**
 * The first part of a record's file, which is all that a start reads. The entity's tag follows it.
 *
 * @param digest of the tag
 * @param isAdopted whether copies without our mark may exist
 */
record Head(GroupRecord record, long digest, boolean isAdopted) {
    static Head read(InputStream file) throws IOException {
        return Frame.RECORD.read(file, in -> {
            UUID uuid = in.uuid();
            String dimension = in.string();
            Vec3 place = Vec3.read(in);
            WorldBox bounds = WorldBox.read(in);
            UUID owner = in.optional(ByteReader::uuid);
            String name = in.string();
            int blocks = in.varint();
            String type = in.string();
            long revision = in.i64();
            long digest = in.i64();
            boolean isAdopted = in.bool();
            boolean goesOn = in.remaining() > 0;
            boolean isShip = goesOn && in.bool();
            List<UUID> crew = goesOn ? in.list(ByteReader::uuid) : List.of();
            boolean hasHadSeat = goesOn && in.bool();
            return new Head(
                    new GroupRecord(
                            uuid,
                            dimension,
                            place,
                            bounds,
                            owner,
                            name,
                            blocks,
                            type,
                            revision,
                            crew,
                            isShip,
                            hasHadSeat),
                    digest,
                    isAdopted);
        });
    }

    static byte[] readTag(InputStream file) throws IOException {
        Head head = read(file);
        byte[] tag = file.readAllBytes();
        if (Frame.digestOf(tag) != head.digest) {
            throw new IOException("its checksum does not match");
        }
        return tag;
    }

    byte[] write(byte[] tag) {
        Vec3 place = record.place();
        return Frame.RECORD.write(
                out -> writeCrew(record.bounds()
                        .write(out.uuid(record.uuid())
                                .string(record.dimension())
                                .f64(place.x())
                                .f64(place.y())
                                .f64(place.z()))
                        .optional(record.owner(), (owner, to) -> to.uuid(owner))
                        .string(record.name())
                        .varint(record.blocks())
                        .string(record.type())
                        .i64(record.revision())
                        .i64(digest)
                        .bool(isAdopted)),
                List.of(tag));
    }

    /** Most groups are no ships, and their heads end before this. */
    private void writeCrew(ByteWriter out) {
        if (record.isShip() || record.hasHadSeat() || !record.crew().isEmpty()) {
            out.bool(record.isShip())
                    .list(record.crew(), (member, to) -> to.uuid(member))
                    .bool(record.hasHadSeat());
        }
    }

    boolean liesIn(String dimension, Column chunk) {
        return record.dimension().equals(dimension) && Column.of(record.place()).equals(chunk);
    }
}
