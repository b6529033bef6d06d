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
    static final String SAND = "minecraft:sand";
    /** After this many ticks the ship lies still over the middle of the patch. */
    static final int SAILING_TICKS = 120;

    private static final int SEA_LEVEL = 63;
    private static final double DISTANCE = 12;
    private static final double DEEPEST_DRAFT = 4.4;
    private static final int WIDEST_MARGIN = 64;
    private static final int LONGEST_SIDE = 400;

    private final BakedBuild build;
    private final BlockList ship = new BlockList();
    private final double draft;
    private final Pos patch;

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
        draft = ownSeaDepth > 0 ? ownSeaDepth : Math.min(DEEPEST_DRAFT, size.y() / 8.0);
        int margin = Math.clamp(Math.max(size.x(), size.z()) / 5, 4, WIDEST_MARGIN);
        patch = new Pos(Math.min(size.x() + 2 * margin, LONGEST_SIDE), (int) draft + 3, Math.min(size.z() + 2 * margin, LONGEST_SIDE));
    }

    BlockList ship() {
        return ship;
    }

    /** The ship slows along +x, rolling and heaving less and less. */
    Pose shipPose(long tick) {
        double left = Math.max(0, 1 - tick / (double) SAILING_TICKS);
        double swell = Math.sin(tick / 9.0) * left;
        Rotation turn = Rotation.about(new Vec3(0, 1, 0), 0.2 * left * left).after(Rotation.about(new Vec3(1, 0, 0), 0.05 * swell));
        Vec3 pivot = new Vec3(build.size().x() / 2.0, draft, build.size().z() / 2.0);
        Vec3 place = new Vec3(-DISTANCE * left * left, SEA_LEVEL + 0.2 * swell, 0);
        return new Pose(place.minus(turn.apply(pivot)), turn);
    }

    /** Water over a bed of sand. */
    BlockList sea() {
        int sand = build.state(SAND);
        int water = build.state(WATER);
        BlockList sea = new BlockList();
        for (int y = 0; y < patch.y(); y++) {
            for (int cell = 0; cell < patch.x() * patch.z(); cell++) {
                sea.add(cell % patch.x(), y, cell / patch.x(), y == 0 ? sand : water);
            }
        }
        return sea;
    }

    Pose seaPose() {
        Pos corner = seaCorner();
        return Pose.at(corner.x(), corner.y(), corner.z());
    }

    /** Noon, and a level less for each block of water above. */
    LightWorld light() {
        LightWorld light = new LightWorld();
        Pos corner = seaCorner();
        for (int y = corner.y(); y < SEA_LEVEL; y++) {
            Pos far = new Pos(corner.x() + patch.x() - 1, y, corner.z() + patch.z() - 1);
            light.fill(new Pos(corner.x(), y, corner.z()), far, 0, Math.max(0, 15 - (SEA_LEVEL - y)));
        }
        return light;
    }

    private Pos seaCorner() {
        return new Pos(-patch.x() / 2, SEA_LEVEL - patch.y(), -patch.z() / 2);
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
