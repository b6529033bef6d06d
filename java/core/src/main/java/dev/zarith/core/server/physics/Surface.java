package dev.zarith.core.server.physics;

import dev.zarith.core.block.BlockFacts;
import dev.zarith.core.constants.FluidIds;
import dev.zarith.core.math.GridBox;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.group.GroupHost;
import dev.zarith.core.server.port.LevelPort;
import org.jspecify.annotations.Nullable;

/** The world's blocks and fluids, to one who falls. */
public record Surface(GroupHost host) {
    private static final int REACH = 64;
    private static final int STEP = 2;

    /** A shore may be this much higher than a deck. */
    private static final int BANK = 6;

    /** The ground or water below a point. Over lava or the void it is the nearest in reach, or else null. */
    public @Nullable Vec3 safeNear(Vec3 feet) {
        Pos start = Pos.containing(feet);
        Pos below = floorFrom(start);
        if (below != null) {
            return new Vec3(feet.x(), Math.min(feet.y(), topOf(below)), feet.z());
        }
        for (int ring = STEP; ring <= REACH; ring += STEP) {
            for (int x = -ring; x <= ring; x += STEP) {
                for (int z = -ring; z <= ring; z += Math.abs(x) == ring ? STEP : 2 * ring) {
                    Pos from = start.plus(new Pos(x, BANK, z));
                    Pos floor = floorFrom(from);
                    if (floor != null && from.y() - floor.y() >= 2) {
                        return new Vec3(floor.x() + 0.5, topOf(floor), floor.z() + 0.5);
                    }
                }
            }
        }
        return null;
    }

    /** The first cell at or below {@code from} that ends a fall. Null if there is none, or it is lava. */
    private @Nullable Pos floorFrom(Pos from) {
        LevelPort level = host.level();
        Pos cell = new Pos(from.x(), Math.min(from.y(), level.maxY()), from.z());
        for (; level.isReadable(cell); cell = cell.beside(Side.DOWN)) {
            BlockFacts facts = factsAt(cell);
            if (facts.fluid() != FluidIds.NONE || !facts.collision().isEmpty()) {
                return facts.fluid() == FluidIds.LAVA ? null : cell;
            }
        }
        return null;
    }

    private double topOf(Pos cell) {
        return cell.y()
                + factsAt(cell).collision().stream()
                        .mapToDouble(GridBox::maxY)
                        .max()
                        .orElse(1);
    }

    private BlockFacts factsAt(Pos cell) {
        return host.states().facts(host.level().state(cell));
    }
}
