package dev.zarith.core.server.mods;

import dev.zarith.core.bridge.generated.ModsCalls.Push;
import dev.zarith.core.bridge.generated.ServerCalls.Intent;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.group.GroupFeature;
import dev.zarith.core.server.group.GroupHost;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.mods.ModBlockPort.Aboard;
import dev.zarith.core.server.mods.ModBlockPort.Device;
import dev.zarith.core.server.port.PlayerPort;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The blocks that other mods have given behaviour, on the groups of one level. Once a tick it compares the groups that
 * have changed with what the mods were last told. So no way of editing can be missed, and no mod runs in the middle of
 * an edit, a split or a transfer.
 */
public final class ModBlocks implements GroupFeature {
    private final GroupHost host;
    private final Faults faults;
    /** The states of the devices, as the mods know them. A group with none has no entry. */
    private final Map<ServerGroup, Map<Pos, Integer>> told = new LinkedHashMap<>();

    private final Set<ServerGroup> stale = new LinkedHashSet<>();
    private @Nullable ModBlockPort mods;

    public ModBlocks(GroupHost host) {
        this.host = host;
        faults = new Faults(host.states());
    }

    /** Call it before the level has a group. */
    public void serve(ModBlockPort registered) {
        mods = registered;
    }

    /** Call it after the splits, and before the groups move. No force is asked for while physics stands still. */
    public void tick(boolean isHalted) {
        if (!stale.isEmpty()) {
            tellChanges();
        }
        if (!isHalted && !told.isEmpty()) {
            new LinkedHashMap<>(told).forEach(this::push);
        }
    }

    /** Returns whether a mod has taken the click. */
    public boolean use(PlayerPort player, ServerGroup group, Intent intent) {
        return mods != null && new ModClick(mods, faults, player, group).carryOut(intent);
    }

    /** The server stops, and so all devices leave. */
    public void stop() {
        Map<ServerGroup, Map<Pos, Integer>> all = new LinkedHashMap<>(told);
        told.clear();
        all.forEach((group, blocks) -> blocks.forEach((position, state) -> leave(new Aboard(group, position, state))));
    }

    @Override
    public void spawned(ServerGroup group) {
        outdate(group);
    }

    @Override
    public void loaded(ServerGroup group) {
        outdate(group);
    }

    @Override
    public void edited(ServerGroup group) {
        outdate(group);
    }

    @Override
    public void split(ServerGroup parent, List<ServerGroup> pieces) {
        pieces.forEach(this::outdate);
    }

    @Override
    public void despawning(ServerGroup group) {
        outdate(group);
    }

    private void outdate(ServerGroup group) {
        if (mods != null && mods.hasDevices()) {
            stale.add(group);
        }
    }

    /** All that leave come first, so that a block in a new piece is never there twice. */
    private void tellChanges() {
        List<Runnable> leaving = new ArrayList<>();
        List<Runnable> others = new ArrayList<>();
        for (ServerGroup group : List.copyOf(stale)) {
            Map<Pos, Integer> now = new LinkedHashMap<>();
            boolean isKnown = !isLoaded(group)
                    || (!group.membership().isFixed() && host.library().survive(() -> find(group, now)));
            if (isKnown) {
                stale.remove(group);
                compare(group, now, leaving, others);
            }
        }
        leaving.forEach(Runnable::run);
        others.forEach(Runnable::run);
        told.values().removeIf(Map::isEmpty);
    }

    private void find(ServerGroup group, Map<Pos, Integer> found) {
        int[] states = Arrays.stream(host.server().builds().states(group.id()))
                .filter(state -> !devicesOf(state).isEmpty())
                .toArray();
        if (states.length > 0) {
            host.server().mods().blocksOf(group.id(), states).forEach(it -> found.put(it.position(), it.state()));
        }
    }

    private void compare(ServerGroup group, Map<Pos, Integer> now, List<Runnable> leaving, List<Runnable> others) {
        Map<Pos, Integer> known = told.computeIfAbsent(group, _ -> new LinkedHashMap<>());
        known.forEach((position, state) -> {
            Integer next = now.get(position);
            if (next == null || !host.states().isSameBlock(state, next)) {
                leaving.add(() -> {
                    known.remove(position);
                    leave(new Aboard(group, position, state));
                });
            }
        });
        now.forEach((position, state) -> {
            if (!state.equals(known.get(position))) {
                others.add(() -> arriveOrChange(new Aboard(group, position, state), known));
            }
        });
    }

    private void arriveOrChange(Aboard block, Map<Pos, Integer> known) {
        if (!isLoaded(block.group())) {
            return;
        }
        Integer before = known.put(block.position(), block.state());
        if (before == null) {
            tell("onArrive", block, device -> device.arrived(block));
        } else {
            tell("onChange", block, device -> device.changed(block, before));
        }
    }

    private void leave(Aboard block) {
        tell("onLeave", block, device -> device.left(block));
    }

    private void tell(String callback, Aboard block, Consumer<Device> call) {
        devicesOf(block.state()).forEach(device -> faults.tell(callback, block, () -> call.accept(device)));
    }

    /** A group on which nothing pushes may sleep. */
    private void push(ServerGroup group, Map<Pos, Integer> blocks) {
        if (group.membership().isFixed()) {
            return;
        }
        List<Push> pushes = new ArrayList<>();
        blocks.forEach((position, state) -> {
            Aboard block = new Aboard(group, position, state);
            for (Device device : isLoaded(group) ? devicesOf(state) : List.<Device>of()) {
                Vec3 force = faults.<@Nullable Vec3>ask("force", block, Vec3.ZERO, () -> device.force(block));
                if (force == null || !Double.isFinite(force.length())) {
                    faults.report("force was " + (force == null ? "null" : "NaN or infinite"), block, null);
                } else if (force.length() > 0) {
                    pushes.add(new Push(position, force));
                }
            }
        });
        if (!pushes.isEmpty() && isLoaded(group)) {
            host.server().mods().pushBlocks(group.id(), pushes);
        }
    }

    private List<Device> devicesOf(int state) {
        return mods == null ? List.of() : mods.devicesOf(state);
    }

    /** It loads nothing. */
    private boolean isLoaded(ServerGroup group) {
        return group.equals(host.index().find(group.id())) && group.isActive();
    }
}
