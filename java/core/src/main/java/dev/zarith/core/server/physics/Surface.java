package dev.zarith.core.server.physics;

import dev.zarith.core.block.BlockFacts;
import dev.zarith.core.constants.FluidIds;
import dev.zarith.core.math.GridBox;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.group.GroupHost;

/** The world's blocks and fluids, to one who falls. */
public record Surface(GroupHost host) {
    /** The top of the first below a point, or that point if there is none. */
    public Vec3 below(Vec3 feet) {
        Pos cell = Pos.containing(feet);
        for (; cell.y() >= host.level().minY(); cell = cell.beside(Side.DOWN)) {
            if (host.level().isReadable(cell)) {
                BlockFacts facts = host.states().facts(host.level().state(cell));
                if (facts.fluid() != FluidIds.NONE || !facts.collision().isEmpty()) {
                    double top = facts.collision().stream()
                            .mapToDouble(GridBox::maxY)
                            .max()
                            .orElse(1);
                    return new Vec3(feet.x(), Math.min(feet.y(), cell.y() + top), feet.z());
                }
            }
        }
        return feet;
    }
}
