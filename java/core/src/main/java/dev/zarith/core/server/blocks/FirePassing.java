package dev.zarith.core.server.blocks;

import dev.zarith.core.bridge.generated.FireCalls.Catch;
import dev.zarith.core.bridge.generated.FireCalls.Ember;
import dev.zarith.core.bridge.generated.FireCalls.FireBlame;
import dev.zarith.core.bridge.generated.FireCalls.FireStep;
import dev.zarith.core.bridge.generated.FireCalls.WorldFire;
import dev.zarith.core.constants.BlockFlags;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Side;
import dev.zarith.core.server.Protection;
import dev.zarith.core.server.ServerConfig;
import dev.zarith.core.server.group.Access;
import dev.zarith.core.server.group.Actor;
import dev.zarith.core.server.group.GroupHost;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.port.FirePort;
import dev.zarith.core.server.port.LevelPort;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Lets fire pass between groups and the world, where locks and claims allow it to all who answer for it. */
final class FirePassing {
    private final GroupHost host;
    private final List<Pos> ticked = new ArrayList<>();
    private List<Catch> allowed = List.of();

    FirePassing(GroupHost host) {
        this.host = host;
    }

    void worldFireTicked(Pos position) {
        if (host.library().isUsable() && !host.index().isEmpty() && host.setting(ServerConfig.FIRE_PASSES)) {
            ticked.add(position);
        }
    }

    /** The world's fires that have had a turn since the last call, and have outlived it. */
    List<WorldFire> takeWorldFires() {
        List<WorldFire> fires = ticked.stream()
                .filter(cell -> host.level().isReadable(cell) && isFire(cell) && world().spreadsAt(cell))
                .map(cell -> new WorldFire(cell, ageAt(cell), isFed(cell), world().isHumid(cell)))
                .toList();
        ticked.clear();
        return fires;
    }

    /** What the library is to light in its next step. */
    List<Catch> takeAllowed() {
        List<Catch> taken = allowed;
        allowed = List.of();
        return taken;
    }

    void follow(FireStep step) {
        if (host.setting(ServerConfig.FIRE_PASSES)) {
            allowed = step.catches().stream().filter(this::allows).toList();
            step.embers().forEach(this::land);
        }
    }

    private boolean allows(Catch caught) {
        ServerGroup group = host.index().find(caught.group());
        return group != null
                && answerable(caught.blame())
                        .allMatch(actor -> new Access(group).mayDamage(actor, caught.fuelThere(), caught.fuel())
                                && Igniting.mayLight(host, group, actor, caught.there()));
    }

    private void land(Ember ember) {
        LevelPort level = host.level();
        Pos cell = Pos.containing(ember.point());
        // Setting a block makes the game read its neighbours.
        if (!isEmpty(cell) || !Side.AROUND.stream().map(cell::beside).allMatch(level::isLoaded)) {
            return;
        }
        List<Pos> fuel = fuelBeside(cell);
        if (fuel.stream().noneMatch(block -> igniteOdds(block) >= ember.leastOdds())
                || Stream.concat(Stream.of(cell), Side.AROUND.stream().map(cell::beside))
                        .anyMatch(world()::isRainingAt)) {
            return;
        }
        int fire = host.states().vanilla("fire");
        boolean isAllowed = answerable(ember.blame())
                .map(Actor::player)
                .allMatch(player -> Protection.mayUse(player, cell, fire)
                        && player.passesPlaceEvent(cell, fire)
                        && fuel.stream().allMatch(block -> Protection.mayUse(player, block, level.state(block))));
        // A listener may have put a block there.
        if (isAllowed && isEmpty(cell)) {
            world().kindle(cell, ember.age());
        }
    }

    /** Both count, or whoever moved a burning ship could borrow the rights of its lighter, and the other way round. */
    private Stream<Actor> answerable(FireBlame blame) {
        Actor lighter = Actor.orNobody(host.level(), host.level().player(blame.lighter()));
        Actor keeper = Actor.of(host.level(), blame.keeper());
        return Objects.equals(lighter.id(), keeper.id()) ? Stream.of(lighter) : Stream.of(lighter, keeper);
    }

    private boolean isFed(Pos cell) {
        Pos floor = cell.beside(Side.DOWN);
        return !fuelBeside(cell).isEmpty()
                || (host.level().isReadable(floor)
                        && host.states().facts(host.level().state(floor)).has(BlockFlags.BURNS_FOREVER));
    }

    private List<Pos> fuelBeside(Pos cell) {
        return Side.ALL.stream()
                .map(cell::beside)
                .filter(block -> host.level().isReadable(block) && igniteOdds(block) > 0)
                .toList();
    }

    private int igniteOdds(Pos block) {
        return host.states().facts(host.level().state(block)).igniteOdds();
    }

    private boolean isEmpty(Pos cell) {
        return host.level().isReadable(cell) && host.states().isAir(host.level().state(cell));
    }

    private boolean isFire(Pos cell) {
        return host.states().name(host.level().state(cell)).block().equals("minecraft:fire");
    }

    private int ageAt(Pos fire) {
        return Integer.parseInt(host.states().get(host.level().state(fire), "age"));
    }

    private FirePort world() {
        return host.level().fire();
    }
}
