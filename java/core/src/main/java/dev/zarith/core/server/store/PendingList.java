package dev.zarith.core.server.store;

import dev.zarith.core.bytes.ByteReader;
import dev.zarith.core.math.Pos;
import dev.zarith.core.server.States;
import dev.zarith.core.server.port.Block;
import dev.zarith.core.server.port.Column;
import dev.zarith.core.server.port.LevelPort;
import dev.zarith.core.server.port.StateName;
import dev.zarith.core.server.port.StatePort;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** The cells that a transfer changes, by chunk. It is on the disk until the chunks are. */
record PendingList(Map<Column, List<Cell>> chunks) {
    static final String FOLDER = "pending";

    /** Reads what the cells hold now. */
    static PendingList of(LevelPort level, Map<Pos, Block> changes) {
        Map<Column, List<Cell>> chunks = new LinkedHashMap<>();
        changes.forEach((position, after) -> {
            Block before = new Block(level.state(position), level.data(position));
            if (before.state() != after.state() || !Arrays.equals(before.data(), after.data())) {
                chunks.computeIfAbsent(Column.of(position), _ -> new ArrayList<>())
                        .add(new Cell(position, before, after));
            }
        });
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
                    return new Cell(position, block.get(), block.get());
                }));
            }
            return new PendingList(chunks);
        });
    }

    byte[] write(States states) {
        Map<Integer, Integer> palette = new LinkedHashMap<>();
        for (List<Cell> cells : chunks.values()) {
            for (Cell cell : cells) {
                palette.putIfAbsent(cell.before().state(), palette.size());
                palette.putIfAbsent(cell.after().state(), palette.size());
            }
        }
        return Frame.PENDING.write(out -> {
            Consumer<Block> put = block -> out.varint(Objects.requireNonNull(palette.get(block.state())))
                    .optional(block.data(), (data, _) -> out.blob(data));
            out.i32(states.game().dataVersion());
            out.list(
                    palette.keySet(),
                    (state, _) -> out.string(states.name(state).toString()));
            out.varint(chunks.size());
            chunks.forEach((chunk, cells) -> out.i32(chunk.x()).i32(chunk.z()).list(cells, (cell, _) -> {
                Pos at = cell.position();
                out.u8((at.x() & 15) | (at.z() & 15) << 4).u16(at.y());
                put.accept(cell.before());
                put.accept(cell.after());
            }));
        });
    }

    record Cell(Pos position, Block before, Block after) {}
}
