package dev.zarith.core.server.helm;

import dev.zarith.core.block.BlockTag;
import dev.zarith.core.bridge.generated.BuildsCalls.Landed;
import dev.zarith.core.bridge.generated.BuildsCalls.Landing;
import dev.zarith.core.constants.Site;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import dev.zarith.core.server.Protection;
import dev.zarith.core.server.States;
import dev.zarith.core.server.assembly.Disassembly;
import dev.zarith.core.server.group.GroupHost;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.port.PlayerPort;
import dev.zarith.core.server.vehicle.ServerVehicle;
import dev.zarith.core.text.Refusal;
import dev.zarith.core.text.Text;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Puts a vehicle back into the world, at the nearest place that has room for it. */
final class Docking {
    private static final int REACH = 3;
    private static final int LIFT = 2;

    /** A claim may refuse late, for the water in the hull or what hangs on it. Each try reads the whole build. */
    private static final int ATTEMPTS = 4;

    /** Nearest first. A step up or down counts double, since it changes the waterline. */
    private static final List<Pos> SHIFTS = IntStream.rangeClosed(-1, LIFT)
            .boxed()
            .flatMap(y -> IntStream.rangeClosed(-REACH, REACH)
                    .boxed()
                    .flatMap(z -> IntStream.rangeClosed(-REACH, REACH).mapToObj(x -> new Pos(x, y, z))))
            .sorted(Comparator.comparingInt(
                    shift -> shift.x() * shift.x() + 4 * shift.y() * shift.y() + shift.z() * shift.z()))
            .toList();

    private final GroupHost host;
    private final ServerGroup group;
    private final PlayerPort player;
    private final Landing landing;
    private final int revision;
    private final Map<Pos, Integer> blocks = new LinkedHashMap<>();
    private final Neighbours neighbours;
    private final Set<Pos> allowed = new HashSet<>();
    private final Set<Pos> refused = new HashSet<>();

    /** The block that spoilt the last place will most likely spoil the next. */
    private @Nullable Pos suspect;

    Docking(GroupHost host, ServerGroup group, PlayerPort player) {
        this.host = host;
        this.group = group;
        this.player = player;
        host.rest(group);
        landing = host.server().builds().landing(group.id());
        revision = group.revision();
        landing.blocks()
                .forEach(block -> blocks.put(block.world(), block.block().state()));
        Pos from = blocks.keySet().stream().reduce(Pos::min).orElseThrow().minus(new Pos(REACH, 1, REACH));
        Pos to = blocks.keySet().stream().reduce(Pos::max).orElseThrow().plus(new Pos(REACH + 1, LIFT + 1, REACH + 1));
        neighbours = new Neighbours(host, group, new WorldBox(from.corner(), to.corner()));
    }

    /** Returns the number of blocks. With no room nearby, the refusal names what is in the way where it is. */
    int run(Pos helm) throws Refusal {
        Pos wheel = Objects.requireNonNull(placeOf(helm, landing));
        List<Pos> shifts =
                SHIFTS.stream().filter(shift -> isInSight(wheel, shift)).toList();
        Set<Pos> tried = new HashSet<>();
        Refusal claimed = null;
        // What it touches would be part of it at the next launch, so places apart come first.
        for (boolean keepsApart : List.of(true, false)) {
            for (Pos shift : shifts) {
                if (tried.size() < ATTEMPTS
                        && !tried.contains(shift)
                        && hasRoom(shift, keepsApart)
                        // Claim mods may act on each question, so they get no extra ones until they have refused.
                        && (claimed == null || isAllowed(shift))) {
                    tried.add(shift);
                    try {
                        return land(shift);
                    } catch (Refusal refusal) {
                        if (refusal.reason().text() != Text.PROTECTED) {
                            throw refusal;
                        }
                        claimed = Objects.requireNonNullElse(claimed, refusal);
                    }
                }
            }
        }
        if (claimed != null) {
            throw claimed;
        }
        return land(Pos.ZERO);
    }

    /** At one place, or not at all. */
    int land(Pos shift) throws Refusal {
        Disassembly.requireUnchanged(group, revision, landing);
        for (Map.Entry<Pos, Integer> block : blocks.entrySet()) {
            Pos there = block.getKey().plus(shift);
            if (!player.mayHandle(block.getValue()) || (host.level().isLoaded(there) && !player.mayBuild(there))) {
                throw Text.PROTECTED.refusal(there);
            } else if (neighbours.block(there, block.getValue())) {
                throw Text.HELM_CROWDED.refusal(there);
            }
        }
        List<Landed> moved = landing.blocks().stream()
                .map(block -> new Landed(block.world().plus(shift), block.block()))
                .toList();
        return putDown(group, new Landing(landing.quarterTurns(), moved), player);
    }

    /** Leaves its name and its crew with its helm, if it has one. */
    static int putDown(ServerGroup group, Landing landing, @Nullable PlayerPort player) throws Refusal {
        Papers papers = Papers.of(group);
        Pos wheel = placeOf(new ServerVehicle(group).helm(), landing);
        int count = new Disassembly(group.host()).run(group, landing, player);
        if (papers != null && wheel != null) {
            papers.keep(group.host().level(), wheel);
        }
        return count;
    }

    private static @Nullable Pos placeOf(@Nullable Pos position, Landing landing) {
        return landing.blocks().stream()
                .filter(block -> block.block().position().equals(position))
                .map(Landed::world)
                .findAny()
                .orElse(null);
    }

    private boolean hasRoom(Pos shift, boolean keepsApart) {
        return !(keepsApart && shift.y() != 0)
                && all(cell -> isFree(cell.plus(shift))
                        && !neighbours.block(cell.plus(shift), stateOf(cell))
                        && (!keepsApart || isApart(cell, shift)));
    }

    /** Asks about no cell of the world twice, and about none of a place that has a refused one. */
    private boolean isAllowed(Pos shift) {
        if (refused.stream().anyMatch(cell -> blocks.containsKey(cell.minus(shift)))) {
            return false;
        }
        // A refusal near the middle rules out the most places, and claim mods put each one into chat.
        Vec3 middle = group.bounds().centre();
        Pos innermost = Collections.min(
                blocks.keySet(),
                Comparator.comparingDouble(
                        cell -> cell.plus(shift).centre().minus(middle).length()));
        return mayChange(innermost, shift) && all(cell -> mayChange(cell, shift));
    }

    private boolean mayChange(Pos cell, Pos shift) {
        Pos there = cell.plus(shift);
        if (!allowed.contains(there)) {
            (Protection.mayPlace(player, there, stateOf(cell)) ? allowed : refused).add(there);
        }
        return allowed.contains(there);
    }

    private int stateOf(Pos cell) {
        return Objects.requireNonNull(blocks.get(cell));
    }

    private boolean all(Predicate<Pos> holds) {
        if (suspect == null || holds.test(suspect)) {
            suspect =
                    blocks.keySet().stream().filter(holds.negate()).findFirst().orElse(null);
        }
        return suspect == null;
    }

    /** Docking is no way through a wall. */
    private boolean isInSight(Pos wheel, Pos shift) {
        return IntStream.rangeClosed(1, REACH)
                .mapToObj(step ->
                        Pos.containing(wheel.centre().plus(shift.corner().times((double) step / REACH))))
                .allMatch(cell -> cell.equals(wheel) || isFree(cell));
    }

    private boolean isFree(Pos cell) {
        if (!host.level().isReadable(cell) || !host.level().isInWorld(cell)) {
            return false;
        }
        int state = host.level().state(cell);
        return (host.states().isReplaceable(state) || host.states().site(state) == Site.WATER)
                && player.mayInteract(cell);
    }

    /** Whether the block would join nothing of the world's, and nothing of the world's would hold it back. */
    private boolean isApart(Pos cell, Pos shift) {
        States states = host.states();
        Joints joints = new Joints(states);
        int own = stateOf(cell);
        return Joints.STEPS.stream().noneMatch(step -> {
            Pos next = cell.plus(shift).plus(step);
            if (blocks.containsKey(cell.plus(step)) || !host.level().isReadable(next)) {
                return false;
            }
            int state = host.level().state(next);
            return joints.leads(own, step, state)
                    && (!states.isIn(state, BlockTag.TERRAIN) || states.isIn(own, BlockTag.TERRAIN));
        });
    }
}
