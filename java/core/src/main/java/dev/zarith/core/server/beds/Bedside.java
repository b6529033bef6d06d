package dev.zarith.core.server.beds;

import dev.zarith.core.bridge.generated.EditsCalls.Found;
import dev.zarith.core.constants.FluidIds;
import dev.zarith.core.math.GridBox;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.group.BlockEdit;
import dev.zarith.core.server.group.GroupHost;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds where a player can stand beside a bed. Only the group's own blocks count as a floor. */
final class Bedside {
    private static final double HALF_WIDTH = 0.3;
    private static final double HEIGHT = 1.8;
    private static final Pattern HURTS =
            Pattern.compile("minecraft:(magma_block|cactus|(soul_)?(camp)?fire|lava_cauldron"
                    + "|sweet_berry_bush|wither_rose|powder_snow)");

    private final GroupHost host;
    private final Bed bed;
    private final BlockEdit blocks;

    Bedside(GroupHost host, Bed bed) {
        this.host = host;
        this.bed = bed;
        blocks = new BlockEdit(bed.group());
    }

    /** A player's feet in the grid: around the bed, else on it. Null if it is walled in. */
    @Nullable
    Vec3 spot() {
        List<Pos> cells = ring(bed.head());
        Found below = blocks.find(bed.head().beside(Side.DOWN));
        if (below != null && Bed.isBed(host.states(), below.state())) {
            cells.addAll(ring(bed.head().beside(Side.DOWN)));
        }
        cells.addAll(List.of(bed.head(), bed.foot()));
        for (boolean mustBeSafe : new boolean[] {true, false}) {
            for (Pos cell : cells) {
                Vec3 feet = feetIn(cell);
                if (feet != null && !(mustBeSafe && (hurts(cell) || hurts(cell.beside(Side.DOWN))))) {
                    return feet;
                }
            }
        }
        return null;
    }

    /** The ten cells around a bed, beginning beside its head. */
    private List<Pos> ring(Pos head) {
        Side ahead = bed.facing();
        Side back = ahead.opposite();
        Side right = ahead.clockwise();
        Side left = right.opposite();
        List<Pos> cells = new ArrayList<>();
        Pos cell = head;
        for (Side step : List.of(right, back, back, left, left, ahead, ahead, ahead, right, right)) {
            cell = cell.beside(step);
            cells.add(cell);
        }
        return cells;
    }

    private @Nullable Vec3 feetIn(Pos cell) {
        double floor = shape(cell).isEmpty() ? top(cell.beside(Side.DOWN)) - 1 : top(cell);
        if (floor < 0 || floor >= 1) {
            return null;
        }
        for (int rise = -1; rise <= 2; rise++) {
            for (GridBox box : shape(cell.plus(new Pos(0, rise, 0)))) {
                if (box.maxY() + rise > floor
                        && box.minY() + rise < floor + HEIGHT
                        && Math.max(box.minX(), box.minZ()) < 0.5 + HALF_WIDTH
                        && Math.min(box.maxX(), box.maxZ()) > 0.5 - HALF_WIDTH) {
                    return null;
                }
            }
        }
        return isInTerrain(cell.beside(Side.UP)) ? null : cell.corner().plus(new Vec3(0.5, floor, 0.5));
    }

    private boolean isInTerrain(Pos cell) {
        Pos there = blocks.pose().worldBlockOf(cell);
        return host.level().isReadable(there)
                && host.states().facts(host.level().state(there)).collision().contains(GridBox.UNIT);
    }

    private boolean hurts(Pos cell) {
        Found block = blocks.find(cell);
        return block != null
                && (host.states().facts(block.state()).fluid() == FluidIds.LAVA
                        || HURTS.matcher(host.states().name(block.state()).block())
                                .matches());
    }

    private double top(Pos cell) {
        return shape(cell).stream().mapToDouble(GridBox::maxY).max().orElse(0);
    }

    private List<GridBox> shape(Pos cell) {
        Found block = blocks.find(cell);
        return block == null ? List.of() : host.states().facts(block.state()).collision();
    }
}
