package dev.zarith.core.client;

import dev.zarith.core.client.port.LightPort;
import dev.zarith.core.math.Pos;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntPredicate;

/** Light stored by section, with gaps as the game has them. */
final class FakeLight implements LightPort {
    final Map<Pos, byte[]> block = new HashMap<>();
    final Map<Pos, byte[]> sky = new HashMap<>();
    final Map<Pos, IntPredicate> darkening = new HashMap<>();
    boolean hasSky = true;
    int reads;

    static byte[] even(int level) {
        byte[] nibbles = new byte[2048];
        Arrays.fill(nibbles, (byte) (level * 17));
        return nibbles;
    }

    @Override
    public boolean hasSky() {
        return hasSky;
    }

    @Override
    public int bottomSection() {
        return -5;
    }

    @Override
    public int topSection() {
        return 20;
    }

    @Override
    public boolean copyBlockLight(int x, int y, int z, byte[] nibbles) {
        reads++;
        return copy(block.get(new Pos(x, y, z)), nibbles);
    }

    @Override
    public boolean copySkyLight(int x, int y, int z, byte[] nibbles) {
        return copy(sky.get(new Pos(x, y, z)), nibbles);
    }

    @Override
    public IntPredicate darkening(int x, int y, int z) {
        return darkening.get(new Pos(x, y, z));
    }

    private static boolean copy(byte[] stored, byte[] nibbles) {
        if (stored != null) {
            System.arraycopy(stored, 0, nibbles, 0, stored.length);
        }
        return stored != null;
    }
}
