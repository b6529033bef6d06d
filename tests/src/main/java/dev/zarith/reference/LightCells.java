package dev.zarith.reference;

import dev.zarith.core.bridge.frame.LightSection;

/** Writes into a section of light, for worlds that have no light engine to copy from. */
public final class LightCells {
    private LightCells() {}

    /** Sets one cell. World coordinates will do. */
    public static void set(LightSection section, int x, int y, int z, int blockLight, int skyLight, boolean darkens) {
        int cell = (x & 15) | (z & 15) << 4 | (y & 15) << 8;
        setBits(section.block(), cell * 4, 15, blockLight);
        setBits(section.sky(), cell * 4, 15, skyLight);
        setBits(section.darkens(), cell, 1, darkens ? 1 : 0);
    }

    public static void copy(LightSection from, LightSection to) {
        System.arraycopy(from.block(), 0, to.block(), 0, to.block().length);
        System.arraycopy(from.sky(), 0, to.sky(), 0, to.sky().length);
        System.arraycopy(from.darkens(), 0, to.darkens(), 0, to.darkens().length);
    }

    private static void setBits(byte[] bytes, int firstBit, int mask, int value) {
        int shift = firstBit & 7;
        bytes[firstBit >> 3] = (byte) ((bytes[firstBit >> 3] & ~(mask << shift)) | ((value & mask) << shift));
    }
}
