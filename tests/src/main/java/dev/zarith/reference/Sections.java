package dev.zarith.reference;

import dev.zarith.core.block.BlockList;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import java.util.ArrayList;
import java.util.List;

/** A box of the world's sections, from {@code first} to {@code last}. */
public record Sections(Pos first, Pos last) {
    /** Those that a group's blocks are in at any of {@code poses}, and one more all round. */
    public static Sections around(BlockList blocks, List<Pose> poses) {
        Pos first = new Pos(Integer.MAX_VALUE, Integer.MAX_VALUE, Integer.MAX_VALUE);
        Pos last = Pos.ZERO.minus(first);
        for (Pose pose : poses) {
            for (int i = 0; i < blocks.size(); i++) {
                Vec3 at = pose.toWorld(new Vec3(blocks.x(i), blocks.y(i), blocks.z(i)));
                first = first.min(Pos.containing(at.times(1.0 / 16)));
                last = last.max(Pos.containing(at.times(1.0 / 16)));
            }
        }
        Pos one = new Pos(1, 1, 1);
        return new Sections(first.minus(one), last.plus(one));
    }

    public List<Pos> all() {
        List<Pos> all = new ArrayList<>();
        for (int y = first.y(); y <= last.y(); y++) {
            for (int z = first.z(); z <= last.z(); z++) {
                for (int x = first.x(); x <= last.x(); x++) {
                    all.add(new Pos(x, y, z));
                }
            }
        }
        return all;
    }
}
