package dev.zarith.core.server.store;

import dev.zarith.core.bytes.ByteReader;
import dev.zarith.core.bytes.ByteWriter;
import dev.zarith.core.math.Pos;
import dev.zarith.core.server.States;
import dev.zarith.core.server.port.Block;
import dev.zarith.core.server.port.Column;
import dev.zarith.core.server.port.LevelPort;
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
import java.util.function.Predicate;
import java.util.function.Supplier;

/** The cells that a transfer changes, by chunk. It is on the disk until the chunks are. */
record PendingList(Map<Column, List<Cell>> chunks) {
    static final String FOLDER = "pending";

    /** Reads what the cells hold now. */
    static PendingList of(LevelPort level, Map<Pos, Block> changes, Predicate<Pos> mayHaveData) {
        Map<Column, List<Cell>> chunks = new LinkedHashMap<>();

        Column chunk = null;
        List<Cell> cells = List.of();
        for (Map.Entry<Pos, Block> change : changes.entrySet()) {
            Pos position = change.getKey();
            Block after = change.getValue();
            int state = level.state(position);
            Block before = new Block(state, mayHaveData.test(position) ? level.data(position) : null);
            if (state != after.state() || !Arrays.equals(before.data(), after.data())) {
                if (chunk == null || chunk.x() != position.x() >> 4 || chunk.z() != position.z() >> 4) {
                    chunk = Column.of(position);
                    cells = chunks.computeIfAbsent(chunk, _ -> new ArrayList<>());
                }
                cells.add(new Cell(position, before, after));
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
                    return new Cell(position, block.get(), block.get());
                }));
            }
            return new PendingList(chunks);
        });
    }

    byte[] write(States states) {
        Map<Integer, Integer> palette = new LinkedHashMap<>();
        ByteWriter body = new ByteWriter().varint(chunks.size());
        chunks.forEach((chunk, cells) -> {
            body.i32(chunk.x()).i32(chunk.z()).varint(cells.size());
            for (Cell cell : cells) {
                Pos at = cell.position();
                body.u8((at.x() & 15) | (at.z() & 15) << 4).u16(at.y());
                write(cell.before(), palette, body);
                write(cell.after(), palette, body);
            }
        });
        return Frame.PENDING.write(out -> out.i32(states.game().dataVersion())
                .list(
                        palette.keySet(),
                        (state, _) -> out.string(states.name(state).toString()))
                .bytes(body.buffer(), 0, body.length()));
    }

    private static void write(Block block, Map<Integer, Integer> palette, ByteWriter out) {
        Integer known = palette.putIfAbsent(block.state(), palette.size());
        out.varint(known == null ? palette.size() - 1 : known).optional(block.data(), (data, to) -> to.blob(data));
    }

    record Cell(Pos position, Block before, Block after) {}
}
