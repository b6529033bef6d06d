package dev.zarith.core.server.store;

import dev.zarith.core.bytes.ByteReader;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import dev.zarith.core.server.port.Column;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.List;

/**
 * The first part of a record's file, which is all that a start reads. The entity's tag follows it.
 *
 * @param digest of the tag
 * @param isAdopted whether copies without our mark may exist
 */
record Head(GroupRecord record, long digest, boolean isAdopted) {
    /** Not a CRC: the tag holds a save that ends in its own, which makes that of the whole blind to it. */
    static long digestOf(byte[] tag) {
        try {
            return ByteBuffer.wrap(MessageDigest.getInstance("SHA-256").digest(tag))
                    .getLong();
        } catch (NoSuchAlgorithmException everyJavaHasIt) {
            throw new IllegalStateException(everyJavaHasIt);
        }
    }

    static Head read(InputStream file) throws IOException {
        return Frame.RECORD.read(
                file,
                in -> new Head(
                        new GroupRecord(
                                in.uuid(),
                                in.string(),
                                new Vec3(in.f64(), in.f64(), in.f64()),
                                WorldBox.read(in),
                                in.optional(ByteReader::uuid),
                                in.string(),
                                in.varint(),
                                in.string(),
                                in.i64()),
                        in.i64(),
                        in.bool()));
    }

    static byte[] readTag(InputStream file) throws IOException {
        Head head = read(file);
        byte[] tag = file.readAllBytes();
        if (digestOf(tag) != head.digest) {
            throw new IOException("its checksum does not match");
        }
        return tag;
    }

    byte[] write(byte[] tag) {
        Vec3 place = record.place();
        return Frame.RECORD.write(
                out -> record.bounds()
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
                        .bool(isAdopted),
                List.of(tag));
    }

    boolean liesIn(String dimension, Column chunk) {
        return record.dimension().equals(dimension) && Column.of(record.place()).equals(chunk);
    }
}
