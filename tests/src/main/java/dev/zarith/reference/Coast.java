package dev.zarith.reference;

import dev.zarith.core.bridge.LightSource;
import dev.zarith.core.bridge.frame.LightSection;
import dev.zarith.core.math.Pos;
import java.util.HashMap;
import java.util.Map;

/** Uneven light without end: hills that rise from a sea, and torches so close that few sections are uniform. */
public final class Coast implements LightSource {
    public static final int SEA_LEVEL = 63;

    private static final int TORCH_SPACING = 28;

    private final Map<Pos, LightSection> sections = new HashMap<>();
    private final int meanDepth;

    public Coast() {
        this(9);
    }

    private Coast(int meanDepth) {
        this.meanDepth = meanDepth;
    }

    /** The same, torches and all, where the hills lie deep under the sea. */
    public static Coast farOut() {
        return new Coast(120);
    }

    @Override
    public void read(int sectionX, int sectionY, int sectionZ, LightSection section) {
        LightCells.copy(sections.computeIfAbsent(new Pos(sectionX, sectionY, sectionZ), this::generate), section);
    }

    private LightSection generate(Pos at) {
        LightSection section = new LightSection();
        for (int z = 16 * at.z(); z < 16 * at.z() + 16; z++) {
            for (int x = 16 * at.x(); x < 16 * at.x() + 16; x++) {
                double ground = SEA_LEVEL
                        - meanDepth
                        + 8 * Math.sin(x / 19.0) * Math.cos(z / 14.0)
                        + 4 * Math.sin((x + z) / 5.0);
                for (int y = 16 * at.y(); y < 16 * at.y() + 16; y++) {
                    boolean isRock = y < ground;
                    int block = Math.max(0, 14 - toTorch(x) - toTorch(y) - toTorch(z));
                    int sky = Math.clamp(15L + y - SEA_LEVEL, 0, 15);
                    LightCells.set(section, x, y, z, isRock ? 0 : block, isRock ? 0 : sky, isRock);
                }
            }
        }
        return section;
    }

    private static int toTorch(int coordinate) {
        return Math.abs(Math.floorMod(coordinate + 4, TORCH_SPACING) - TORCH_SPACING / 2);
    }
}
