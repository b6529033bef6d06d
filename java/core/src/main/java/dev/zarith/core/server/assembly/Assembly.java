package dev.zarith.core.server.assembly;

import dev.zarith.core.block.BlockList;
import dev.zarith.core.block.StateTable;
import dev.zarith.core.bridge.generated.BuildsCalls.Departure;
import dev.zarith.core.constants.Limits;
import dev.zarith.core.constants.Site;
import dev.zarith.core.math.CellSet;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Rotation;
import dev.zarith.core.math.Side;
import dev.zarith.core.server.Protection;
import dev.zarith.core.server.States;
import dev.zarith.core.server.attached.Packing;
import dev.zarith.core.server.attached.Surroundings;
import dev.zarith.core.server.attached.Wholes;
import dev.zarith.core.server.group.GroupHost;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.port.LevelPort;
import dev.zarith.core.server.port.Placed;
import dev.zarith.core.server.port.PlayerPort;
import dev.zarith.core.server.storage.Journal;
import dev.zarith.core.text.Refusal;
import dev.zarith.core.text.Text;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Turns a box of the world into a group. The world is touched last, when nothing can refuse any more. */
public record Assembly(GroupHost host, Journal journal, Supplier<ServerGroup> newGroup) {
    /** The grid's reach, less one for the half of a bed that sticks out. */
    private static final int SIDE = Limits.GRID_REACH - 1;

    /** {@code setUp} gets the group before the journal and the level do. */
    public ServerGroup run(Pos corner, Pos opposite, @Nullable PlayerPort actor, Consumer<ServerGroup> setUp)
            throws Refusal {
        Pos from = corner.min(opposite);
        Pos to = corner.max(opposite);
        checkSelection(host, from, to, WorldCopy.CELLS);
        List<Change> changes = plan(from, to);
        Set<Pos> taken = takenOf(changes);
        StateTable joined = new StateTable(state -> Wholes.isPart(host.states(), state) ? 1 : 0);
        List<Pos> parts = new ArrayList<>();
        for (Change change : changes) {
            if (change.aboard() != null && joined.get(change.before()) != 0) {
                parts.add(change.position());
            }
        }
        Set<Pos> partners = Wholes.partners(host, taken, parts);
        if (!partners.isEmpty()) {
            // The sea may have been meant to close over one.
            changes.removeIf(change -> partners.contains(change.position()));
        }
        for (Pos partner : partners) {
            changes.add(along(partner, taken));
        }
        taken.addAll(partners);
        return host.store().alone(() -> run(changes, taken, from, actor, setUp));
    }

    /** The same for any cells of loaded chunks. {@code from} becomes the grid's origin. */
    public ServerGroup run(List<Change> changes, Pos from, @Nullable PlayerPort actor, Consumer<ServerGroup> setUp)
            throws Refusal {
        return host.store().alone(() -> run(changes, takenOf(changes), from, actor, setUp));
    }

    private ServerGroup run(
            List<Change> changes, Set<Pos> taken, Pos from, @Nullable PlayerPort actor, Consumer<ServerGroup> setUp)
            throws Refusal {
        for (Change change : changes) {
            Protection.require(actor, change.position(), change.before());
        }
        Packing packing = new Packing(host, taken, actor);
        BitSet withData = new BitSet();
        ServerGroup group = collect(changes, from, withData);
        packing.stow(group, from);
        setUp.accept(group);
        List<Placed> cells = new ArrayList<>(changes.size());
        changes.forEach(change -> cells.add(new Placed(change.position(), change.after(), null)));
        Transfer transfer = new Transfer(host, cells, withData::get);
        transfer.safeguard(() ->
                journal.keep(Journal.Cause.ASSEMBLED, List.of(group.lastSave().copy())));

        transfer.then(() -> host.features().forEach(feature -> feature.launched(group, from, actor)));
        transfer.carry(packing.belongings(), packing::clear);
        transfer.then(() -> tellSurroundings(changes));
        host.features().forEach(feature -> feature.launching(group, from));
        new Embarking(host, taken).prepare(group, from);
        transfer.launch(group);
        return group;
    }

    private void tellSurroundings(List<Change> changes) {
        Surroundings surroundings = new Surroundings(host);
        List<Change> edge = new ArrayList<>();
        for (Change change : changes) {
            if (surroundings.mustHearOf(change.position())) {
                edge.add(change);
            }
        }
        edge.forEach(change -> host.level().updateNeighbours(change.position(), change.before()));
    }

    static void checkSelection(GroupHost host, Pos from, Pos to, int cells) throws Refusal {
        long width = 1L + to.x() - from.x();
        long height = 1L + to.y() - from.y();
        long length = 1L + to.z() - from.z();
        if (!WorldCopy.fits(from, to, cells) || Math.max(height, Math.max(width, length)) > SIDE) {
            throw Text.SELECTION_TOO_LARGE.refusal(width, height, length, cells, SIDE);
        }
        for (Pos corner : List.of(from, to)) {
            if (!host.level().isInWorld(corner)) {
                throw Text.OUT_OF_WORLD.refusal(corner);
            }
        }
        // The cells around it too: they tell the sea from the water aboard.
        for (int x = (from.x() - 1) >> 4; x <= (to.x() + 1) >> 4; x++) {
            for (int z = (from.z() - 1) >> 4; z <= (to.z() + 1) >> 4; z++) {
                if (!host.level().isLoaded(x, z)) {
                    throw Text.NOT_LOADED.refusal(new Pos(x * 16, from.y(), z * 16));
                }
            }
        }
    }

    private List<Change> plan(Pos from, Pos to) throws Refusal {
        States states = host.states();
        WorldCopy area = new WorldCopy(host, from, to);
        int air = states.vanilla("air");
        int water = states.vanilla("water");
        int lava = states.vanilla("lava");
        StateTable dried = new StateTable(state -> states.with(state, "waterlogged", false));
        List<Departure> departures = host.server().builds().depart(area.size(), area.sites());
        List<Change> changes = new ArrayList<>(departures.size());
        for (Departure departure : departures) {
            Pos position = area.position(departure.cell());
            int state = area.state(departure.cell());
            int aboard = departure.dried() ? dried.get(state) : state;
            int left = switch (departure.left()) {
                case WATER -> water;
                case LAVA -> lava;
                default -> air;
            };
            changes.add(new Change(position, state, left, departure.taken() ? aboard : null));
        }
        if (changes.stream().allMatch(change -> change.aboard() == null)) {
            throw Text.SELECTION_EMPTY.refusal();
        }
        return changes;
    }

    /** Notes in {@code withData} the states of the cells that have data. */
    private ServerGroup collect(List<Change> changes, Pos origin, BitSet withData) throws Refusal {
        Map<Pos, byte[]> data = new HashMap<>();
        BlockList blocks = new BlockList();
        LevelPort level = host.level();
        // Whoever sleeps in a bed wakes as it leaves, and can no longer say so.
        StateTable awake = new StateTable(state -> host.states().with(state, "occupied", false));
        for (Change change : changes) {
            // A listener of the break event may have felled a whole tree.
            if (level.state(change.position()) != change.before()) {
                throw Text.CHANGED_MEANWHILE.refusal(change.position());
            }
            Integer state = change.aboard();
            if (state != null) {
                Pos at = change.position().minus(origin);
                blocks.add(at, awake.get(state));
                byte[] own = level.data(change.position());
                if (own != null) {
                    data.put(at, own);
                    withData.set(change.before());
                }
            }
        }
        ServerGroup group = newGroup.get();
        group.build(blocks, data, new Pose(origin.corner(), Rotation.NONE), ServerGroup.AS_IN_THE_WORLD);
        return group;
    }

    /**
     * For the rest of a door or a chest that the selection cuts. It leaves its water behind if it stands in the sea.
     */
    private Change along(Pos cell, Set<Pos> taken) {
        States states = host.states();
        int state = host.level().state(cell);
        boolean isInSea = states.site(state) == Site.WATERLOGGED
                && Side.AROUND.stream()
                        .map(cell::beside)
                        .filter(next -> !taken.contains(next) && host.level().isReadable(next))
                        .anyMatch(next -> states.site(host.level().state(next)) == Site.WATER);
        return isInSea
                ? new Change(cell, state, states.vanilla("water"), states.with(state, "waterlogged", false))
                : new Change(cell, state, states.vanilla("air"), state);
    }

    private static Set<Pos> takenOf(List<Change> changes) {
        Set<Pos> taken = new CellSet();
        for (Change change : changes) {
            if (change.aboard() != null) {
                taken.add(change.position());
            }
        }
        return taken;
    }

    /** A cell of the world, and the state that it gives the group, if any. */
    public record Change(
            Pos position, int before, int after, @Nullable Integer aboard) {}
}
