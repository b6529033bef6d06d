package dev.zarith.core.server.blocks;

import dev.zarith.core.block.BlockFacts;
import dev.zarith.core.bridge.NativeFire;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Side;
import dev.zarith.core.server.Library;
import dev.zarith.core.server.Protection;
import dev.zarith.core.server.States;
import dev.zarith.core.server.blocks.Removal.Part;
import dev.zarith.core.server.group.BlockEdit;
import dev.zarith.core.server.group.GroupIndex;
import dev.zarith.core.server.group.ServerGroup;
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
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** The fire of one level: tells the library about the world, and does what burning does to blocks and entities. */
public final class Fire {
    /** As in the world, a player can cross a fire without catching it. */
    private static final int PLAYER_GRACE_TICKS = 20;

    private static final int BURN_SECONDS = 8;
    private static final int DAMAGE = 1;

    private final LevelPort level;
    private final States states;
    private final Library library;
    private final GroupIndex groups;
    private final IntFunction<@Nullable PlayerPort> players;
    /** For how many ticks in a row each entity has been in fire. */
    private Map<Integer, Integer> exposure = Map.of();

    private boolean isSeeded;

    public Fire(
            LevelPort level,
            States states,
            Library library,
            GroupIndex groups,
            IntFunction<@Nullable PlayerPort> players) {
        this.level = level;
        this.states = states;
        this.library = library;
        this.groups = groups;
        this.players = players;
    }

    /** Call it before splits are committed, so that a part falls in the tick in which it burns loose. */
    public void tick() {
        if (level.isFrozen() || groups.isEmpty()) {
            return;
        }
        FirePort world = level.fire();
        NativeFire fire = library.server().fire();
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

    private int climate(FirePort world, Pos position) {
        if (!level.isLoaded(position)) {
            return 0;
        }
        int fluid = states.fluidAt(level, position);
        boolean isLava =
                fluid == BlockFacts.LAVA || states.fluidAt(level, position.beside(Side.DOWN)) == BlockFacts.LAVA;
        return (world.spreadsAt(position) ? NativeFire.SPREADS : 0)
                | (world.isRainingAt(position) ? NativeFire.RAIN : 0)
                | (world.isHumid(position) ? NativeFire.HUMID : 0)
                | (fluid == BlockFacts.WATER ? NativeFire.WATER : 0)
                | (isLava ? NativeFire.LAVA : 0);
    }

    private void burn(NativeFire.Burn burn) {
        ServerGroup group = groups.find(burn.group());
        if (group != null) {
            new Removal(level, states)
                    .add(
                            new BlockEdit(group),
                            burn.position(),
                            () -> library.server().fire().commit(burn))
                    .run(new Burning(
                            level.fire(), states, burn.lighter() == null ? null : players.apply(burn.lighter())));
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

    private record Burning(
            FirePort world, States states, @Nullable PlayerPort lighter) implements Removal.Cause {
        @Override
        public boolean allows(List<Part> whole) {
            return lighter == null
                    || Protection.mayUse(
                            lighter, whole.getFirst().there(), whole.getFirst().state());
        }

        @Override
        public void drop(Part part, byte @Nullable [] data) {
            if (data != null) {
                world.smokeOut(part.state(), data, part.place());
            }
            if (states.isTnt(part.state())) {
                world.prime(part.there());
            }
        }
    }
}
