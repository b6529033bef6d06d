package dev.zarith.bench;

import dev.zarith.core.block.BlockList;
import dev.zarith.core.math.Pos;
import dev.zarith.standin.BakedBuild;
import java.util.HashMap;
import java.util.Map;

/** The sea that a ship was saved in. */
final class OwnSea {
    private OwnSea() {}

    /** The build's blocks without it. */
    static BlockList leaveBehind(BakedBuild build) {
        BlockList all = build.blocks();
        BlockList ship = new BlockList();
        int depth = depth(build);
        for (int i = 0; i < all.size(); i++) {
            if (all.y(i) >= depth || !isWater(build, i)) {
                ship.add(all.x(i), all.y(i), all.z(i), all.state(i));
            }
        }
        return ship;
    }

    /** How many layers, from the bottom up, have a rim that is mostly water. */
    private static int depth(BakedBuild build) {
        BlockList all = build.blocks();
        Pos size = build.size();
        Map<Integer, Integer> waterOnRim = new HashMap<>();
        for (int i = 0; i < all.size(); i++) {
            boolean onRim = all.x(i) == 0 || all.z(i) == 0 || all.x(i) == size.x() - 1 || all.z(i) == size.z() - 1;
            if (onRim && isWater(build, i)) {
                waterOnRim.merge(all.y(i), 1, Integer::sum);
            }
        }
        int depth = 0;
        while (waterOnRim.getOrDefault(depth, 0) > size.x() + size.z()) {
            depth++;
        }
        return depth;
    }

    private static boolean isWater(BakedBuild build, int block) {
        return build.facts(build.blocks().state(block)).name().equals("minecraft:water");
    }
}
