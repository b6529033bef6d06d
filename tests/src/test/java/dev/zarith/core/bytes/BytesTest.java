package dev.zarith.core.bytes;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.zarith.core.block.BlockFacts;
import dev.zarith.core.math.GridBox;
import dev.zarith.reference.Decoding;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class BytesTest {
    private static final HexFormat HEX = HexFormat.of();

    @Test
    void valuesAreLittleEndianAndCountsAreLeb128() {
        byte[] bytes = new ByteWriter()
                .u16(0xFF01)
                .i32(-2)
                .f32(1)
                .varint(300)
                .varint(-1)
                .string("\u00e9")
                .toArray();
        assertEquals("01ff" + "feffffff" + "0000803f" + "ac02" + "ffffffff0f" + "02c3a9", HEX.formatHex(bytes));
        ByteReader in = new ByteReader(bytes);
        assertEquals(
                List.of(0xFF01, -2, 1f, 300, -1, "\u00e9"),
                List.of(in.u16(), in.i32(), in.f32(), in.varint(), in.varint(), in.string()));
    }

    @Test
    void growingKeepsWhatWasWritten() {
        int[] values = new Random(1).ints(10_000).toArray();
        assertArrayEquals(values, new ByteReader(new ByteWriter().ints(values).toArray()).ints());
    }

    @Test
    void aCountPastTheEndIsRefusedBeforeItIsAllocated() {
        for (String count : List.of("ffffffff07", "ffffffff0f", "ffffffff1f", "80")) {
            assertThrows(IllegalArgumentException.class, new ByteReader(HEX.parseHex(count))::ints);
        }
    }

    @Test
    void aModsOutsizedFactsAreCutToAByteAndDoNotWrap() {
        List<GridBox> none = List.of();
        ByteWriter out = new ByteWriter();
        new BlockFacts("mod:tar", 0, 257, 3, 256, -1, 300, 7, 1, 1, none, none, none).write(out);
        assertEquals(
                new BlockFacts("mod:tar", 0, 255, 3, 255, 0, 255, 7, 1, 1, none, none, none),
                Decoding.facts(new ByteReader(out.toArray())));
    }
}
