package dev.zarith.core.bridge.frame;

import dev.zarith.core.bytes.ByteWriter;
import java.util.Arrays;

/** The light of 16 x 16 x 16 cells, laid out as the game's own: cell {@code x + 16z + 256y}, low bits first. */
public final class LightSection {
    private static final int CELLS = 4096;

    private final byte[] block = new byte[CELLS / 2];
    private final byte[] sky = new byte[CELLS / 2];
    private final byte[] darkens = new byte[CELLS / 8];

    /** The block light itself, a nibble for each cell, to copy into. */
    public byte[] block() {
        return block;
    }

    /** The sky light itself, a nibble for each cell, to copy into. */
    public byte[] sky() {
        return sky;
    }

    /** A bit for each cell whose block darkens the corners of faces beside it. */
    public byte[] darkens() {
        return darkens;
    }

    /** Gives every cell the same light, and no block. */
    public void fill(int blockLight, int skyLight) {
        Arrays.fill(block, (byte) (blockLight * 0x11));
        Arrays.fill(sky, (byte) (skyLight * 0x11));
        Arrays.fill(darkens, (byte) 0);
    }

    public void write(ByteWriter out) {
        out.bytes(block).bytes(sky).bytes(darkens);
    }
}
