package dev.zarith.core.server.soak;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.bridge.generated.FireCalls;
import dev.zarith.core.bridge.generated.VehiclesCalls.VehicleStatus;
import dev.zarith.core.math.GridBox;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.Agreement;
import dev.zarith.core.server.Hovering;
import dev.zarith.core.server.Puppet;
import dev.zarith.core.server.command.Commands;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.soak.Tally.Deed;
import dev.zarith.core.server.vehicle.ServerVehicle;
import dev.zarith.standin.Game;
import dev.zarith.standin.Player;
import dev.zarith.standin.entity.Boxes;
import dev.zarith.standin.server.Console;
import dev.zarith.standin.server.GroupEntity;
import dev.zarith.standin.server.Level;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** A server that runs for long: its level, its players' links, its restarts, and the {@link Ledger} of it all. */
final class SoakServer implements AutoCloseable {
    /** The floor reaches this far from the origin, and beyond it is the void. */
    static final int EDGE = 40;

    static final int GROUND = 64;

    /** A pool is sunk into this corner of the floor. */
    static final GridBox POOL = new GridBox(10, GROUND - 4, 10, 34, GROUND, 34);

    private static final int MAX_DELAY_TICKS = 3;
    private static final int TICKS_PER_FRAME = 16;
    /** A group that has been stopped in motion may be this far off, since moves are rounded. */
    private static final double MILLIMETRE = 1e-3;

    final Tally tally = new Tally();
    final Ledger ledger = new Ledger(tally);
    final Game game;
    Level level;
    Console console;

    /** A planted fault: the payloads that never reach a client. */
    Predicate<byte[]> loses = _ -> false;

    private final Random random;

    private final Set<String> restored = new HashSet<>();
    private Set<Integer> lastIds = Set.of();
    private Runnable bookTick;
    private int ticks;

    SoakServer(Path folder, Random random) {
        this.random = random;
        game = Game.empty(folder);
        game.setup.states.define("oak_barrel", facts -> facts.fireOdds(5, 20));
        Agreement.drawLids(game.setup.states);
        open();
        Pos bottom = new Pos((int) POOL.minX(), (int) POOL.minY(), (int) POOL.minZ());
        Pos top = new Pos((int) POOL.maxX() - 1, GROUND - 1, (int) POOL.maxZ() - 1);
        level.fill(bottom, top, "water");
        Boxes.cells(bottom.minus(new Pos(1, 1, 1)), top.plus(new Pos(1, 0, 1)))
                .forEach(position -> put(position, "bedrock"));
        Boxes.cells(new Pos(-EDGE, GROUND - 1, -EDGE), new Pos(EDGE, GROUND - 1, EDGE))
                .forEach(position -> put(position, "bedrock"));
    }

    int ticks() {
        return ticks;
    }

    List<Player> guests() {
        return game.online();
    }

    void put(Pos position, String block) {
        if (level.at(position).equals("air")) {
            level.put(position, block);
            ledger.add(block, 1);
        }
    }

    Player join() {
        tally.add(Deed.JOINED);
        Player guest = Hovering.join(game, "Player" + tally.of(Deed.JOINED));
        guest.line.jitter = MAX_DELAY_TICKS;
        guest.onServer().onPayload = payload -> !loses.test(payload);
        return guest;
    }

    /** Whatever is on the way is lost. */
    void leave(Player guest) {
        guest.onServer().dismount();
        guest.leave();
    }

    /** {@code deed} comes between the players' packets and the level's tick, as commands and saves do in the game. */
    void tick(Runnable deed) {
        ticks++;
        Set<Integer> before = new HashSet<>();
        game.tickServer(() -> {
            for (Player guest : guests()) {
                guest.gear.consumed.forEach(ledger::paid);
                guest.gear.consumed.clear();
            }
            deed.run();
            quenchFalling();
            before.addAll(ids());
            bookTick = ledger.watch(level);
        });
        bookTick.run();
        ids().stream().filter(id -> !before.contains(id)).forEach(_ -> tally.add(Deed.SPLIT));
        level.effects.forEach(ledger::hear);
        level.effects.clear();
        if (!ids().containsAll(lastIds) || !ids().containsAll(before)) {
            restoreLosses();
        }
        lastIds = ids();
        game.deliver();
        for (Player guest : guests()) {
            Hovering.tick(guest);
            if (ticks % TICKS_PER_FRAME == 0) {
                guest.client().frame();
            }
        }
    }

    /** Holds all still, by the game's freeze or by our own pause, and compares the clients and the ledger. */
    void checkpoint(boolean freezes) {
        level.fire.spreads = false;
        hold(freezes, true);
        for (int i = 0; i < Agreement.QUIET_TICKS; i++) {
            tick(() -> {});
        }
        for (Player guest : guests()) {
            List<ServerGroup> seen = Agreement.check(game, guest, MILLIMETRE);
            for (ServerGroup group : level.groups().all()) {
                tally.add(seen.contains(group) ? Deed.GROUP_COMPARED : Deed.OUT_OF_SIGHT_COMPARED);
            }
            seen.stream().filter(group -> !fires(group).isEmpty()).forEach(_ -> tally.add(Deed.FIRE_COMPARED));
            seen.stream().filter(group -> status(group) != null).forEach(_ -> tally.add(Deed.VEHICLE_COMPARED));
        }
        ledger.audit(level);
        Cargo.check(level, tally);
        hold(freezes, false);
        level.fire.spreads = true;
    }

    /** As when its chunk unloads and loads again. */
    void reload(ServerGroup group) {
        Portrait before = portray(group);
        assertKept(before, (GroupEntity) level.entities.load(level.entities.unload(GroupEntity.of(group))));
        tally.add(Deed.CHUNK_RELOADED);
    }

    /** Saves, stops, and starts a game that numbers its states differently. All players are thrown out. */
    void restart() {
        guests().forEach(this::leave);
        level.effects.forEach(ledger::hear);
        Map<UUID, Portrait> before = new HashMap<>();
        level.groupEntities().forEach(entity -> before.put(entity.uuid(), portray(entity.group())));
        game.restart();
        open();
        level.groupEntities().forEach(entity -> assertKept(before.remove(entity.uuid()), entity));
        assertEquals(Map.of(), before, "groups that did not load");
        tally.add(Deed.RESTARTED);
    }

    /**
     * Saves, and is killed at some write of {@code deeds} or of the ticks after them. What has dropped or burnt since
     * a save could come back, so the deeds must only move blocks, and nothing falls.
     */
    void crash(Runnable deeds) {
        guests().forEach(this::leave);
        level.effects.forEach(ledger::hear);
        level.fire.spreads = false;
        level.groups().simulation().setPaused(true);
        game.server().saveAndFlush();
        game.setup.disk.killAfter(random.nextInt(1, 16));
        if (game.survives(() -> {
            deeds.run();
            game.tick(3);
        })) {
            game.setup.disk.killAfter(0);
            game.crash();
        } else {
            tally.add(Deed.KILLED_AFTER_A_WRITE);
        }
        open();
        level.fire.spreads = false;
        level.groups().simulation().setPaused(true);
        // A record spawns its entity in one tick, and that loads its blocks in the next.
        game.tick(2);
        ledger.audit(level);
        level.groups().simulation().setPaused(false);
        level.fire.spreads = true;
    }

    Commands aimAt(ServerGroup group) {
        console.position = Puppet.above(group);
        console.look = new Vec3(0, -1, 0);
        return console.commands();
    }

    List<Pos> fires(ServerGroup group) {
        return level.groups().server().fire().spots(group.id());
    }

    static VehicleStatus status(ServerGroup group) {
        return new ServerVehicle(group).status();
    }

    @Override
    public void close() {
        game.close();
    }

    private void open() {
        level = game.level();
        level.fire.spreads = true;
        console = new Console(level);
        level.groups().add(ledger.crashes);
    }

    private Set<Integer> ids() {
        return level.groupEntities().stream().map(GroupEntity::id).collect(Collectors.toSet());
    }

    private void hold(boolean freezes, boolean isHeld) {
        if (freezes) {
            level.server.isFrozen = isHeld;
        } else {
            level.groups().simulation().setPaused(isHeld);
        }
    }

    private void assertKept(Portrait before, GroupEntity loaded) {
        ServerGroup group = loaded.group();
        assertTrue(group.isActive(), () -> "a save does not load: " + group.fault());
        assertEquals(before, portray(group), "a group after loading");
    }

    private Portrait portray(ServerGroup group) {
        Pose pose = group.pose();
        VehicleStatus status = status(group);
        return new Portrait(
                level.contents(group),
                Set.copyOf(fires(group)),
                // In tenths of a millimetre, since loading normalises the rotation again.
                List.of(new Vec3(0, 0, 0), new Vec3(9, 0, 0), new Vec3(0, 9, 0)).stream()
                        .map(point ->
                                Pos.containing(pose.toWorld(point).times(1e4).plus(Pos.ZERO.centre())))
                        .toList(),
                group.body().isSimulated(),
                status == null ? "no vehicle" : "seat " + status.seat());
    }

    /** The ledger could not tell what has burnt in a tick from what the void has taken in it. */
    private void quenchFalling() {
        FireCalls fire = level.groups().server().fire();
        fire.burning().forEach((group, box) -> {
            if (box.max().y() < 0) {
                fire.spots(group).forEach(spot -> fire.putOut(group, spot));
            }
        });
    }

    /** The ledger has no entry for the void or for {@code /kill}: the journal must bring all of that back. */
    private void restoreLosses() {
        for (String name : level.suggestions().journalEntries()) {
            if ((name.endsWith("-void") || name.endsWith("-killed")) && restored.add(name)) {
                console.position = new Vec3(random.nextInt(-20, 20), GROUND + 0.4, random.nextInt(-20, 20));
                console.commands().restore(name);
                tally.add(name.endsWith("-void") ? Deed.RESTORED_FROM_VOID : Deed.RESTORED_AFTER_KILL);
            }
        }
    }

    /** What a save must keep. */
    private record Portrait(
            Map<Pos, String> blocks, Set<Pos> fires, List<Pos> corners, boolean isSimulated, String vehicle) {}
}
