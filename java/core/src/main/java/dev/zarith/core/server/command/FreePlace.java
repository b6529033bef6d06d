package dev.zarith.core.server.command;

import dev.zarith.core.math.GridBox;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import dev.zarith.core.server.group.BlockEdit;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.level.LevelGroups;
import dev.zarith.core.text.Refusal;
import dev.zarith.core.text.Text;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/** Finds the nearest place where a group is inside neither the terrain nor another group. */
final class FreePlace {
    /** The search goes this many blocks farther than the group is long, up to {@link #FARTHEST}. */
    private static final int MARGIN = 16;

    private static final int FARTHEST = 256;

    /** It gives up after trying this many blocks' shapes. */
    private static final long EFFORT = 2_000_000;

    /** A group may be moved within the bounds of one with this many times its volume, as a crate within a cabin. */
    private static final int ROOMY = 8;

    private final LevelGroups groups;
    private final WorldBox bounds;
    private final Overlap overlap;
    private final int reach;
    private final List<BlockEdit> neighbours;

    /** The search starts at {@code pose}. The group may be elsewhere, even in another level. */
    FreePlace(LevelGroups groups, ServerGroup group, Pose pose) {
        this.groups = groups;
        bounds = WorldBox.around(Objects.requireNonNullElse(group.gridBounds(), GridBox.UNIT), pose);
        overlap = new Overlap(groups, group, pose);
        Vec3 size = bounds.max().minus(bounds.min());
        reach = (int) Math.min(FARTHEST, MARGIN + Math.max(size.y(), Math.max(size.x(), size.z())));
        WorldBox area = WorldBox.around(bounds.centre(), size.times(0.5).plus(new Vec3(reach, reach, reach)));
        neighbours = groups.intersecting(area).stream()
                .filter(other -> !other.equals(group))
                .map(BlockEdit::new)
                .toList();
    }

    /** By how many whole blocks it must move. It is never moved down, nor onto {@code sender}. */
    Vec3 shift(WorldBox sender) throws Refusal {
        if (isFree(Vec3.ZERO, bounds)) {
            return Vec3.ZERO;
        }
        for (Vec3 shift : shifts()) {
            WorldBox there = new WorldBox(bounds.min().plus(shift), bounds.max().plus(shift));
            if (overlap.probes() > EFFORT) {
                break;
            }
            if (!there.intersects(sender) && isApart(there) && isInWorld(there) && isFree(shift, there)) {
                return shift;
            }
        }
        throw Text.NO_ROOM.refusal(reach, Pos.containing(bounds.centre()));
    }

    private boolean isFree(Vec3 shift, WorldBox there) {
        return !groups.absences().reachInto(there)
                && neighbours.stream()
                        .noneMatch(other -> other.group().bounds().intersects(there) && overlap.meets(other, shift))
                && !overlap.meetsTerrain(shift);
    }

    /** Two builds of a size could be threaded through each other without touching, and would never come apart. */
    private boolean isApart(WorldBox there) {
        return neighbours.stream()
                .map(other -> other.group().bounds())
                .noneMatch(other -> other.intersects(there) && other.volume() < ROOMY * there.volume());
    }

    private boolean isInWorld(WorldBox there) {
        return groups.level().hasEntitiesAt(Pos.containing(there.centre()))
                && groups.level().isWithinBorder(Pos.containing(there.centre()));
    }

    /** Nearest first. Height counts double, since a group that is lifted must fall. Far out, the steps are longer. */
    private List<Vec3> shifts() {
        int[] steps = IntStream.iterate(0, step -> step <= reach, step -> step + 1 + step / 16)
                .toArray();
        int[] across = IntStream.of(steps)
                .flatMap(step -> IntStream.of(step, -step))
                .distinct()
                .toArray();
        List<Vec3> shifts = new ArrayList<>();
        for (int y : steps) {
            for (int z : across) {
                for (int x : across) {
                    shifts.add(new Vec3(x, y, z));
                }
            }
        }
        shifts.sort(Comparator.comparingDouble(shift -> shift.dot(shift) + 3 * shift.y() * shift.y()));
        return shifts;
    }
}
