package dev.zarith.core.client.view;

import dev.zarith.core.bridge.BlockSource;
import dev.zarith.core.bridge.generated.client.AmbienceCalls;
import dev.zarith.core.bridge.generated.client.AmbienceCalls.Hull;
import dev.zarith.core.client.port.ClientPorts;
import dev.zarith.core.client.port.LightPort;
import dev.zarith.core.client.port.SceneryPort;
import dev.zarith.core.constants.FluidIds;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/** Finds, each tick, the drawn hulls that have water around or in them. */
public final class Waterlines {
    /** The game draws a fluid's top this far below it. */
    private static final double DRAWN_LOWER = 0.001;
    /** A sea has one; a river with a weir, a few. */
    private static final int MAX_SURFACES = 4;

    private final AmbienceCalls library;
    private final BlockSource blocks;
    private final SceneryPort world;
    private final LightPort light;
    private final List<Waterline> all = new ArrayList<>();
    private List<Hull> hulls = List.of();

    public Waterlines(AmbienceCalls library, BlockSource blocks, ClientPorts ports) {
        this.library = library;
        this.blocks = blocks;
        world = ports.scenery();
        light = ports.light();
    }

    /** Null unless the group has rooms, and water to hide or to show. */
    public @Nullable Waterline of(int group) {
        for (int index = 0; index < all.size(); index++) {
            if (all.get(index).group() == group) {
                return all.get(index);
            }
        }
        return null;
    }

    /** Whether any group has water to hide or to show. */
    public boolean isAny() {
        return !all.isEmpty();
    }

    public boolean hasHulls() {
        return !hulls.isEmpty();
    }

    /** Whether a point is in the air of a room, where the specks and bubbles of the world's fluids do not belong. */
    public boolean isDry(Vec3 point, double partialTick) {
        WorldBox speck = new WorldBox(point, point);
        for (int index = 0; index < hulls.size(); index++) {
            if (hulls.get(index).bounds().intersects(speck)) {
                return Objects.equals(library.fluidAt(point, partialTick), FluidIds.NONE);
            }
        }
        return false;
    }

    public void tick() {
        all.clear();
        hulls = library.hulls();
        for (Hull hull : hulls) {
            double[] surfaces = surfaces(hull.bounds());
            Puddles puddles = hull.puddles().isEmpty() ? null : Puddles.of(hull, blocks, world.water(), light.hasSky());
            if (surfaces.length > 0 || puddles != null) {
                all.add(new Waterline(library, hull.group(), surfaces, puddles));
            }
        }
    }

    /** In nine columns, since a ship may lie half on a beach. */
    private double[] surfaces(WorldBox box) {
        Pos min = Pos.containing(box.min());
        Pos max = Pos.containing(box.max());
        int bottom = Math.max(min.y() - 1, 16 * light.bottomSection());
        int top = Math.min(max.y() + 1, 16 * light.topSection());
        DoubleStream.Builder found = DoubleStream.builder();
        for (int column = 0; column < 9; column++) {
            int x = min.x() + (max.x() - min.x()) * (1 + column % 3 * 2) / 6;
            int z = min.z() + (max.z() - min.z()) * (1 + column / 3 * 2) / 6;
            double above = world.waterHeight(x, top + 1, z);
            for (int y = top; y >= bottom; y--) {
                double height = world.waterHeight(x, y, z);
                if (height > 0 && above == 0) {
                    found.add(y + height - DRAWN_LOWER);
                }
                above = height;
            }
        }
        return found.build().distinct().limit(MAX_SURFACES).toArray();
    }
}
