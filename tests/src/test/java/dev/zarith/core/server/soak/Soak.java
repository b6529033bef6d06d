package dev.zarith.core.server.soak;

import static dev.zarith.core.server.soak.SoakServer.EDGE;
import static dev.zarith.core.server.soak.SoakServer.GROUND;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.zarith.core.bridge.generated.VehiclesCalls.VehicleStatus;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.Agreement;
import dev.zarith.core.server.Hovering;
import dev.zarith.core.server.command.Commands;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.soak.Tally.Deed;
import dev.zarith.standin.Player;
import dev.zarith.standin.entity.Boxes;
import dev.zarith.standin.entity.Key;
import dev.zarith.standin.server.Explosion;
import dev.zarith.standin.server.GroupEntity;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Players and an operator who do things by chance on a {@link SoakServer}. */
final class Soak implements AutoCloseable {
    private static final int TICKS_PER_CHECKPOINT = 500;

    /** Between busy rounds come calm ones, in which groups fall asleep and fires burn down. */
    private static final int BUSY_EVERY = 5;

    private static final int CALM_SLOWDOWN = 8;
    private static final int MAX_GUESTS = 3;
    private static final int MAX_GROUPS = 6;
    private static final int MAX_SITES = 3;
    private static final List<String> ITEMS =
            List.of("stone", "oak_planks", "white_wool", "oak_log", "oak_trapdoor", "oak_fence", "chest", "red_bed");
    /** Each container gets contents of its own. An oak barrel is a container that burns. */
    private static final List<String> MATERIALS = List.of(
            "stone",
            "oak_planks",
            "oak_planks",
            "white_wool",
            "oak_log[axis=x]",
            "oak_trapdoor",
            "oak_leaves",
            "torch",
            "chest{%d}",
            "oak_barrel{%d}");

    private static final List<Set<Key>> KEYS = List.of(
            Set.of(Key.FORWARD),
            Set.of(Key.FORWARD, Key.LEFT),
            Set.of(Key.FORWARD, Key.RIGHT),
            Set.of(Key.BACK, Key.RIGHT),
            Set.of(Key.JUMP));

    final SoakServer server;

    private final Random random;
    private final Tally tally;
    private final Tethers tethers;
    /** One slot for each busy tick in a thousand. */
    private final List<Runnable> deeds = new ArrayList<>();
    /** Where blocks stand in the world. */
    private final Deque<Site> sites = new ArrayDeque<>();

    private int containers;

    Soak(Path folder, long seed) {
        random = new Random(seed);
        server = new SoakServer(folder, random);
        tally = server.tally;
        tethers = new Tethers(server, random);
        server.game.setup.claims.allowsBreak = (_, position) -> {
            boolean isClaimed = Math.floorMod(position.x() + position.z(), 9) == 0;
            if (isClaimed) {
                tally.add(Deed.REFUSED_BY_CLAIM);
            }
            return !isClaimed;
        };
        often(8, this::join);
        often(3, () -> anyOf(server.guests(), this::leave));
        often(10, () -> onFoot(guest -> Hovering.moveEye(guest, somewhere(3 * EDGE))));
        often(60, () -> click(_ -> true, Hovering::attack));
        often(50, () -> click(_ -> true, guest -> Hovering.use(guest, pick(ITEMS))));
        often(12, () -> click(_ -> true, guest -> Hovering.use(guest, "flint_and_steel")));
        often(
                16,
                () -> onFoot(guest ->
                        anyGroup(group -> anyOf(server.fires(group), spot -> punch(guest, group, spot)))));
        often(20, () -> click(_ -> true, guest -> Hovering.use(guest, "iron_axe")));
        often(20, () -> click(_ -> true, guest -> Hovering.use(guest, "air")));
        often(10, () -> click(group -> SoakServer.status(group) != null, guest -> Hovering.use(guest, "air")));
        often(60, () -> anyOf(server.guests(), this::steer));
        often(8, () -> anyOf(server.guests(), guest -> guest.onServer().dismount()));
        often(4, this::build);
        often(6, this::assemble);
        often(3, () -> anyGroup(this::disassemble));
        often(2, this::car);
        often(3, () -> anyGroup(this::fit));
        often(2, () -> anyGroup(this::explode));
        often(2, () -> anyGroup(this::toss));
        often(3, () -> anyGroup(group -> anyGroup(target -> Crashes.ram(group, target))));
        often(2, () -> anyGroup(group -> group.entity().discard()));
        often(3, () -> anyGroup(server::reload));
        often(20, this::scrap);
        often(1, server::restart);
        often(
                2,
                () -> server.crash(() -> {
                    assemble();
                    // A lead that drops is an item like any other, which a crash may take.
                    anyOf(
                            groups().stream()
                                    .filter(group -> !tethers.holds(group))
                                    .toList(),
                            this::disassemble);
                }));
        often(2, () -> anyGroup(this::launch));
        often(8, () -> anyGroup(group -> Cargo.dropMob(group, anyBlock(group))));
        often(8, () -> anyGroup(group -> Cargo.shoot(group, anyBlock(group))));
        often(
                8,
                () -> anyGroup(
                        group -> anyGroup(other -> tethers.tie(group, anyBlock(group), other, anyBlock(other)))));
        often(3, tethers::cut);
        often(1000 - deeds.size(), () -> {});
    }

    /** Ends with a checkpoint. */
    void run(int ticks) {
        for (int round = 0; server.ticks() < ticks; round++) {
            for (int i = Agreement.QUIET_TICKS; i < TICKS_PER_CHECKPOINT; i++) {
                boolean acts = round % BUSY_EVERY == 0 || random.nextInt(CALM_SLOWDOWN) == 0;
                server.tick(acts ? pick(deeds) : () -> {});
                tethers.pickUpLeads();
                if (i % 20 == 0) {
                    server.guests().stream().filter(Soak::isDriving).forEach(_ -> tally.add(Deed.SECOND_DRIVEN));
                    Cargo.watch(server.level, tally);
                }
            }
            if (server.guests().isEmpty()) {
                join();
            }
            server.checkpoint(round % 2 == 0);
            tethers.check();
        }
    }

    @Override
    public void close() {
        server.close();
    }

    private void join() {
        if (server.guests().size() < MAX_GUESTS) {
            Player guest = server.join();
            Hovering.moveEye(guest, somewhere(EDGE));
            guest.onServer().wantedViewDistance = random.nextInt(2, 6);
        }
    }

    private void leave(Player guest) {
        server.leave(guest);
        tally.add(Deed.LEFT);
    }

    /** One who does not have the group yet walks up to it instead. */
    private void click(Predicate<ServerGroup> wanted, Consumer<Player> button) {
        onFoot(guest -> anyOf(groups().stream().filter(wanted).toList(), group -> {
            Hovering.moveEye(guest, group.bounds().centre());
            if (Hovering.aimAt(guest, group, anyBlock(group))) {
                button.accept(guest);
            }
        }));
    }

    private static void punch(Player guest, ServerGroup group, Pos fire) {
        if (Hovering.aimAt(guest, group, fire)) {
            Hovering.attack(guest);
        }
    }

    private void steer(Player guest) {
        guest.body().keys = pick(KEYS);
        guest.client().screen.shifts = random.nextInt(-1, 3);
    }

    private static boolean isDriving(Player guest) {
        VehicleStatus status =
                guest.onServer().mount() instanceof GroupEntity vehicle ? SoakServer.status(vehicle.group()) : null;
        return status != null
                && Math.abs(status.gauges().speed()) > 2
                && status.gauges().rpm() > 2000;
    }

    /** A heap with holes, which may cross the borders of bricks. */
    private void build() {
        if (sites.size() < MAX_SITES) {
            Pos from = Pos.containing(somewhere(EDGE - 10));
            Pos to = from.plus(new Pos(random.nextInt(1, 10), random.nextInt(3), random.nextInt(1, 3)));
            Boxes.cells(from, to).stream()
                    .filter(_ -> random.nextInt(5) > 0)
                    .forEach(position -> server.put(position, pick(MATERIALS).formatted(++containers)));
            sites.add(new Site(from, to));
        }
    }

    private void assemble() {
        Site site = sites.poll();
        if (site != null && server.console.commands().assemble(site.from(), withTorches(site)) > 0) {
            tally.add(Deed.ASSEMBLED);
        }
    }

    /** A site's upper corner, raised over another's torches that stand on it. Left behind, they would drop. */
    private Pos withTorches(Site site) {
        Pos over = site.to().beside(Side.UP);
        boolean bearsTorch = Boxes.cells(
                        new Pos(site.from().x(), over.y(), site.from().z()), over)
                .stream()
                .anyMatch(cell -> server.level.at(cell).startsWith("torch"));
        return bearsTorch ? withTorches(new Site(site.from(), over)) : site.to();
    }

    private void disassemble(ServerGroup group) {
        Map<Pos, String> before = server.level.snapshot();
        if (group.bounds().min().y() > SoakServer.POOL.minY() - 0.4
                && server.aimAt(group).disassemble() > 0) {
            List<Pos> landed = server.level.snapshot().entrySet().stream()
                    .filter(cell -> !cell.getValue().equals(before.get(cell.getKey())))
                    .map(Map.Entry::getKey)
                    .toList();
            sites.add(new Site(
                    landed.stream().reduce(Pos::min).orElseThrow(),
                    landed.stream().reduce(Pos::max).orElseThrow()));
            tally.add(Deed.DISASSEMBLED);
        }
    }

    private void car() {
        String body = pick(List.of("oak_planks", "stone"));
        server.console.position = somewhere(EDGE - 10);
        server.console.look = pick(Side.AROUND).step().corner();
        assertEquals(
                1,
                server.console
                        .commands()
                        .car(random.nextInt(4) == 0, server.level.states().parse(body)));
        server.ledger.add(body, 18);
    }

    private void fit(ServerGroup group) {
        Commands commands = server.aimAt(group);
        if (SoakServer.status(group) != null) {
            commands.removeVehicle();
        } else if (commands.vehicle(false) > 0) {
            tally.add(Deed.FITTED);
        }
    }

    private void explode(ServerGroup group) {
        Explosion explosion =
                new Explosion(server.level, group.pose().toWorld(anyBlock(group).centre()));
        explosion.sparesWorld = true;
        explosion.power = random.nextDouble(0.8, 2);
        explosion.detonate();
    }

    private void toss(ServerGroup group) {
        Vec3 way = new Vec3(random.nextGaussian(), 0.5, random.nextGaussian());
        group.body().setVelocity(way.times(12), way);
    }

    private void launch(ServerGroup group) {
        Vec3 overPool = new Vec3(random.nextDouble(16, 28), GROUND + 3, random.nextDouble(16, 28));
        group.teleport(new Pose(
                group.pose().origin().plus(overPool.minus(group.bounds().centre())),
                group.pose().rotation()));
        group.body().setVelocity(Vec3.ZERO, Vec3.ZERO);
    }

    /** Keeps the debris down. */
    private void scrap() {
        List<ServerGroup> all = groups();
        all.stream()
                .sorted(Comparator.comparingInt(ServerGroup::blockCount))
                .limit(Math.max(0, all.size() - MAX_GROUPS))
                .forEach(group -> {
                    server.level.contents(group).values().forEach(block -> server.ledger.add(block, -1));
                    assertEquals(1, server.console.commands().clear(group.id()));
                });
    }

    private void often(int inThousand, Runnable deed) {
        deeds.addAll(Collections.nCopies(inThousand, deed));
    }

    private void onFoot(Consumer<Player> deed) {
        anyOf(
                server.guests().stream()
                        .filter(guest -> guest.onServer().mount() == null)
                        .toList(),
                deed);
    }

    private List<ServerGroup> groups() {
        return server.level.groups().all().stream()
                .filter(group -> group.blockCount() > 0)
                .toList();
    }

    private void anyGroup(Consumer<ServerGroup> deed) {
        anyOf(groups(), deed);
    }

    private Pos anyBlock(ServerGroup group) {
        return pick(server.level.groups().server().blocks(group.id())).position();
    }

    private Vec3 somewhere(int range) {
        return new Vec3(random.nextDouble(-range, range), GROUND, random.nextDouble(-range, range));
    }

    private <T> void anyOf(List<T> choices, Consumer<T> deed) {
        if (!choices.isEmpty()) {
            deed.accept(pick(choices));
        }
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private record Site(Pos from, Pos to) {}
}
