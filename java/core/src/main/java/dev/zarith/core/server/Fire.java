package dev.zarith.core.server;

import dev.zarith.core.block.BlockFacts;
import dev.zarith.core.bridge.NativeBuilds.Found;
import dev.zarith.core.bridge.NativeFire;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.port.FirePort;
import dev.zarith.core.server.port.FirePort.Cue;
import dev.zarith.core.server.port.FirePort.Victim;
import dev.zarith.core.server.port.LevelPort;
import dev.zarith.core.server.port.PlayerPort;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** The fire of one level: tells the library about the world, and does what burning does to blocks and entities. */
final class Fire {
    /** As in the world, a player can cross a fire without catching it. */
    private static final int PLAYER_GRACE_TICKS = 20;

    private static final int BURN_SECONDS = 8;
    private static final int DAMAGE = 1;

    private final LevelGroups groups;
    private final LevelPort level;
    /** For how many ticks in a row each entity has been in fire. */
    private Map<Integer, Integer> exposure = Map.of();

    private boolean isSeeded;

    Fire(LevelGroups groups, LevelPort level) {
        this.groups = groups;
        this.level = level;
    }

    /** Call it before splits are committed, so that a part falls in the tick in which it burns loose. */
    void tick() {
        if (level.isFrozen() || groups.index().isEmpty()) {
            return;
        }
        FirePort world = level.fire();
        NativeFire fire = groups.server().fire();
        if (!isSeeded) {
            isSeeded = true;
            fire.seed(world.seed());
        }
        NativeFire.Step step = fire.step(world.difficulty(), position -> climate(world, position));
        // One hiss stands for all that a wave has put out.
        step.quenched().stream().limit(1).forEach(place -> world.play(Cue.HISS, place));
        step.burns().forEach(this::burn);
        hurt(world, fire);
    }

    /** The fluid at a position of the world. */
    int fluid(Pos position) {
        return level.isReadable(position)
                ? groups.states().facts(level.state(position)).fluid()
                : BlockFacts.DRY;
    }

    private int climate(FirePort world, Pos position) {
        if (!level.isLoaded(position)) {
            return 0;
        }
        int fluid = fluid(position);
        boolean isLava = fluid == BlockFacts.LAVA || fluid(position.beside(Side.DOWN)) == BlockFacts.LAVA;
        return (world.spreadsAt(position) ? NativeFire.SPREADS : 0)
                | (world.isRainingAt(position) ? NativeFire.RAIN : 0)
                | (world.isHumid(position) ? NativeFire.HUMID : 0)
                | (fluid == BlockFacts.WATER ? NativeFire.WATER : 0)
                | (isLava ? NativeFire.LAVA : 0);
    }

    private void burn(NativeFire.Burn burn) {
        ServerGroup group = groups.find(burn.group());
        Found block = group == null ? null : group.find(burn.position());
        if (group == null || block == null) {
            return;
        }
        States states = groups.states();
        Map<Pos, Found> parts = Halves.whole(states, group, burn.position(), block);
        Vec3 place = group.pose().centreOf(burn.position());
        Pos there = Pos.containing(place);
        PlayerPort lighter = burn.lighter() == null ? null : groups.link().player(burn.lighter());
        boolean isAllowed =
                level.isLoaded(there) && (lighter == null || Protection.mayUse(lighter, there, block.state()));
        if (!isAllowed
                || !Halves.areUnchanged(group, parts)
                || !groups.server().fire().commit(burn)) {
            return;
        }
        group.moved();
        parts.keySet().forEach(group::removeBlock);
        parts.keySet().forEach(position -> BlockConnections.update(states, group, position));
        for (Found part : parts.values()) {
            byte[] data = part.extra().data();
            if (data != null) {
                level.fire().smokeOut(part.state(), level.spill(part.state(), data, place), place);
            }
        }
        if (states.isTnt(block.state())) {
            level.fire().prime(there);
        }
    }

    private void hurt(FirePort world, NativeFire fire) {
        Map<Integer, Victim> touched = new TreeMap<>();
        for (NativeFire.Burning burning : fire.burning()) {
            List<Victim> near = world.victims(burning.box());
            if (!near.isEmpty()) {
                Set<Integer> ids = fire.touching(
                        burning.group(),
                        near.stream()
                                .map(victim -> Map.entry(victim.id(), victim.box()))
                                .toList());
                near.stream()
                        .filter(victim -> ids.contains(victim.id()))
                        .forEach(victim -> touched.put(victim.id(), victim));
            }
        }
        Map<Integer, Integer> before = exposure;
        exposure = new HashMap<>();
        for (Victim victim : touched.values()) {
            int ticks = before.getOrDefault(victim.id(), 0) + 1;
            exposure.put(victim.id(), ticks);
            if (!victim.isPlayer() || ticks >= PLAYER_GRACE_TICKS) {
                victim.ignite(BURN_SECONDS);
            }
            victim.scorch(DAMAGE);
        }
    }
}
