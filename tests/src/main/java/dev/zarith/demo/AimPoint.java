package dev.zarith.demo;

import dev.zarith.core.block.BlockList;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import dev.zarith.standin.BakedBuild;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;

/** Chooses what the demo's player aims at. */
final class AimPoint {
    private AimPoint() {}

    /** A point inside a block that has an outline and none above it, on the foredeck. */
    static Vec3 target(BlockList blocks, BakedBuild build) {
        Map<Pos, Integer> topOfColumn = new LinkedHashMap<>();
        for (int i = 0; i < blocks.size(); i++) {
            if (!build.facts(blocks.state(i)).outline().isEmpty()) {
                topOfColumn.merge(new Pos(blocks.x(i), 0, blocks.z(i)), i, (a, b) -> blocks.y(a) > blocks.y(b) ? a : b);
            }
        }
        Vec3 foredeck = new Vec3(build.size().x() * 0.7, 0, build.size().z() * 0.62);
        return topOfColumn.values().stream()
                .map(i -> build.facts(blocks.state(i))
                        .outline()
                        .getFirst()
                        .centre()
                        .plus(new Vec3(blocks.x(i), blocks.y(i), blocks.z(i))))
                .min(Comparator.comparingDouble(
                        point -> Math.hypot(point.x() - foredeck.x(), point.z() - foredeck.z())))
                .orElse(foredeck);
    }
}
