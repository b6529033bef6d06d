package dev.zarith.core.server.store;

import dev.zarith.core.bytes.ByteReader;
import dev.zarith.core.math.Pos;
import dev.zarith.core.server.States;
import dev.zarith.core.server.port.Block;
import dev.zarith.core.server.port.Column;
import dev.zarith.core.server.port.StateName;
import dev.zarith.core.server.port.StatePort;
import dev.zarith.core.server.store.files.Frame;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** The cells that a transfer changes, by chunk. It is on the disk until the chunks are. */
record PendingList(Map<Column, List<Cell>> chunks, Belongings belongings) {
    static final String FOLDER = "pending";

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
                int index = in.varint();
                if (index < 0 || index >= palette.size()) {
                    throw new IllegalArgumentException("a cell names state " + index + " of " + palette.size());
                }
                int state = palette.get(index);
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
            return new PendingList(chunks, Belongings.read(in, version));
        });
    }

    record Cell(Pos position, Block before, Block after) {}
}
