package dev.zarith.core.server.furniture;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.bridge.generated.TrackingCalls.Passenger;
import dev.zarith.core.bridge.generated.VehiclesCalls.Plan;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.assembly.Disassembly;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.players.Guard;
import dev.zarith.core.server.vehicle.ServerVehicle;
import dev.zarith.core.text.Refusal;
import dev.zarith.standin.Player;
import dev.zarith.standin.entity.Key;
import dev.zarith.standin.server.Level;
import dev.zarith.standin.server.Mob;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SleepingTest extends BedFixture {
    private static final Vec3 PILLOW = new Vec3(0.5, 0.6875, 1.5);

    private ServerGroup ship;

    @BeforeEach
    void boardAtNight() {
        ship = launch(BED);
        board(ann, NEAR);
        level().beds.isNight = true;
    }

    @Test
    void underWayTheNightPassesAndTheSleeperStaysInBedAndWakesBesideIt() {
        step = new Vec3(0.5, 0, 0.1);
        turn = 0.02;
        game.tick(20);
        click(ann, FOOT);
        assertEquals(List.of("spawn_set"), ann.onServer().chat);
        assertEquals(
                ship.block(HEAD).state(),
                ann.client()
                        .session()
                        .fittings()
                        .stateAtSeat(ship.id(), ann.body().id()));
        for (int tick = 0; tick < 85; tick++) {
            game.tick(1);
            assertTrue(ann.onServer().isSleeping && level().beds.isNight);
            assertNear(PILLOW, spot(ann, ship), 0.01);
        }
        game.tick(40);
        assertFalse(level().beds.isNight || ann.onServer().isSleeping);
        assertNull(ann.onServer().mount());
        assertNear(BEDSIDE, spot(ann, ship), 0.1);
        assertEquals(0, ann.onServer().connection.rubberBands);
    }

    @Test
    void oneWhoLeavesTheBedGetsUpWhereThereIsRoomAndNoHarm() {
        ship.setBlock(new Pos(-1, 1, 1), level().states().parse(PLANKS));
        ship.setBlock(new Pos(-1, -1, 0), level().states().parse("magma_block"));
        ship.removeBlock(new Pos(-1, -1, -1));
        ship.setBlock(new Pos(0, 0, -1), level().states().parse("oak_slab"));
        click(ann, HEAD);
        ann.onServer().rest.wake(false);
        game.tick(20);
        assertNear(new Vec3(0.5, 0.5, -0.5), spot(ann, ship), 0.1);
        assertTrue(level().beds.isNight);
    }

    @Test
    void theGamesReasonsKeepAPlayerUp() {
        level().beds.isNight = false;
        assertEquals(List.of("spawn_set", "no_sleep"), refusals(ann));
        assertEquals(List.of("no_sleep"), refusals(ann));
        level().beds.isNight = true;

        Mob zombie = level().add(new Mob(level()), ship.pose().toWorld(new Vec3(4, 0, 4)));
        zombie.isStill = true;
        assertEquals(List.of("not_safe"), refusals(ann));
        level().entities.remove(zombie, true);

        ship.setBlock(new Pos(0, 1, 1), level().states().parse(PLANKS));
        assertEquals(List.of("obstructed"), refusals(ann));
        ship.setBlock(new Pos(0, 1, 1), level().states().parse("glass"));

        Player bob = joinAt("Bob", new Vec3(3.9, 0, 0.5));
        assertEquals(List.of("too_far"), refusals(bob));
        game.setup.claims.claim("Ann", new Pos(0, 0, -50), new Pos(90, 200, 50));
        assertEquals(List.of(), refusals(bob));

        click(ann, FOOT);
        assertTrue(ann.onServer().isSleeping);
        game.setup.claims.allowsBreak = (_, _) -> true;
        assertEquals(List.of("occupied"), refusals(bob));
        game.tick(120);
        assertTrue(level().beds.isNight, "Bob is awake");
    }

    @Test
    void otherModsMayForbidTheRespawnPointAndTheSleep() {
        Pos head = Pos.containing(BERTH.toWorld(HEAD.centre()));
        level().beds.allowsSpawn = place -> !place.equals(head);
        level().beds.allowsSleep = place -> !place.equals(head);
        assertEquals(List.of(), refusals(ann));
        assertNull(ann.onServer().rest.point);
        level().beds.allowsSpawn = _ -> true;
        assertEquals(List.of("spawn_set"), refusals(ann));
        assertNull(ann.onServer().mount());
    }

    @Test
    void aVehicleWithoutAHelmIsDrivenFromItsSeatAndNotFromABed() {
        Player bob = joinAt("Bob", new Vec3(-2.5, 0, 0.5));
        Vec3 seat = new Vec3(-2.5, 0.5, 2.5);
        int wheels = level().states().number("coal_block");
        ServerVehicle car = new ServerVehicle(ship);
        car.fit(new Plan(seat, Side.SOUTH, wheels, Map.of(), null, Map.of(), List.of()));
        ship.body().setGravityScale(0);
        click(ann, HEAD);
        ann.keys(Key.RIGHT);
        game.tick(15);
        assertTrue(ann.onServer().isSleeping);
        assertNull(Guard.driverOf(level().groups(), ship));
        assertEquals(0, car.status().gauges().gear());
        assertEquals(0, car.status().gauges().steering());
        ann.keys();

        click(bob, new Pos(-3, -1, 1));
        bob.keys(Key.RIGHT);
        game.tick(15);
        assertTrue(ann.onServer().isSleeping);
        assertEquals(
                new Passenger(bob.onServer().id(), seat),
                ship.entity().passengers().getLast());
        assertEquals(bob.onServer().id(), Guard.driverOf(level().groups(), ship).id());
        assertTrue(Math.abs(car.status().gauges().steering()) > 0.05);
    }

    @Test
    void aLockedShipsBedIsForItsCrew() {
        lock();
        refusals(ann);
        assertNull(ann.onServer().rest.point);
        ship.membership().title().setCrew(List.of(ann.onServer().uuid()));
        click(ann, FOOT);
        assertTrue(ann.onServer().isSleeping);
    }

    @Test
    void aSleeperWhoseBedIsBrokenStandsOnTheDeck() {
        step = new Vec3(0.4, 0, 0);
        game.tick(20);
        click(ann, HEAD);
        ship.removeBlock(HEAD);
        game.tick(20);
        assertFalse(ann.onServer().isSleeping);
        assertNear(BEDSIDE, spot(ann, ship), 0.1);
    }

    @Test
    void aSleeperWhoIsTeleportedIsNotFetchedBack() {
        click(ann, HEAD);
        ann.teleport(new Vec3(10.5, 64, 10.5));
        game.tick(20);
        assertFalse(ann.onServer().isSleeping);
        assertNear(new Vec3(10.5, 64, 10.5), ann.body().feet(), 0.01);
    }

    @Test
    void dockingWakesASleeperAtTheirBed() throws Refusal {
        click(ann, HEAD);
        new Disassembly(level().groups()).run(ship, null);
        game.tick(30);
        assertFalse(ann.onServer().isSleeping);
        String below = level().at(Pos.containing(ann.body().feet()));
        assertTrue(below.startsWith("red_bed"), below);
    }

    @Test
    void inTheNetherABedExplodes() {
        Level nether = game.server().level("minecraft:the_nether");
        ann.onServer().teleportTo(nether, BERTH.toWorld(NEAR));
        Map<Pos, String> blocks = new HashMap<>(BED);
        blocks.putAll(Map.of(new Pos(0, -1, 0), "obsidian", new Pos(1, 0, 0), "glass"));
        ServerGroup raft = nether.spawn(BERTH, blocks);
        game.tick(3);
        assertTrue(nether.groups().beds().use(ann.onServer().port(), raft, FOOT));
        assertEquals(Map.of(new Pos(0, -1, 0), "obsidian"), nether.contents(raft));
    }

    /** What a click on the foot tells them. */
    private List<String> refusals(Player player) {
        player.onServer().chat.clear();
        game.tick(5);
        click(player, FOOT);
        assertFalse(player.onServer().isSleeping);
        return List.copyOf(player.onServer().chat);
    }
}
