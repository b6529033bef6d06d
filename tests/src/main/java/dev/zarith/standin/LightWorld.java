package dev.zarith.standin;

import dev.zarith.core.bridge.LightSource;
import dev.zarith.core.bridge.frame.LightSection;
import dev.zarith.core.math.Pos;
import dev.zarith.reference.LightCells;
import java.util.HashMap;
import java.util.Map;

/** Light in memory: open sky, but for the cells that have been set. Nothing spreads. */
public final class LightWorld implements LightSource {
    private static final int OPEN_SKY = 15;

    private final Map<Pos, LightSection> sections = new HashMap<>();

    public void set(int x, int y, int z, int blockLight, int skyLight, boolean darkens) {
        LightSection section = sections.computeIfAbsent(new Pos(x >> 4, y >> 4, z >> 4), _ -> openSky());
        LightCells.set(section, x, y, z, blockLight, skyLight, darkens);
    }

    /** Sets the light of every cell from {@code min} to {@code max}, both included. */
    public void fill(Pos min, Pos max, int blockLight, int skyLight) {
        for (int y = min.y(); y <= max.y(); y++) {
            for (int z = min.z(); z <= max.z(); z++) {
                for (int x = min.x(); x <= max.x(); x++) {
                    set(x, y, z, blockLight, skyLight, false);
                }
            }
        }
    }

    @Override
    public void read(int sectionX, int sectionY, int sectionZ, LightSection section) {
        LightSection known = sections.isEmpty() ? null : sections.get(new Pos(sectionX, sectionY, sectionZ));
        if (known == null) {
            section.fill(0, OPEN_SKY);
        } else {
            LightCells.copy(known, section);
        }
    }

    private static LightSection openSky() {
        LightSection section = new LightSection();
        section.fill(0, OPEN_SKY);
        return section;
    }
}
