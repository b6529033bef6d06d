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

    /** Sets one cell. World coordinates will do. */
    public void set(int x, int y, int z, int blockLight, int skyLight, boolean darkensCorners) {
        int cell = (x & 15) | (z & 15) << 4 | (y & 15) << 8;
        setBits(block, cell * 4, 15, blockLight);
        setBits(sky, cell * 4, 15, skyLight);
        setBits(darkens, cell, 1, darkensCorners ? 1 : 0);
    }

    public void copyFrom(LightSection other) {
        System.arraycopy(other.block, 0, block, 0, block.length);
        System.arraycopy(other.sky, 0, sky, 0, sky.length);
        System.arraycopy(other.darkens, 0, darkens, 0, darkens.length);
    }

    public void write(ByteWriter out) {
        out.bytes(block).bytes(sky).bytes(darkens);
    }

    private static void setBits(byte[] bytes, int firstBit, int mask, int value) {
        int shift = firstBit & 7;
        bytes[firstBit >> 3] = (byte) ((bytes[firstBit >> 3] & ~(mask << shift)) | ((value & mask) << shift));
    }
}
