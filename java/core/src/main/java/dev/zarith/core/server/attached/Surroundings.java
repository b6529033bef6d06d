package dev.zarith.core.server.attached;

import dev.zarith.core.block.StateTable;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Side;
import dev.zarith.core.server.SectionReader;
import dev.zarith.core.server.States;
import dev.zarith.core.server.group.GroupHost;

/** What stood on a build, or beside it. Make it once all cells are set: until then, a part could drop off the rest. */
public final class Surroundings {
    private static final Pos[] STEPS = Side.ALL.stream().map(Side::step).toArray(Pos[]::new);

    private final StateTable airs;
    private final SectionReader world;
    private final int air;

    public Surroundings(GroupHost host) {
        States states = host.states();
        airs = new StateTable(state -> states.isAir(state) ? 1 : 0);
        air = states.vanilla("air");
        world = new SectionReader(host.level(), air);
    }

    /** Whether something beside a cell must hear that it has changed. */
    public boolean mustHearOf(Pos cell) {
        if (world.isAmongItsLike(cell.x(), cell.y(), cell.z())) {
            return false;
        }
        int own = world.state(cell.x(), cell.y(), cell.z());
        for (Pos step : STEPS) {
            int next = world.state(cell.x() + step.x(), cell.y() + step.y(), cell.z() + step.z());
            if (next != own && next != air && airs.get(next) == 0) {
                return true;
            }
        }
        return false;
    }
}
