package dev.zarith.standin.client;

import dev.zarith.core.client.port.LightPort;
import dev.zarith.core.constants.BlockFlags;
import dev.zarith.core.math.Pos;
import dev.zarith.standin.world.Landscape;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A client's light. It is noon, and sky light falls straight down; nothing spreads, and no block of the world shines.
 */
public final class Light implements LightPort {
    private static final int FULL = 15;

    /** Sections that a test has set, which take the place of what the blocks give. */
    public final Map<Pos, byte[]> block = new HashMap<>();

    public final Map<Pos, byte[]> sky = new HashMap<>();
    public final Map<Pos, IntPredicate> darkening = new HashMap<>();
    public boolean hasSky = true;

    /** How many sections Zarith has read. */
    public int reads;

    private final Client client;

    Light(Client client) {
        this.client = client;
    }

    /** A section with one level throughout. */
    public static byte[] even(int level) {
        byte[] nibbles = new byte[2048];
        Arrays.fill(nibbles, (byte) (level * 0x11));
        return nibbles;
    }

    View.Levels at(Pos cell) {
        Pos section = new Pos(cell.x() >> 4, cell.y() >> 4, cell.z() >> 4);
        int index = (cell.y() & 15) * 256 + (cell.z() & 15) * 16 + (cell.x() & 15);
        byte[] lamps = block.getOrDefault(section, even(0));
        byte[] day = even(hasSky ? FULL : 0);
        if (hasSky) {
            copySkyLight(section.x(), section.y(), section.z(), day);
        }
        return new View.Levels(lamps[index / 2] >> (index % 2 * 4) & 15, day[index / 2] >> (index % 2 * 4) & 15);
    }

    @Override
    public boolean hasSky() {
        return hasSky;
    }

    @Override
    public int bottomSection() {
        return (Landscape.MIN_Y >> 4) - 1;
    }

    @Override
    public int topSection() {
        return (Landscape.MAX_Y >> 4) + 1;
    }

    @Override
    public boolean copyBlockLight(int x, int y, int z, byte[] nibbles) {
        reads++;
        return copy(block.get(new Pos(x, y, z)), nibbles);
    }

    @Override
    public boolean copySkyLight(int x, int y, int z, byte[] nibbles) {
        byte[] stored = sky.get(new Pos(x, y, z));
        return copy(stored != null || isAboveAll(x, y, z) ? stored : fromAbove(x, y, z), nibbles);
    }

    @Override
    public @Nullable IntPredicate darkening(int x, int y, int z) {
        IntPredicate stored = darkening.get(new Pos(x, y, z));
        return stored != null || isAboveAll(x, y, z)
                ? stored
                : cell -> client.level()
                        .blockAt(x * 16 + (cell & 15), y * 16 + (cell >> 8), z * 16 + (cell >> 4 & 15))
                        .facts()
                        .has(BlockFlags.DARKENS);
    }

    private boolean isAboveAll(int x, int y, int z) {
        return IntStream.range(0, 256)
                .map(column -> client.level().source.blocks.sky(x * 16 + (column & 15), z * 16 + (column >> 4)))
                .allMatch(top -> top <= y * 16 || top == Landscape.MIN_Y);
    }

    private byte[] fromAbove(int sectionX, int sectionY, int sectionZ) {
        byte[] nibbles = new byte[2048];
        for (int column = 0; column < 256; column++) {
            int x = sectionX * 16 + (column & 15);
            int z = sectionZ * 16 + (column >> 4);
            int level = FULL;
            int top = Math.max(client.level().source.blocks.sky(x, z), sectionY * 16 + 16);
            for (int y = top - 1; y >= sectionY * 16 && level > 0; y--) {
                level = Math.max(
                        0, level - client.level().blockAt(x, y, z).facts().lightDampening());
                if (y >> 4 == sectionY) {
                    nibbles[((y & 15) * 256 + column) / 2] |= (byte) (level << (4 * (column & 1)));
                }
            }
        }
        return nibbles;
    }

    private static boolean copy(byte @Nullable [] stored, byte[] nibbles) {
        if (stored != null) {
            System.arraycopy(stored, 0, nibbles, 0, stored.length);
        }
        return stored != null;
    }
}
