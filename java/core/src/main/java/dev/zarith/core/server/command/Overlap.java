package dev.zarith.core.server.command;

import dev.zarith.core.block.BlockFacts;
import dev.zarith.core.bridge.generated.EditsCalls.Found;
import dev.zarith.core.constants.BlockFlags;
import dev.zarith.core.math.GridBox;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import dev.zarith.core.server.group.BlockEdit;
import dev.zarith.core.server.group.GroupHost;
import dev.zarith.core.server.group.ServerGroup;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;

/** Whether a group's blocks would be inside anything if it were shifted, judged by the middle and corners of each. */
final class Overlap {
    /** What rests on something sinks in by less than this. */
    private static final double INSET = 0.1;

    private final GroupHost host;
    private final Pose pose;
    private final List<Part> parts = new ArrayList<>();
    private long probes;

    Overlap(GroupHost host, ServerGroup group) {
        this(host, group, group.pose());
    }

    /** As if it stood at {@code pose} in the level of {@code host}, which need not be its own. */
    Overlap(GroupHost host, ServerGroup group, Pose pose) {
        this.host = host;
        this.pose = pose;
        List<Found> blocks = group.active().blocks(group.id());
        blocks.forEach(block -> shape(block.state()).forEach(box -> parts.add(new Part(block.position(), box))));
        if (parts.isEmpty()) {
            blocks.forEach(block -> parts.add(new Part(block.position(), GridBox.UNIT)));
        }
        // In the grid's order, a ship's whole hull would be tried before its mast.
        Collections.shuffle(parts, new Random(0));
    }

    /** Chunks that are not loaded count as free. */
    boolean meetsTerrain(Vec3 shift) {
        return meets(point -> {
            Vec3 there = point.plus(shift);
            Pos cell = Pos.containing(there);
            return host.level().isReadable(cell) && fills(host.level().state(cell), there.minus(cell.corner()));
        });
    }

    boolean meets(BlockEdit other, Vec3 shift) {
        return meets(point -> {
            Vec3 there = point.plus(shift);
            if (!other.group().bounds().intersects(new WorldBox(there, there))) {
                return false;
            }
            Vec3 local = other.pose().toLocal(there);
            Found block = other.find(Pos.containing(local));
            return block != null
                    && fills(block.state(), local.minus(block.position().corner()));
        });
    }

    /** How many blocks' shapes have been tried so far. */
    long probes() {
        return probes;
    }

    private boolean meets(Predicate<Vec3> isFilled) {
        for (int index = 0; index < parts.size(); index++) {
            probes++;
            if (touches(parts.get(index), isFilled)) {
                // What is in the way here is likely to be so at the next place too.
                Collections.swap(parts, index, index / 8);
                return true;
            }
        }
        return false;
    }

    private boolean touches(Part part, Predicate<Vec3> isFilled) {
        Vec3 middle = part.cell().corner().plus(part.box().centre());
        Vec3 size = part.box().size();
        for (int corner = 0; corner < 8; corner++) {
            Vec3 offset =
                    new Vec3(reach(size.x(), corner & 1), reach(size.y(), corner & 2), reach(size.z(), corner & 4));
            if (isFilled.test(pose.toWorld(middle.plus(offset)))) {
                return true;
            }
        }
        return isFilled.test(pose.toWorld(middle));
    }

    private static double reach(double size, int side) {
        return Math.max(0, size / 2 - INSET) * (side == 0 ? -1 : 1);
    }

    private boolean fills(int state, Vec3 at) {
        for (GridBox box : shape(state)) {
            if (box.minX() <= at.x()
                    && at.x() <= box.maxX()
                    && box.minY() <= at.y()
                    && at.y() <= box.maxY()
                    && box.minZ() <= at.z()
                    && at.z() <= box.maxZ()) {
                return true;
            }
        }
        return false;
    }

    /** Groups pass through soft blocks. */
    private List<GridBox> shape(int state) {
        BlockFacts facts = host.states().facts(state);
        return facts.has(BlockFlags.SOFT) ? List.of() : facts.collision();
    }

    private record Part(Pos cell, GridBox box) {}
}
