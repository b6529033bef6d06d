package dev.zarith.core.server.physics;

import dev.zarith.core.block.BlockFacts;
import dev.zarith.core.bridge.generated.EditsCalls.Found;
import dev.zarith.core.constants.BlockFlags;
import dev.zarith.core.math.GridBox;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Rotation;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.group.GroupHost;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.port.LevelPort;
import java.util.List;
import java.util.function.DoubleFunction;

/**
 * Whether a group's blocks would run into the world's on the way to another pose. The way is cut into steps within
 * which each box is taken to move straight. It reads the level, since the library has terrain only around bodies.
 */
public final class Sweep {
    private static final int LONGEST = 512;
    /** The most that a step moves the centre of mass, in blocks, and turns the group, in radians. */
    private static final double STRIDE = 0.5;

    private static final double TURN = 0.02;
    /** A fence reaches this far into the cell above its own. */
    private static final double OVERHANG = 0.5;

    private final GroupHost host;
    private final List<Found> blocks;
    /** As in physics, a group's soft blocks collide only if it has no solid one. */
    private final boolean isAllSoft;

    private Sweep(ServerGroup group) {
        host = group.host();
        blocks = group.active().blocks(group.id());
        isAllSoft =
                blocks.stream().allMatch(block -> shape(block.state(), false).isEmpty());
    }

    /** A chunk that is not loaded counts as terrain. A group that is not active hits nothing. */
    public static boolean hitsTerrain(ServerGroup group, Pose to) {
        return group.isActive()
                && new Sweep(group).hits(group.pose(), to, group.body().mass().centre());
    }

    /** It turns evenly and the shorter way round, about a {@code pivot} of the grid that goes straight. */
    private boolean hits(Pose from, Pose to, Vec3 pivot) {
        Rotation turn = to.rotation().after(from.rotation().inverse());
        Vec3 axis = new Vec3(turn.x(), turn.y(), turn.z()).times(turn.w() < 0 ? -1 : 1);
        double angle = 2 * Math.atan2(axis.length(), Math.abs(turn.w()));
        DoubleFunction<Rotation> rotation = part -> angle == 0
                ? from.rotation()
                : Rotation.about(axis, angle * part).after(from.rotation());
        Vec3 start = from.toWorld(pivot);
        Vec3 way = new Pose(to.origin(), rotation.apply(1)).toWorld(pivot).minus(start);
        if (way.length() > LONGEST) {
            throw new IllegalArgumentException("the move is " + way.length() + " blocks long, and may be " + LONGEST);
        }
        int steps = (int) Math.max(1, Math.ceil(Math.max(way.length() / STRIDE, angle / TURN)));
        TurnedBox.Frame before = new TurnedBox.Frame(from);
        for (int step = 1; step <= steps; step++) {
            double part = (double) step / steps;
            Rotation turned = rotation.apply(part);
            TurnedBox.Frame after =
                    new TurnedBox.Frame(new Pose(start.plus(way.times(part)).minus(turned.apply(pivot)), turned));
            if (hits(before, after)) {
                return true;
            }
            before = after;
        }
        return false;
    }

    private boolean hits(TurnedBox.Frame before, TurnedBox.Frame after) {
        for (Found block : blocks) {
            for (GridBox box : shape(block.state(), isAllSoft)) {
                if (hits(before.place(block.position(), box), after.place(block.position(), box))) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean hits(TurnedBox start, TurnedBox end) {
        Vec3 below = new Vec3(0, OVERHANG, 0);
        Pos min = Pos.containing(start.min().minus(below))
                .min(Pos.containing(end.min().minus(below)));
        Pos max = Pos.containing(start.max()).max(Pos.containing(end.max()));
        LevelPort level = host.level();
        for (int x = min.x(); x <= max.x(); x++) {
            for (int z = min.z(); z <= max.z(); z++) {
                boolean isLoaded = level.isLoaded(x >> 4, z >> 4);
                for (int y = Math.max(min.y(), level.minY()); y <= Math.min(max.y(), level.maxY()); y++) {
                    Pos cell = new Pos(x, y, z);
                    for (GridBox box : isLoaded ? shape(level.state(cell), false) : List.of(GridBox.UNIT)) {
                        if (start.runsInto(
                                end,
                                cell.corner().plus(box.centre()),
                                box.size().times(0.5))) {
                            return true;
                        }
                    }
                }
            }
        }
        return false;
    }

    private List<GridBox> shape(int state, boolean evenIfSoft) {
        BlockFacts facts = host.states().facts(state);
        return facts.has(BlockFlags.SOFT) && !evenIfSoft ? List.of() : facts.collision();
    }
}
