package dev.zarith.core.server;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.bridge.generated.FireCalls;
import dev.zarith.core.bridge.generated.VehiclesCalls.VehicleStatus;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.Tally.Deed;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.vehicle.ServerVehicle;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;

/** A server that runs for long: its level, its players' links, its restarts, and the {@link Ledger} of it all. */
final class SoakServer implements AutoCloseable {
    /** The floor reaches this far from the origin, and beyond it is the void. */
    static final int EDGE = 40;

    static final int GROUND = 64;

    private static final int MAX_DELAY_TICKS = 4;
    private static final int TICKS_PER_FRAME = 16;
    /** A group that has been stopped in motion may be this far off, since moves are rounded. */
    private static final double MILLIMETRE = 1e-3;

    final Tally tally = new Tally();
    final Ledger ledger = new Ledger(tally);
    MemoryLevel level;
    /** Runs commands, from outside the level. */
    MemoryPlayer console;

    /** A planted fault: the payloads that never reach a client. */
    Predicate<byte[]> loses = _ -> false;

    private final Path folder;
    private final Random random;
    private final List<Line> lines = new ArrayList<>();
    private final Set<String> restored = new HashSet<>();
    private Set<Integer> lastIds = Set.of();
    private int ticks;

    SoakServer(Path folder, Random random) {
        this.folder = folder;
        this.random = random;
        open();
        MemoryLevel.box(new Pos(-EDGE, GROUND - 1, -EDGE), new Pos(EDGE, GROUND - 1, EDGE))
                .forEach(position -> put(position, "bedrock"));
    }

    int ticks() {
        return ticks;
    }

    List<Guest> guests() {
        return lines.stream().map(line -> line.guest).toList();
    }

    void put(Pos position, String block) {
        if (level.at(position).equals("air")) {
            level.put(position, block);
            ledger.add(block, 1);
        }
    }

    Guest join() {
        tally.add(Deed.JOINED);
        lines.add(new Line());
        return lines.getLast().guest;
    }

    /** Whatever is on the way is lost. */
    void leave(Guest guest) {
        lines.removeIf(line -> line.guest == guest);
        guest.leave();
    }

    /** {@code deed} comes between the players' packets and the level's tick, as commands and saves do in the game. */
    void tick(Runnable deed) {
        ticks++;
        lines.forEach(Line::upload);
        deed.run();
        quenchFalling();
        Set<Integer> before = Set.copyOf(level.entities.keySet());
        ledger.tick(level);
        level.entities.keySet().stream().filter(id -> !before.contains(id)).forEach(_ -> tally.add(Deed.SPLIT));
        level.effects.forEach(ledger::hear);
        level.effects.clear();
        if (!level.entities.keySet().containsAll(lastIds)
                || !level.entities.keySet().containsAll(before)) {
            restoreLosses();
        }
        lastIds = Set.copyOf(level.entities.keySet());
        lines.forEach(Line::download);
    }

    /** Holds all still, by the game's freeze or by our own pause, and compares the clients and the ledger. */
    void checkpoint(boolean freezes) {
        level.fire.spreads = false;
        hold(freezes, true);
        for (int i = 0; i < Agreement.QUIET_TICKS; i++) {
            tick(() -> {});
        }
        for (Guest guest : guests()) {
            List<ServerGroup> seen = Agreement.check(guest, MILLIMETRE);
            for (ServerGroup group : level.groups.all()) {
                tally.add(seen.contains(group) ? Deed.GROUP_COMPARED : Deed.OUT_OF_SIGHT_COMPARED);
            }
            seen.stream().filter(group -> !fires(group).isEmpty()).forEach(_ -> tally.add(Deed.FIRE_COMPARED));
            seen.stream().filter(group -> status(group) != null).forEach(_ -> tally.add(Deed.VEHICLE_COMPARED));
        }
        ledger.audit(level);
        hold(freezes, false);
        level.fire.spreads = true;
    }

    /** As when its chunk unloads and loads again. */
    void reload(ServerGroup group) {
        Portrait before = portray(group);
        MemoryEntity entity = MemoryEntity.of(group);
        load(before, entity.position, entity.unload());
        tally.add(Deed.CHUNK_RELOADED);
    }

    /** Saves, stops, and starts a game that numbers its states differently. All players are thrown out. */
    void restart() {
        guests().forEach(this::leave);
        level.effects.forEach(ledger::hear);
        Map<Pos, String> world = level.snapshot();
        List<Runnable> loads = new ArrayList<>();
        for (ServerGroup group : level.groups.all()) {
            Portrait before = portray(group);
            Vec3 position = group.entity().position();
            byte[] save = group.save();
            loads.add(() -> load(before, position, save));
        }
        close();
        open();
        world.forEach(level::put);
        loads.forEach(Runnable::run);
        tally.add(Deed.RESTARTED);
    }

    List<Pos> fires(ServerGroup group) {
        return level.groups.server().fire().spots(group.id());
    }

    static VehicleStatus status(ServerGroup group) {
        return new ServerVehicle(group).status();
    }

    @Override
    public void close() {
        guests().forEach(this::leave);
        console.closeClient();
        level.close();
    }

    private void open() {
        level = new MemoryLevel(folder, new MemoryStates(random.nextInt(1000)));
        level.pairsBySight = true;
        level.fire.spreads = true;
        console = new MemoryPlayer(level, 1);
        console.mode = "console";
    }

    private void hold(boolean freezes, boolean isHeld) {
        if (freezes) {
            level.isFrozen = isHeld;
        } else {
            level.groups.simulation().setPaused(isHeld);
        }
    }

    private void load(Portrait before, Vec3 position, byte[] save) {
        ServerGroup group = level.loadEntity(position, save);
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
        FireCalls fire = level.groups.server().fire();
        fire.burning().forEach((group, box) -> {
            if (box.max().y() < 0) {
                fire.spots(group).forEach(spot -> fire.putOut(group, spot));
            }
        });
    }

    /** The ledger has no entry for the void or for {@code /kill}: the journal must bring all of that back. */
    private void restoreLosses() {
        for (String name : console.commands().journalNames()) {
            if ((name.endsWith("-void") || name.endsWith("-killed")) && restored.add(name)) {
                console.eye = new Vec3(random.nextInt(-20, 20), GROUND + 2, random.nextInt(-20, 20));
                console.commands().restore(name);
                tally.add(name.endsWith("-void") ? Deed.RESTORED_FROM_VOID : Deed.RESTORED_AFTER_KILL);
            }
        }
    }

    /** What a save must keep. */
    private record Portrait(
            Map<Pos, String> blocks, Set<Pos> fires, List<Pos> corners, boolean isSimulated, String vehicle) {}

    private record Parcel(int due, byte[] payload) {}

    /** One player's connection, which keeps the order but delays each payload by chance. */
    private final class Line {
        private final Deque<Parcel> up = new ArrayDeque<>();
        private final Deque<Parcel> down = new ArrayDeque<>();
        private final Guest guest = new Guest(level, payload -> post(up, payload));

        Line() {
            guest.player.connection = payload -> post(down, payload);
        }

        void upload() {
            MemoryPlayer player = guest.player;
            while (isDue(up)) {
                level.groups.receive(player, up.remove().payload());
                for (; player.consumed > 0; player.consumed--) {
                    ledger.paid(player.held);
                }
            }
        }

        void download() {
            while (isDue(down)) {
                byte[] payload = down.remove().payload();
                if (!loses.test(payload)) {
                    guest.client.receive(payload);
                }
            }
            guest.tick();
            if (ticks % TICKS_PER_FRAME == 0) {
                guest.client.frame();
            }
        }

        private void post(Deque<Parcel> queue, byte[] payload) {
            queue.add(new Parcel(ticks + random.nextInt(MAX_DELAY_TICKS), payload));
        }

        private boolean isDue(Deque<Parcel> queue) {
            return !queue.isEmpty() && queue.peek().due() <= ticks;
        }
    }
}
