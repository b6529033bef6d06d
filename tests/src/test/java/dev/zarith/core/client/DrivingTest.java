package dev.zarith.core.client;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.bridge.frame.WheelBlocks;
import dev.zarith.core.bridge.generated.VehiclesCalls.Plan;
import dev.zarith.core.bytes.ByteWriter;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Rotation;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;
import dev.zarith.standin.entity.Key;
import dev.zarith.standin.server.GroupEntity;
import dev.zarith.standin.server.Mob;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DrivingTest extends ClientFixture {
    private static final int VEHICLE_INPUT = 7;
    private static final Vec3 SEAT = new Vec3(0.5, 1, 0.5);

    @BeforeEach
    void build() {
        spawn(stone(1));
        fit(Map.of("manual", 1.0));
    }

    @Test
    void keysAreSentOnlyWhenTheyChange() {
        screen.shifts = 3;
        hold(2, Key.FORWARD);
        sitDown();
        hold(5, Key.FORWARD);
        hold(5, Key.FORWARD, Key.BACK, Key.LEFT, Key.JUMP, Key.SPRINT);
        screen.shifts = -1;
        hold(5, Key.BACK, Key.RIGHT);
        standUp();
        hold(5, Key.BACK, Key.RIGHT);
        sitDown();
        hold(5, Key.BACK, Key.RIGHT);
        assertEquals(List.of("1.0 0.0 0 0.0 0", "0.0 -1.0 1 0.0 0", "-1.0 1.0 0 0.0 -1", "-1.0 1.0 0 0.0 0"), inputs());
    }

    @Test
    void aPausedGameReadsNoKeys() {
        sitDown();
        client.isPaused = true;
        hold(1, Key.FORWARD);
        client.isPaused = false;
        assertEquals(List.of(), inputs());
        hold(1, Key.FORWARD);
        assertEquals(List.of("1.0 0.0 0 0.0 0"), inputs());
    }

    @Test
    void inAHoveringVehicleJumpClimbsAndSprintSinks() {
        fit(Map.of("hover speed", 4.0));
        sitDown();
        hold(2);
        hold(2, Key.JUMP);
        hold(2, Key.SPRINT);
        assertEquals(List.of("0.0 0.0 0 0.0 0", "0.0 0.0 0 1.0 0", "0.0 0.0 0 -1.0 0"), inputs());
    }

    @Test
    void theDashboardWaitsForTheGamesHintThenShowsTheGaugesUntilTheDriverLeaves() {
        sitDown();
        hold(40);
        assertEquals(List.of(), screen.dashboard);
        for (String gear : List.of("1", "N", "R")) {
            hold(10);
            assertEquals("0 km/h   Gear " + gear + "   0 rpm", screen.dashboard.getLast());
            screen.shifts = -1;
        }
        screen.dashboard.clear();
        standUp();
        hold(10);
        assertEquals(List.of("cleared"), screen.dashboard);
    }

    @Test
    void theDashboardShowsAtOnceWhenItMoves() {
        sitDown();
        hold(5);
        // Game time 20; 12.34 m/s backward, 3,333 rpm, third gear; one wheel at rest.
        client.payload(new ByteWriter()
                .u8(8)
                .varint(ship.id())
                .i64(20)
                .u16(-1234 & 0xffff)
                .u16(3333)
                .u8(3)
                .u8(1)
                .bytes(new byte[6])
                .toArray());
        hold(20);
        assertEquals("44 km/h   Gear 3   3350 rpm", screen.dashboard.getLast());
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void theViewOfEachPassengerTurnsWithTheVehicle(boolean drives) {
        if (!drives) {
            game.level().add(new Mob(game.level()), HOME.origin()).ride(GroupEntity.of(ship));
            game.tick(1);
        }
        sitDown();
        for (int degrees = 10; degrees <= 400; degrees += 10) {
            Rotation clockwise = Rotation.about(new Vec3(0, -1, 0), Math.toRadians(degrees));
            ship.setPose(new Pose(HOME.origin(), clockwise));
            hold(1);
        }
        hold(10);
        assertEquals(400, player.body().yaw, 0.1);
        assertEquals(drives, !inputs().isEmpty());
    }

    @Test
    void wheelsAreDrawnAsTwoBlocksAboutTheHubUntilTheyAreTakenOff() {
        WheelBlocks wheels = session().driving().wheels(frame(), 0.5);
        assertEquals(List.of(2, state("stone")), List.of(wheels.count(), wheels.state()));
        // Half a metre wide, 0.96 high and 0.62 long, about (1, -0.25, 0.5).
        float[] expected = {0.5f, 0, 0, 0, 0, 0.96f, 0, 0, 0, 0, 0.62f, 0, 0.75f, -0.73f, 0.19f, 1};
        assertArrayEquals(expected, wheels.matrix(0, new float[16]), 1e-5f);
        server.vehicles().set(ship.id(), null);
        tick();
        assertNull(session().driving().wheels(frame(), 0.5));
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
        on foot,    air,     use main
        on foot,    stick,   use main
        on foot,    stone,   place main
        sneaking,   air,     ''
        at a wheel, air,     ''
        """)
    void aRightClickAsksForTheSeat(String condition, String held, String heard) {
        player.gear.hold(held);
        lookDownAt(0.5, 0.5);
        if (condition.equals("sneaking")) {
            player.keys(Key.SNEAK);
        }
        if (condition.equals("at a wheel")) {
            sitDown();
            hold(1);
        }
        client.startFrame(1);
        assertTrue(session().using().press());
        tick();
        assertEquals(heard, String.join("; ", requests()));
    }

    private void fit(Map<String, Double> settings) {
        Map<String, Double> wheel = Map.of("hub x", 1.0, "hub y", -0.25, "hub z", 0.5, "radius", 0.5);
        server.vehicles()
                .set(
                        ship.id(),
                        new Plan(SEAT, Side.SOUTH, state("stone"), settings, List.of(wheel), Map.of(), List.of()));
        tick();
    }

    private void sitDown() {
        player.onServer().ride(GroupEntity.of(ship));
        game.deliver();
    }

    private void standUp() {
        player.onServer().dismount();
        game.deliver();
    }

    private void hold(int ticks, Key... down) {
        player.keys(down);
        game.tick(ticks);
    }

    /** Accelerate, right, handbrake, lift and shifts of each input sent. */
    private List<String> inputs() {
        return sent.stream()
                .filter(payload -> payload[0] == VEHICLE_INPUT)
                .map(payload ->
                        ByteBuffer.wrap(payload, payload.length - 14, 14).order(ByteOrder.LITTLE_ENDIAN))
                .map(in -> in.getFloat() + " " + in.getFloat() + " " + in.get() + " " + in.getFloat() + " " + in.get())
                .toList();
    }
}
