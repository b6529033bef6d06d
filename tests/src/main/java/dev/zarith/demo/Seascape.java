package dev.zarith.demo;

import dev.zarith.core.block.BlockList;
import dev.zarith.core.bridge.TerrainSource;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Rotation;
import dev.zarith.core.math.Vec3;
import dev.zarith.standin.BakedBuild;
import dev.zarith.standin.LightWorld;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** The demo's world: an endless sea, and a build that hangs above it. */
public final class Seascape {
    static final String WATER = "minecraft:water[level=0]";
    static final String SAND = "minecraft:sand";
    static final String AIR = "minecraft:air";
    /** The height of the first block of air. */
    static final int SEA_LEVEL = 63;

    /** The ship starts this far above the sea. */
    static final double DROP = 5;
    /** In radians. */
    static final double HEEL = 0.2;

    static final Vec3 HEADWAY = new Vec3(3, 0, 0);

    private static final int OPEN_SEA_DEPTH = 24;
    private static final int SKY_LIGHT = 15;
    private static final int LARGEST_RADIUS = 200;

    private final BakedBuild build;
    private final BlockList ship = new BlockList();
    private final int radius;
    private final int floor;

    public Seascape(BakedBuild build) {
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
        floor = SEA_LEVEL - (ownSeaDepth > 0 ? ownSeaDepth : OPEN_SEA_DEPTH);
        radius = Math.min(LARGEST_RADIUS, 3 * Math.max(size.y(), Math.max(size.x(), size.z())) / 2 + 2);
    }

    /** The build's blocks, without any sea that was saved around them. */
    public BlockList ship() {
        return ship;
    }

    /** The height of the sea bed. A build that was saved with its sea gets one as deep. */
    int floor() {
        return floor;
    }

    int radius() {
        return radius;
    }

    Pose launchPose() {
        Rotation heel = Rotation.about(new Vec3(1, 0, 0), HEEL);
        Vec3 keel = new Vec3(build.size().x() / 2.0, 0, build.size().z() / 2.0);
        return new Pose(new Vec3(0, SEA_LEVEL + DROP, 0).minus(heel.apply(keel)), heel);
    }

    /** What the simulation meets. */
    TerrainSource terrain() {
        int sand = build.state(SAND);
        int water = build.state(WATER);
        int air = build.state(AIR);
        return (section, states) -> {
            Arrays.setAll(states, cell -> {
                int y = section.y() * 16 + (cell >> 8);
                return y < floor ? sand : y < SEA_LEVEL ? water : air;
            });
            return true;
        };
    }

    /** What the pictures show of it: a disc of water, one block deep, whose radius is divided by {@code divisor}. */
    BlockList surface(int divisor) {
        int water = build.state(WATER);
        int reach = Math.ceilDiv(radius, divisor);
        BlockList sea = new BlockList();
        for (int z = -reach; z < reach; z++) {
            int half = (int) Math.sqrt(reach * reach - z * z);
            for (int x = -half; x < half; x++) {
                sea.add(x, 0, z, water);
            }
        }
        return sea;
    }

    /** Noon, and a level less for each of the first few blocks of water above. */
    LightWorld light() {
        LightWorld light = new LightWorld();
        for (int depth = 1; depth <= SEA_LEVEL - floor; depth++) {
            int y = SEA_LEVEL - depth;
            light.fill(new Pos(-radius, y, -radius), new Pos(radius, y, radius), 0, Math.max(6, SKY_LIGHT - depth));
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
