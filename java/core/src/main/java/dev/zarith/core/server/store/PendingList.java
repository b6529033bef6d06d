package dev.zarith.core.server.store;

import dev.zarith.core.block.StateTable;
import dev.zarith.core.bytes.ByteReader;
import dev.zarith.core.bytes.ByteWriter;
import dev.zarith.core.math.Pos;
import dev.zarith.core.server.States;
import dev.zarith.core.server.port.Block;
import dev.zarith.core.server.port.Column;
import dev.zarith.core.server.port.LevelPort;
import dev.zarith.core.server.port.Placed;
import dev.zarith.core.server.port.StateName;
import dev.zarith.core.server.port.StatePort;
import dev.zarith.core.server.store.files.Frame;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The cells that a transfer changes, by chunk. It is on the disk until the chunks are. */
record PendingList(Map<Column, List<Cell>> chunks) {
    static final String FOLDER = "pending";

    private static final BiConsumer<byte[], ByteWriter> BLOB = (data, out) -> out.blob(data);

    /** Reads what the cells hold now. */
    static PendingList of(LevelPort level, List<Placed> changes, Predicate<Pos> mayHaveData) {
        Map<Column, List<Cell>> chunks = new LinkedHashMap<>();

        Column chunk = null;
        List<Cell> cells = List.of();
        for (Placed after : changes) {
            Pos position = after.position();
            int state = level.state(position);
            byte[] data = mayHaveData.test(position) ? level.data(position) : null;
            if (state != after.state() || !Arrays.equals(data, after.data())) {
                if (chunk == null || chunk.x() != position.x() >> 4 || chunk.z() != position.z() >> 4) {
                    chunk = Column.of(position);
                    cells = chunks.computeIfAbsent(chunk, _ -> new ArrayList<>());
                }
                cells.add(new Cell(state, data, after));
            }
        }
        return new PendingList(chunks);
    }

    static String fileName(String dimension) {
        return URLEncoder.encode(dimension, StandardCharsets.UTF_8).replace(".", "%2E");
    }

    static String key(String dimension) {
        return FOLDER + "/" + fileName(dimension);
    }

    /** A block of a missing mod is air, as it is in a chunk. */
    static PendingList read(InputStream file, States states) throws IOException {
        StatePort game = states.game();
        return Frame.PENDING.read(file, in -> {
            int version = in.i32();
            boolean isOld = version < game.dataVersion();
            List<Integer> palette = in.list(ByteReader::string).stream()
                    .map(StateName::parse)
                    .map(name -> states.find(isOld ? game.upgradeState(name, version) : name)
                            .orElse(states.vanilla("air")))
                    .toList();
            Supplier<Block> block = () -> {
                int state = palette.get(in.varint());
                byte[] data = in.optional(ByteReader::blob);
                return new Block(state, isOld && data != null ? game.upgradeData(data, version) : data);
            };
            Map<Column, List<Cell>> chunks = new LinkedHashMap<>();
            for (int left = in.count(); left > 0; left--) {
                Column chunk = new Column(in.i32(), in.i32());
                chunks.put(chunk, in.list(_ -> {
                    int xz = in.u8();
                    Pos position = new Pos(chunk.x() * 16 + (xz & 15), (short) in.u16(), chunk.z() * 16 + (xz >> 4));
                    Block before = block.get();
                    Block after = block.get();
                    return new Cell(before.state(), before.data(), new Placed(position, after.state(), after.data()));
                }));
            }
            return new PendingList(chunks);
        });
    }

    byte[] write(States states) {
        List<Integer> palette = new ArrayList<>();
        StateTable numbers = new StateTable(state -> {
            palette.add(state);
            return palette.size() - 1;
        });
        ByteWriter body = new ByteWriter().varint(chunks.size());
        chunks.forEach((chunk, cells) -> {
            body.i32(chunk.x()).i32(chunk.z()).varint(cells.size());
            for (Cell cell : cells) {
                Pos at = cell.position();
                body.u8((at.x() & 15) | (at.z() & 15) << 4).u16(at.y());
                body.varint(numbers.get(cell.state())).optional(cell.data(), BLOB);
                body.varint(numbers.get(cell.after().state()))
                        .optional(cell.after().data(), BLOB);
            }
        });
        return Frame.PENDING.write(out -> out.i32(states.game().dataVersion())
                .list(palette, (state, _) -> out.string(states.name(state).toString()))
                .bytes(body.buffer(), 0, body.length()));
    }

    /** {@code state} and {@code data} are what it holds before. */
    @SuppressWarnings("ArrayRecordComponent")
    record Cell(int state, byte @Nullable [] data, Placed after) {
        Pos position() {
            return after.position();
        }
    }
}
