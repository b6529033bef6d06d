package dev.zarith.core.server.assembly;

import dev.zarith.core.block.StateTable;
import dev.zarith.core.bridge.generated.BuildsCalls.Arrival;
import dev.zarith.core.bridge.generated.BuildsCalls.Landed;
import dev.zarith.core.bridge.generated.BuildsCalls.Landing;
import dev.zarith.core.bridge.generated.EditsCalls.Found;
import dev.zarith.core.constants.FluidIds;
import dev.zarith.core.constants.Site;
import dev.zarith.core.math.CellSet;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Side;
import dev.zarith.core.server.Protection;
import dev.zarith.core.server.attached.Unpacking;
import dev.zarith.core.server.group.GroupHost;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.port.LevelPort;
import dev.zarith.core.server.port.Placed;
import dev.zarith.core.server.port.PlayerPort;
import dev.zarith.core.server.port.StateName;
import dev.zarith.core.text.Refusal;
import dev.zarith.core.text.Text;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Puts a group's blocks back into the world: all of them, or none. */
public record Disassembly(GroupHost host) {

    /** Returns the number of blocks. */
    public int run(ServerGroup group, @Nullable PlayerPort actor) throws Refusal {
        host.rest(group);
        return run(group, host.server().builds().landing(group.id()), actor);
    }

    /** The same at a place of the caller's choice. */
    public int run(ServerGroup group, Landing landing, @Nullable PlayerPort actor) throws Refusal {
        return host.store().alone(() -> dock(group, landing, actor));
    }

    /** A mod that is asked about a claim may edit the group. Blocks that were read before would then double. */
    public static void requireUnchanged(ServerGroup group, int revision, Landing landing) throws Refusal {
        if (group.revision() != revision) {
            throw Text.CHANGED_MEANWHILE.refusal(landing.blocks().getFirst().world());
        }
    }

    private int dock(ServerGroup group, Landing landing, @Nullable PlayerPort actor) throws Refusal {
        group.lastSave().requireOutOfSource();
        int revision = group.revision();
        List<Placed> changes = land(landing);
        int count = changes.size();
        LevelPort level = host.level();
        // Most cells hold the same as the one before, and need no second thought.
        int[] found = new int[count];
        Map<Pos, Integer> halves = new LinkedHashMap<>();
        boolean isWet = false;
        boolean isHalf = false;
        for (int i = 0; i < count; i++) {
            Pos position = changes.get(i).position();
            if (i == 0
                    || !isInSameSection(position, changes.get(i - 1).position())
                    || !level.isWithinBorder(position)) {
                checkReachable(position);
            }
            found[i] = level.state(position);
            if (i == 0 || found[i] != found[i - 1]) {
                checkFree(position, found[i]);
                isWet |= host.states().facts(found[i]).fluid() != FluidIds.NONE;
                isHalf = host.states().otherHalf(found[i]) != null;
            }
            if (isHalf) {
                halves.put(position, found[i]);
            }
        }
        if (isWet) {
            displaceSea(changes);
        }
        if (!halves.isEmpty()) {
            Set<Pos> changed = new CellSet();
            changes.forEach(change -> changed.add(change.position()));
            halves.forEach((position, state) -> clearOtherHalf(position, state, changed, changes));
        }

        int[] before = Arrays.copyOf(found, changes.size());
        for (int i = count; i < before.length; i++) {
            before[i] = level.state(changes.get(i).position());
        }
        for (Placed change : changes) {
            Protection.requirePlace(actor, change.position(), change.state());
        }
        Unpacking unpacking = new Unpacking(host, group, landing, actor);
        requireUnchanged(group, revision, landing);
        for (int i = 0; i < before.length; i++) {
            Pos position = changes.get(i).position();
            if (level.state(position) != before[i]) {
                throw Text.CHANGED_MEANWHILE.refusal(position);
            }
        }
        int air = host.states().vanilla("air");

        Transfer transfer = new Transfer(host, changes, state -> state != air);
        transfer.then(() -> host.features().forEach(feature -> feature.docked(group, landing, actor)));
        transfer.carry(unpacking.belongings(), unpacking::place);
        Runnable crew = Disembarking.prepare(host, group, landing);
        host.features().forEach(feature -> feature.docking(group, landing));
        transfer.dock(group);
        crew.run();
        return count;
    }

    /** The group's blocks, turned, at their places in the world. */
    private List<Placed> land(Landing landing) throws Refusal {
        int turns = landing.quarterTurns();
        StateTable turned = new StateTable(own -> host.states().game().turn(own, turns));
        List<Placed> blocks = new ArrayList<>(landing.blocks().size());
        for (Landed block : landing.blocks()) {
            Found found = block.block();
            String unknown = found.unknownState();
            if (unknown != null) {
                throw Text.UNKNOWN_BLOCK.refusal(StateName.parse(unknown).block(), block.world());
            }
            int state = turns == 0 ? found.state() : turned.get(found.state());
            byte[] data = found.data();
            if (data != null && turns != 0 && host.states().isMovedByPiston(state)) {
                data = host.states().game().turnMoving(data, turns);
            }
            blocks.add(new Placed(block.world(), state, data));
        }
        return blocks;
    }

    private static boolean isInSameSection(Pos one, Pos other) {
        return ((one.x() ^ other.x()) | (one.y() ^ other.y()) | (one.z() ^ other.z())) >> 4 == 0;
    }

    private void checkReachable(Pos position) throws Refusal {
        if (!host.level().isInWorld(position)) {
            throw Text.OUT_OF_WORLD.refusal(position);
        }
        if (!host.level().isLoaded(position)) {
            throw Text.NOT_LOADED.refusal(position);
        }
    }

    private void checkFree(Pos position, int state) throws Refusal {
        // The game does not count kelp as replaceable, but it stayed behind as part of the sea.
        if (!host.states().isReplaceable(state) && host.states().site(state) != Site.WATER) {
            throw Text.OBSTRUCTED.refusal(host.states().name(state).block(), position);
        }
    }

    /** Pumps out the hull, and waterlogs what stands in the sea outside it. */
    private void displaceSea(List<Placed> changes) {
        List<Pos> arriving = changes.stream().map(Placed::position).toList();
        Pos from = arriving.stream().reduce(Pos::min).orElseThrow();
        Pos to = arriving.stream().reduce(Pos::max).orElseThrow();
        if (!WorldCopy.fits(from, to, WorldCopy.CELLS)) {
            return;
        }
        WorldCopy area = new WorldCopy(host, from, to);
        int air = host.states().vanilla("air");
        int[] cells = arriving.stream().mapToInt(area::cell).toArray();
        BitSet soaked = new BitSet();
        for (Arrival arrival : host.server().builds().arrive(area.size(), area.sites(), cells)) {
            // Only an arriving block is soaked, and only another cell is drained.
            if (arrival.drained()) {
                changes.add(new Placed(area.position(arrival.cell()), air, null));
            } else {
                soaked.set(arrival.cell());
            }
        }
        StateTable wet = new StateTable(state -> host.states().with(state, "waterlogged", true));
        for (int i = 0; i < cells.length; i++) {
            if (soaked.get(cells[i])) {
                Placed dry = changes.get(i);
                changes.set(i, new Placed(dry.position(), wet.get(dry.state()), dry.data()));
            }
        }
    }

    /** Leaves no half of tall grass behind. */
    private void clearOtherHalf(Pos position, int state, Set<Pos> changed, List<Placed> changes) {
        Side side = host.states().otherHalf(state);
        if (side != null && host.level().isReadable(position.beside(side))) {
            int half = host.level().state(position.beside(side));
            if (host.states().areHalves(state, side, half) && changed.add(position.beside(side))) {
                String left = host.states().facts(half).fluid() == FluidIds.WATER ? "water" : "air";
                changes.add(new Placed(position.beside(side), host.states().vanilla(left), null));
            }
        }
    }
}
