package dev.zarith.core.server.storage;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/**
 * A save that a structure has mirrored, and then turned. The world's generator places structures on threads that have
 * no
 * library, so this is only noted ahead of the save's bytes, and carried out when they are read.
 */
@SuppressWarnings("ArrayRecordComponent")
public record Reoriented(byte[] save, boolean mirrors, int quarterTurns) {
    private static final byte[] MAGIC = "ZTRN".getBytes(StandardCharsets.US_ASCII);
    private static final int HEADER = MAGIC.length + 1;
    private static final int MIRRORS = 4;

    public static Reoriented read(byte[] bytes) {
        if (bytes.length <= HEADER || !Arrays.equals(bytes, 0, MAGIC.length, MAGIC, 0, MAGIC.length)) {
            return new Reoriented(bytes, false, 0);
        }
        int note = bytes[MAGIC.length];
        return new Reoriented(Arrays.copyOfRange(bytes, HEADER, bytes.length), (note & MIRRORS) != 0, note & 3);
    }

    /** Clockwise as seen from above. */
    public Reoriented turned(int more) {
        return new Reoriented(save, mirrors, Math.floorMod(quarterTurns + more, 4));
    }

    /** East for west. */
    public Reoriented mirrored() {
        return new Reoriented(save, !mirrors, Math.floorMod(-quarterTurns, 4));
    }

    public boolean isAsSaved() {
        return !mirrors && quarterTurns == 0;
    }

    public byte[] bytes() {
        if (isAsSaved() || save.length == 0) {
            return save;
        }
        byte note = (byte) (quarterTurns | (mirrors ? MIRRORS : 0));
        return ByteBuffer.allocate(HEADER + save.length)
                .put(MAGIC)
                .put(note)
                .put(save)
                .array();
    }
}
