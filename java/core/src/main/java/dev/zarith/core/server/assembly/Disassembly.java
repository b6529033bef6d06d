package dev.zarith.core.server.assembly;

import dev.zarith.core.bridge.generated.BuildsCalls.Arrival;
import dev.zarith.core.bridge.generated.BuildsCalls.Landed;
import dev.zarith.core.bridge.generated.BuildsCalls.Landing;
import dev.zarith.core.bridge.generated.EditsCalls.Found;
import dev.zarith.core.constants.FluidIds;
import dev.zarith.core.constants.Site;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Side;
import dev.zarith.core.server.Protection;
import dev.zarith.core.server.attached.Unpacking;
import dev.zarith.core.server.group.GroupHost;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.port.Block;
import dev.zarith.core.server.port.PlayerPort;
import dev.zarith.core.server.port.StateName;
import dev.zarith.core.text.Refusal;
import dev.zarith.core.text.Text;
import java.util.Arrays;
import java.util.HashMap;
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
        Map<Pos, Block> changes = land(landing);
        int count = changes.size();
        List<Pos> arriving = List.copyOf(changes.keySet());
        // Most cells hold the same as the one before, and need no second thought.
        int[] found = new int[count];
        Map<Pos, Integer> halves = new LinkedHashMap<>();
        boolean isWet = false;
        boolean isHalf = false;
        for (int i = 0; i < count; i++) {
            Pos position = arriving.get(i);
            if (i == 0
                    || !isInSameSection(position, arriving.get(i - 1))
                    || !host.level().isWithinBorder(position)) {
                checkReachable(position);
            }
            found[i] = host.level().state(position);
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
        halves.forEach((position, state) -> clearOtherHalf(position, state, changes));

        List<Pos> cells = List.copyOf(changes.keySet());
        int[] before = Arrays.copyOf(found, cells.size());
        for (int i = count; i < before.length; i++) {
            before[i] = host.level().state(cells.get(i));
        }
        for (Map.Entry<Pos, Block> change : changes.entrySet()) {
            Protection.requirePlace(actor, change.getKey(), change.getValue().state());
        }
        Unpacking unpacking = new Unpacking(host, group, landing, actor);
        for (int i = 0; i < before.length; i++) {
            if (host.level().state(cells.get(i)) != before[i]) {
                throw Text.CHANGED_MEANWHILE.refusal(cells.get(i));
            }
        }
        int air = host.states().vanilla("air");
        boolean isAllAir = Arrays.stream(before).allMatch(state -> state == air);
        Transfer transfer = new Transfer(host, changes, _ -> !isAllAir);
        transfer.then(unpacking::place);
        Runnable crew = Disembarking.prepare(host, group, landing);
        host.features().forEach(feature -> feature.docking(group, landing));
        transfer.dock(group);
        crew.run();
        return count;
    }

    /** The group's blocks, turned, by world position. */
    private Map<Pos, Block> land(Landing landing) throws Refusal {
        int turns = landing.quarterTurns();
        Map<Integer, Integer> turned = new HashMap<>();
        Map<Pos, Block> blocks = LinkedHashMap.newLinkedHashMap(landing.blocks().size());
        for (Landed block : landing.blocks()) {
            Found found = block.block();
            String unknown = found.unknownState();
            if (unknown != null) {
                throw Text.UNKNOWN_BLOCK.refusal(StateName.parse(unknown).block(), block.world());
            }
            int state = turns == 0
                    ? found.state()
                    : turned.computeIfAbsent(
                            found.state(), own -> host.states().game().turn(own, turns));
            byte[] data = found.data();
            if (data != null && turns != 0 && host.states().isMovedByPiston(state)) {
                data = host.states().game().turnMoving(data, turns);
            }
            blocks.put(block.world(), new Block(state, data));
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
    private void displaceSea(Map<Pos, Block> changes) {
        Set<Pos> arriving = changes.keySet();
        Pos from = arriving.stream().reduce(Pos::min).orElseThrow();
        Pos to = arriving.stream().reduce(Pos::max).orElseThrow();
        if (!WorldCopy.fits(from, to)) {
            return;
        }
        WorldCopy area = new WorldCopy(host, from, to);
        Block air = new Block(host.states().vanilla("air"));
        int[] cells = arriving.stream().mapToInt(area::cell).toArray();
        for (Arrival arrival : host.server().builds().arrive(area.size(), area.sites(), cells)) {
            changes.compute(
                    area.position(arrival.cell()),
                    (_, block) -> arrival.drained() || block == null
                            ? air
                            : new Block(host.states().with(block.state(), "waterlogged", true), block.data()));
        }
    }

    /** Leaves no half of tall grass behind. */
    private void clearOtherHalf(Pos position, int state, Map<Pos, Block> changes) {
        Side side = host.states().otherHalf(state);
        if (side != null && host.level().isReadable(position.beside(side))) {
            int half = host.level().state(position.beside(side));
            if (host.states().areHalves(state, side, half)) {
                String left = host.states().facts(half).fluid() == FluidIds.WATER ? "water" : "air";
                changes.putIfAbsent(
                        position.beside(side), new Block(host.states().vanilla(left)));
            }
        }
    }
}
