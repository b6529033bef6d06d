package dev.zarith.core.server.assembly;

import dev.zarith.core.server.group.GroupHost;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.port.Placed;
import dev.zarith.core.server.store.Belongings;
import dev.zarith.core.server.store.Safeguard;
import dev.zarith.core.text.Log;
import dev.zarith.core.text.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;

/** Moves blocks between the world and a group, so that a crash leaves them in exactly one of the two. */
public final class Transfer {
    private final GroupHost host;
    private final List<Placed> cells;
    private final IntPredicate mayHaveData;
    private final List<Runnable> sequels = new ArrayList<>();

    private Safeguard safeguard = () -> {};
    private Belongings belongings = Belongings.NONE;
    private boolean isWhole;

    /**
     * @param cells what cells of loaded chunks are to hold, each once. They are set in this order
     * @param mayHaveData false for the states that are known to have no block entity in those cells now
     */
    public Transfer(GroupHost host, List<Placed> cells, IntPredicate mayHaveData) {
        this.mayHaveData = mayHaveData;
        this.host = host;
        this.cells = cells;
    }

    /**
     * The last step that may refuse, once the outcome is committed. A copy that the journal got any earlier would
     * look like that of a lost build after a refusal or a crash, while its blocks still stand.
     */
    public void safeguard(Safeguard step) {
        safeguard = step;
    }

    /** Runs once the cells are set, and before their chunks are saved. Recovery does not repeat it. */
    public void then(Runnable sequel) {
        sequels.add(sequel);
    }

    /** As {@link #then}, for the step that moves these. Recovery does repeat that. */
    public void carry(Belongings moved, Runnable step) {
        belongings = moved;
        then(step);
    }

    /** Adds a newly built group to the level, and sets the cells. A refusal discards it, and changes nothing else. */
    public void launch(ServerGroup built) throws Refusal {
        try {
            host.store().checkTransfer();
            // First, so that whatever other mods do on hearing of it is on the disk too.
            built.membership().enterLevel();
            host.store().transfer(built.membership(), false, cells, mayHaveData, belongings, safeguard, this::change);
        } catch (Refusal refusal) {
            built.discard();
            throw refusal;
        }
    }

    /** Sets the cells, and ends the group. A refusal changes nothing. If a mod throws, the journal gets a copy. */
    public void dock(ServerGroup group) throws Refusal {
        host.store().transfer(group.membership(), true, cells, mayHaveData, belongings, safeguard, this::change);
        if (isWhole) {
            group.discard();
        } else {
            group.entity().discard();
        }
    }

    /** The outcome is committed by now, so stopping halfway would lose or double the rest. */
    private void change() {
        isWhole = host.level().setAll(cells);
        for (Runnable sequel : sequels) {
            try {
                sequel.run();
            } catch (RuntimeException thrown) {
                isWhole = false;
                Log.error(
                        "Cannot move all that belongs to a build in "
                                + host.level().name(),
                        thrown);
            }
        }
    }
}
