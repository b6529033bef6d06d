package dev.zarith.core.server.blocks;

import dev.zarith.core.bridge.generated.EditsCalls.Cause;
import dev.zarith.core.bridge.generated.FireCalls;
import dev.zarith.core.bridge.generated.FireCalls.Burn;
import dev.zarith.core.bridge.generated.FireCalls.FireStep;
import dev.zarith.core.bridge.generated.FireCalls.NearFire;
import dev.zarith.core.bridge.generated.FireCalls.WorldFire;
import dev.zarith.core.constants.BlockFlags;
import dev.zarith.core.constants.Climate;
import dev.zarith.core.constants.FluidIds;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Side;
import dev.zarith.core.server.blocks.Removal.Part;
import dev.zarith.core.server.group.Access;
import dev.zarith.core.server.group.Actor;
import dev.zarith.core.server.group.GroupHost;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.port.Block;
import dev.zarith.core.server.port.FirePort;
import dev.zarith.core.server.port.FirePort.Cue;
import dev.zarith.core.server.port.FirePort.Victim;
import dev.zarith.core.server.port.PlayerPort;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The fire of one level: tells the library about the world, and does what burning does to blocks and entities. */
public final class Fire {
    /** As in the world, a player can cross a fire without catching it. */
    private static final int PLAYER_GRACE_TICKS = 20;

    private static final int BURN_SECONDS = 8;
    private static final int DAMAGE = 1;

    private final GroupHost host;
    /** For how many ticks in a row each entity has been in fire. */
    private Map<Integer, Integer> exposure = Map.of();

    private final FirePassing passing;
    private boolean isSeeded;

    public Fire(GroupHost host) {
        this.host = host;
        passing = new FirePassing(host);
    }

    /** Call it after each scheduled tick of a fire block of the world. */
    public void worldFireTicked(Pos position) {
        passing.worldFireTicked(position);
    }

    /** Call it before splits are committed, so that a part falls in the tick in which it burns loose. */
    public void tick() {
        List<WorldFire> worldFires = passing.takeWorldFires();
        if (host.level().isFrozen() || host.index().isEmpty()) {
            return;
        }
        FirePort world = host.level().fire();
        FireCalls fire = host.server().fire();
        if (!isSeeded) {
            isSeeded = true;
            fire.seed(world.seed());
        }
        Map<Pos, Integer> climates = new HashMap<>();
        fire.needs(passing.takeAllowed())
                .forEach(position -> climates.computeIfAbsent(position, _ -> climate(world, position)));
        FireStep step = fire.step(world.difficulty(), climates, worldFires);
        // One hiss stands for all that a wave has put out.
        step.quenched().stream().limit(1).forEach(place -> world.play(Cue.HISS, place));
        burn(step.burns());
        passing.follow(step);
        hurt(world, fire);
    }

    private int climate(FirePort world, Pos position) {
        if (!host.level().isLoaded(position)) {
            return 0;
        }
        int fluid = host.fluidAt(position);
        boolean isLava = fluid == FluidIds.LAVA || host.fluidAt(position.beside(Side.DOWN)) == FluidIds.LAVA;
        return (world.spreadsAt(position) ? Climate.SPREADS : 0)
                | (world.isRainingAt(position) ? Climate.RAIN : 0)
                | (world.isHumid(position) ? Climate.HUMID : 0)
                | (fluid == FluidIds.WATER ? Climate.WATER : 0)
                | (isLava ? Climate.LAVA : 0);
    }

    private void burn(List<Burn> burns) {
        Removal removal = new Removal(host);
        Map<Integer, PlayerPort> lighters = new HashMap<>();
        for (Burn burn : burns) {
            removal.add(burn.group(), burn.position(), new Cause.Burned());
            lighters.computeIfAbsent(burn.group(), _ -> host.level().player(burn.lighter()));
        }
        removal.run(new Burning(host, lighters));
    }

    private void hurt(FirePort world, FireCalls fire) {
        Map<Integer, Victim> touched = new TreeMap<>();
        List<NearFire> near = new ArrayList<>();
        fire.burning()
                .forEach((group, box) -> world.victims(box).forEach(victim -> {
                    touched.put(victim.id(), victim);
                    near.add(new NearFire(group, victim.id(), victim.box()));
                }));
        if (!near.isEmpty()) {
            touched.keySet().retainAll(IntStream.of(fire.touching(near)).boxed().collect(Collectors.toSet()));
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

    /** Fire whose lighter has left, or that came from the world, is nobody's. What it may not burn puts it out. */
    private record Burning(GroupHost host, Map<Integer, PlayerPort> lighters) implements Removal.Reason {
        @Override
        public boolean allows(List<Part> whole) {
            Part target = whole.getFirst();
            Actor lighter =
                    Actor.orNobody(host.level(), lighters.get(target.group().id()));
            if (new Access(target.group()).mayDamage(lighter, target.there(), target.state())) {
                return true;
            }
            Side.ALL.forEach(side -> smother(target.group(), target.position().beside(side)));
            return false;
        }

        /** Fire on fuel that is never used up would last for good, as only a hearth's should. */
        private void smother(ServerGroup group, Pos spot) {
            Block floor = group.block(spot.beside(Side.DOWN));
            if (floor == null || !host.states().facts(floor.state()).has(BlockFlags.BURNS_FOREVER)) {
                host.server().fire().putOut(group.id(), spot);
            }
        }

        @Override
        public void drop(Part part, byte @Nullable [] data) {
            FirePort world = host.level().fire();
            if (data != null) {
                world.smokeOut(part.state(), data, part.place());
            }
            if (host.states().isTnt(part.state())) {
                world.prime(part.there());
            }
        }
    }
}
