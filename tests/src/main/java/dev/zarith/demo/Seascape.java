package dev.zarith.demo;

import dev.zarith.core.block.BlockList;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Rotation;
import dev.zarith.core.math.Vec3;
import dev.zarith.standin.BakedBuild;
import dev.zarith.standin.LightWorld;
import java.util.HashMap;
import java.util.Map;

/** Sets a build afloat: where its waterline is, the course it sails, and the patch of sea that it ends on. */
final class Seascape {
    static final String WATER = "minecraft:water[level=0]";
    /** After this many ticks the ship lies still over the middle of the patch. */
    static final int SAILING_TICKS = 120;

    private static final int SEA_LEVEL = 63;
    private static final double DISTANCE = 12;
    private static final double DEEPEST_DRAFT = 4.4;
    private static final int LARGEST_RADIUS = 200;

    private final BakedBuild build;
    private final BlockList ship = new BlockList();
    private final double draft;
    private final int radius;

    Seascape(BakedBuild build) {
        this.build = build;
        BlockList all = build.blocks();
        Pos size = build.size();
        int ownSeaDepth = ownSeaDepth();
        for (int i = 0; i < all.size(); i++) {
            if (all.y(i) >= ownSeaDepth || !isWater(all.state(i))) {
                ship.add(all.x(i), all.y(i), all.z(i), all.state(i));
            }
        }
        if (ship.size() == 0) {
            throw new IllegalArgumentException("the file holds no blocks to sail");
        }
        // A guess for the picture: a low build is an open boat, which the sea would show inside.
        draft = ownSeaDepth > 0 ? ownSeaDepth : Math.clamp((size.y() - 12) / 5.0, 0.5, DEEPEST_DRAFT);
        radius = Math.min(LARGEST_RADIUS, 3 * Math.max(size.y(), Math.max(size.x(), size.z())) / 2 + 2);
    }

    BlockList ship() {
        return ship;
    }

    /** The ship slows along +x, rolling and heaving less and less. */
    Pose shipPose(long tick) {
        double left = Math.max(0, 1 - tick / (double) SAILING_TICKS);
        double swell = Math.sin(tick / 9.0) * left;
        Rotation turn = Rotation.about(new Vec3(0, 1, 0), 0.2 * left * left)
                .after(Rotation.about(new Vec3(1, 0, 0), 0.05 * swell));
        Vec3 pivot = new Vec3(build.size().x() / 2.0, draft, build.size().z() / 2.0);
        Vec3 place = new Vec3(-DISTANCE * left * left, SEA_LEVEL + 0.2 * swell, 0);
        return new Pose(place.minus(turn.apply(pivot)), turn);
    }

    /** A disc of water, one block deep: only its surface shows. */
    BlockList sea() {
        int water = build.state(WATER);
        BlockList sea = new BlockList();
        for (int z = -radius; z < radius; z++) {
            int half = (int) Math.sqrt(radius * radius - z * z);
            for (int x = -half; x < half; x++) {
                sea.add(x, 0, z, water);
            }
        }
        return sea;
    }

    Pose seaPose() {
        return Pose.at(0, SEA_LEVEL - 1, 0);
    }

    /** Noon, and a level less for each block of water above. */
    LightWorld light() {
        LightWorld light = new LightWorld();
        for (int depth = 1; depth <= draft + 2; depth++) {
            int y = SEA_LEVEL - depth;
            light.fill(new Pos(-radius, y, -radius), new Pos(radius, y, radius), 0, Math.max(0, 15 - depth));
        }
        return light;
    }

    /** A ship saved with the sea around it has layers, from the bottom up, whose rim is mostly water. */
    private int ownSeaDepth() {
        BlockList all = build.blocks();
        Pos size = build.size();
        Map<Integer, Integer> waterOnRim = new HashMap<>();
        for (int i = 0; i < all.size(); i++) {
            boolean onRim = all.x(i) == 0 || all.z(i) == 0 || all.x(i) == size.x() - 1 || all.z(i) == size.z() - 1;
            if (onRim && isWater(all.state(i))) {
                waterOnRim.merge(all.y(i), 1, Integer::sum);
            }
        }
        int depth = 0;
        while (waterOnRim.getOrDefault(depth, 0) > size.x() + size.z()) {
            depth++;
        }
        return depth;
    }

    private boolean isWater(int state) {
        return build.facts(state).name().equals("minecraft:water");
    }
}
