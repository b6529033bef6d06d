package dev.zarith.core.server.vehicle;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.bridge.generated.TrackingCalls.Passenger;
import dev.zarith.core.bridge.generated.VehiclesCalls.Plan;
import dev.zarith.core.bridge.generated.client.DrivingCalls.Controls;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.PhysicsFixture;
import dev.zarith.core.server.Puppet;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.text.Text;
import dev.zarith.standin.block.BlockStates;
import dev.zarith.standin.entity.Boxes;
import dev.zarith.standin.server.GroupEntity;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class VehicleTest extends PhysicsFixture {
    private static final Pos FLOOR = at(1, 0, 2);

    @BeforeEach
    void stand() {
        player.moveEye(new Vec3(0.5, GROUND + 1.62, 0.5));
    }

    @ParameterizedTest
    @EnumSource(
            value = Side.class,
            names = {"NORTH", "EAST", "SOUTH", "WEST"})
    void aCarAppearsAheadOnItsWheelsAndDrivesTheWayTheSenderLooked(Side way) {
        Vec3 ahead = way.step().corner();
        player.look(ahead);
        ServerGroup car = car();
        Vec3 start = car.bounds().centre();
        assertEquals(5, start.minus(player.entity.eye()).dot(ahead), 0.05);
        assertEquals(GROUND + 0.75, bottom(car), 0.02);
        assertEquals(player.entity.uuid(), car.body().owner());

        sit(player, car);
        drive(player, car, 1, 0, 15);
        Vec3 moved = car.bounds().centre().minus(start);
        assertTrue(moved.dot(ahead) > 1.5 && moved.cross(ahead).length() < 0.1, moved.toString());
    }

    @Test
    void aManualCarOfAnotherBlockShifts() {
        assertEquals(1, player.commands().car(true, parse("stone")));
        ServerGroup car = only();
        assertEquals(
                Collections.nCopies(18, "stone"),
                List.copyOf(level.contents(car).values()));
        settle();
        sit(player, car);
        drive(player, car, 1, -2, 10);
        assertEquals(-1, new ServerVehicle(car).status().gauges().gear());
        assertTrue(velocity(car).z() < -2, velocity(car).toString());
    }

    @Test
    void aCarThatCannotBeIsRefused() {
        assertRefused("no solid block", () -> player.commands().car(false, parse("torch")));
        assertRefused(
                Text.NOT_A_BLOCK.with().toString(), () -> player.commands().car(false, parse("air")));
        claims.allowsBreak = (_, _) -> false;
        assertRefused("", () -> player.commands().car(false, null));
    }

    @ParameterizedTest
    @ValueSource(strings = {"sneaks", "is a spectator", "is kept out", "is far", "comes second", "has a plain group"})
    void noSeatForOneWho(String condition) {
        ServerGroup car = car();
        switch (condition) {
            case "sneaks" -> player.sneak();
            case "is a spectator" -> player.become("spectator");
            case "is kept out" -> {
                // No claim keeps an owner out.
                car.body().setOwner(null);
                claims.allowsBreak = (_, _) -> false;
            }
            case "comes second" -> statue(car.entity().position()).ride(GroupEntity.of(car));
            case "has a plain group" -> new ServerVehicle(car).remove();
            default -> player.moveEye(player.entity.eye().minus(new Vec3(0, 0, 10)));
        }
        List<Passenger> before = GroupEntity.of(car).passengers();
        player.use(car, FLOOR);
        assertEquals(before, GroupEntity.of(car).passengers());
    }

    @Test
    void aDoorOfACarOpensInsteadOfSeating() {
        ServerGroup car = car();
        car.setBlock(at(0, 1, 2), parse("oak_trapdoor"));
        game.tick(1);
        player.use(car, at(0, 1, 2));
        assertEquals("oak_trapdoor[open=true]", describe(car.block(at(0, 1, 2))));
        assertEquals(List.of(), GroupEntity.of(car).passengers());
    }

    @Test
    void aBystandersInputDoesNothing() {
        ServerGroup car = car();
        Puppet bystander = join();
        bystander.moveEye(player.entity.eye());

        sit(player, car);
        drive(bystander, car, 1, 0, 10);
        assertEquals(0, velocity(car).length(), 0.01);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aCarParksAndStaysWhenItsDriverLeaves(boolean logsOut) {
        ServerGroup car = car();
        sit(player, car);
        drive(player, car, 1, 0, 10);
        if (logsOut) {
            player.leave();
        } else {
            GroupEntity.of(car).dismountAll();
        }
        settle();
        assertEquals(GROUND + 0.75, bottom(only()), 0.02);
        assertEquals(0, new ServerVehicle(car).status().gauges().rpm());
    }

    @Test
    void aCarSurvivesARestartWithItsWheelBlockUpgraded() {
        ServerGroup car = car();
        Vec3 place = car.entity().position();
        byte[] save = unload(car);
        startAnew();
        BlockStates newer = level.states();
        newer.dataVersion++;
        newer.renamed.put("minecraft:coal_block", "minecraft:tyre");

        car = load(place, save);
        game.tick(3);
        assertEquals("tyre", describe(player.client.wheels(car.id(), 0).state()));
        assertEquals(8, player.client.wheels(car.id(), 0).count());
        stand();
        sit(player, car);
        drive(player, car, 1, 0, 10);
        assertTrue(velocity(car).z() > 2);
    }

    @Test
    void anAssembledBuildGetsWheelsAndGoesBackWhereItWas() {
        level.fill(at(2, 64, 0), at(6, 64, 2), "oak_planks");
        level.put(at(3, 65, 1), "oak_slab");
        Map<Pos, String> world = level.snapshot();
        player.commands().assemble(at(2, 64, 0), at(6, 65, 2));
        ServerGroup cart = only();
        player.moveEye(new Vec3(2.5, 67.5, 1.5));
        player.look(new Vec3(1, -2, 0).times(1 / Math.sqrt(5)));
        assertEquals(1, player.commands().vehicle(false));
        // On the slab, which is 0.5 high.
        assertEquals(
                0,
                cart.pose()
                        .toWorld(cart.seating().defaultSeat())
                        .minus(new Vec3(3.5, 65.5, 1.5))
                        .length(),
                1e-6);
        settle();
        assertEquals(GROUND + 0.75, bottom(cart), 0.03);

        assertEquals(16, player.aimAt(cart).disassemble());
        assertTrue(player.chat.get(player.chat.size() - 2).contains("Took the seat and wheels off"));
        assertEquals(world, level.snapshot());
    }

    @Test
    void theFrontIsTheWayTheSenderLooksInATurnedGroup() {
        ServerGroup cart =
                simulate(new Pose(new Vec3(2, GROUND, -2), heading(90)), solid(Pos.ZERO, at(3, 0, 3), "oak_planks"));
        player.moveEye(new Vec3(1.5, 66, 0.5));
        player.look(new Vec3(-0.8, -0.6, 0));
        assertEquals(1, player.commands().vehicle(false));
        settle();
        sit(player, cart);
        drive(player, cart, 1, 0, 10);
        assertTrue(velocity(cart).x() < -2, velocity(cart).toString());
    }

    @Test
    void onlyItsOwnerChangesAVehicleAndRemovingItLetsTheDriverOff() {
        ServerGroup car = car();
        Puppet owner = player;
        player = join();
        assertRefused("belongs to another player", () -> player.aimAt(car).vehicle(true));
        assertRefused("belongs to another player", () -> player.aimAt(car).removeVehicle());

        player = owner;
        sit(player, car);
        assertEquals(1, player.aimAt(car).removeVehicle());
        assertEquals(List.of(), GroupEntity.of(car).passengers());
        assertRefused("has no seat or wheels", () -> player.aimAt(car).removeVehicle());
        settle();
        assertFalse(player.client.view(car.id(), 0).isVehicle());
    }

    @Test
    void aDriverWhoseSeatBreaksOffIsLetOffAndCanDriveThatPart() {
        ServerGroup train = level.spawn(Pose.at(0, GROUND + 0.75, -2), solid(Pos.ZERO, at(2, 0, 10), "oak_planks"));
        Vec3 seat = new Vec3(1.5, 1, 2.5);
        new ServerVehicle(train)
                .fit(new Plan(seat, Side.NORTH, level.states().number("stone"), Map.of(), null, Map.of(), List.of()));
        sit(player, train);
        Boxes.cells(at(0, 0, 4), at(2, 0, 4)).forEach(train::removeBlock);
        game.tick(2);
        assertEquals(List.of(), GroupEntity.of(train).passengers());
        assertNull(new ServerVehicle(train).seat());
        // The game lets nobody board for three seconds after standing up.
        game.tick(60);
        assertEquals(seat, sit(player, level.groups().all().getLast()));
    }

    @Test
    void aBadPlanIsRefusedByNameAndChangesNothing() {
        ServerGroup group = level.spawn(Pose.at(0, GROUND, 0), Map.of(Pos.ZERO, "stone"));
        Map<String, Plan> plans = Map.of(
                "torque: 2001 is not between 0 and 2000", plan(Map.of("torque", 2001.0), List.of()),
                "none called \"horn\"", plan(Map.of("horn", 1.0), List.of()),
                "NaN", plan(Map.of("grip", Double.NaN), List.of()),
                "over the limit of 85", plan(Map.of(), Collections.nCopies(86, Map.of())),
                "more than 8 blocks", plan(Map.of(), List.of(Map.of("hub x", 20.0))),
                "cannot face up or down", new Plan(null, Side.UP, 1, Map.of(), null, Map.of(), List.of()));
        plans.forEach((cause, plan) -> {
            String message = assertThrows(IllegalArgumentException.class, () -> new ServerVehicle(group).fit(plan))
                    .getMessage();
            assertTrue(message.contains(cause), message);
            assertNull(new ServerVehicle(group).status());
            assertFalse(group.body().isSimulated());
        });
    }

    private Plan plan(Map<String, Double> settings, List<Map<String, Double>> wheels) {
        return new Plan(null, Side.SOUTH, level.states().number("stone"), settings, wheels, Map.of(), List.of());
    }

    private ServerGroup car() {
        assertEquals(1, player.commands().car(false, null), player::said);
        settle();
        return only();
    }

    /** Returns the seat. */
    private Vec3 sit(Puppet driver, ServerGroup vehicle) {
        game.tick(1);
        driver.use(vehicle, FLOOR);
        game.tick(1);
        Passenger seated = GroupEntity.of(vehicle).passengers().getFirst();
        assertEquals(driver.entity.id(), seated.entity());
        return seated.seat();
    }

    private void drive(Puppet driver, ServerGroup vehicle, float accelerate, int shifts, int ticks) {
        driver.client.driving().drive(vehicle.id(), new Controls(accelerate, 0, false, 0), shifts);
        driver.upload();
        game.tick(ticks);
    }
}
