package dev.zarith.core.client;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.block.Held;
import dev.zarith.core.bridge.Cubes;
import dev.zarith.core.bridge.frame.WheelBlocks;
import dev.zarith.core.bridge.generated.ServerCalls.Intent;
import dev.zarith.core.bridge.generated.TrackingCalls.Passenger;
import dev.zarith.core.bridge.generated.VehiclesCalls.Plan;
import dev.zarith.core.client.port.DrivingPort;
import dev.zarith.core.client.port.DrivingPort.DriveKey;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Rotation;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DrivingTest extends Game {
    private static final int VEHICLE_INPUT = 7;
    private static final Vec3 SEAT = new Vec3(0.5, 1, 0.5);

    private final FakeDriver driver = new FakeDriver();

    @BeforeEach
    void build() {
        spawn(stone(1));
        fit(Map.of("manual", 1.0));
    }

    @Test
    void keysAreSentOnlyWhenTheyChange() {
        driver.shifts = 3;
        hold(2, DriveKey.FORWARD);
        sitDown();
        hold(5, DriveKey.FORWARD);
        hold(5, DriveKey.FORWARD, DriveKey.BACKWARD, DriveKey.LEFT, DriveKey.JUMP, DriveKey.SPRINT);
        driver.shifts = -1;
        hold(5, DriveKey.BACKWARD, DriveKey.RIGHT);
        driver.seatedGroup = DrivingPort.NO_GROUP;
        hold(5, DriveKey.BACKWARD, DriveKey.RIGHT);
        sitDown();
        hold(5, DriveKey.BACKWARD, DriveKey.RIGHT);
        assertEquals(List.of("1.0 0.0 0 0.0 0", "0.0 -1.0 1 0.0 0", "-1.0 1.0 0 0.0 -1", "-1.0 1.0 0 0.0 0"), inputs());
    }

    @Test
    void aPausedGameReadsNoKeys() {
        sitDown();
        driver.keys = Set.of(DriveKey.FORWARD);
        sessions.startTick(level, true);
        session().drive(driver);
        sessions.endTick(level);
        assertEquals(List.of(), inputs());
        hold(1, DriveKey.FORWARD);
        assertEquals(List.of("1.0 0.0 0 0.0 0"), inputs());
    }

    @Test
    void inAHoveringVehicleJumpClimbsAndSprintSinks() {
        fit(Map.of("hover speed", 4.0));
        sitDown();
        hold(2);
        hold(2, DriveKey.JUMP);
        hold(2, DriveKey.SPRINT);
        assertEquals(List.of("0.0 0.0 0 0.0 0", "0.0 0.0 0 1.0 0", "0.0 0.0 0 -1.0 0"), inputs());
    }

    @Test
    void theDashboardWaitsForTheGamesHintThenShowsTheGaugesUntilTheDriverLeaves() {
        sitDown();
        hold(40);
        assertEquals(List.of(), driver.dashboard);
        for (String gear : List.of("1", "N", "R")) {
            hold(10);
            assertEquals("0 km/h   Gear " + gear + "   0 rpm", driver.dashboard.getLast());
            driver.shifts = -1;
        }
        driver.dashboard.clear();
        driver.seatedGroup = DrivingPort.NO_GROUP;
        hold(10);
        assertEquals(List.of("cleared"), driver.dashboard);
    }

    @Test
    void theDashboardShowsAtOnceWhenItMoves() {
        sitDown();
        hold(5);
        // Game time 20; 12.34 m/s backward, 3,333 rpm, third gear; one wheel at rest.
        ByteBuffer wheels = ByteBuffer.allocate(23).order(ByteOrder.LITTLE_ENDIAN);
        wheels.put(new byte[] {8, (byte) 0xE8, 7})
                .putLong(20)
                .putShort((short) -1234)
                .putShort((short) 3333);
        sessions.receive(level, wheels.put(new byte[] {3, 1}).array());
        hold(20);
        assertEquals("44 km/h   Gear 3   3350 rpm", driver.dashboard.getLast());
    }

    @Test
    void theDriversViewTurnsWithTheVehicle() {
        sitDown();
        for (int degrees = 10; degrees <= 400; degrees += 10) {
            Rotation clockwise = Rotation.about(new Vec3(0, -1, 0), Math.toRadians(degrees));
            server.setPose(GROUP, new Pose(HOME.origin(), clockwise));
            hold(1);
        }
        hold(10);
        assertEquals(400, driver.yaw, 0.1);
    }

    @Test
    void wheelsAreDrawnAsTwoBlocksAboutTheHubUntilTheyAreTakenOff() {
        WheelBlocks wheels = session().driving().wheels(frame(), 0.5);
        assertEquals(List.of(2, Cubes.STONE), List.of(wheels.count(), wheels.state()));
        // Half a metre wide, 0.96 high and 0.62 long, about (1, -0.25, 0.5).
        float[] expected = {0.5f, 0, 0, 0, 0, 0.96f, 0, 0, 0, 0, 0.62f, 0, 0.75f, -0.73f, 0.19f, 1};
        assertArrayEquals(expected, wheels.matrix(0, new float[16]), 1e-5f);
        server.vehicles().set(GROUP, null);
        tick();
        assertNull(session().driving().wheels(frame(), 0.5));
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
        on foot,    NOTHING, Use
        on foot,    OTHER,   Use
        on foot,    BLOCK,   Place
        sneaking,   NOTHING, ''
        at a wheel, NOTHING, ''
        """)
    void aRightClickAsksForTheSeat(String condition, Held held, String heard) {
        player.mainHand = held;
        player.sneaking = condition.equals("sneaking");
        if (condition.equals("at a wheel")) {
            sitDown();
            hold(1);
        }
        lookDownAt(0.5, 0.5);
        assertTrue(session().using().press());
        tick();
        assertEquals(
                heard,
                intents.stream().map(Intent::getClass).map(Class::getSimpleName).collect(Collectors.joining()));
    }

    private void fit(Map<String, Double> settings) {
        Map<String, Double> wheel = Map.of("hub x", 1.0, "hub y", -0.25, "hub z", 0.5, "radius", 0.5);
        server.vehicles().set(GROUP, new Plan(SEAT, Side.SOUTH, Cubes.STONE, settings, List.of(wheel)));
        tick();
    }

    private void sitDown() {
        server.tracking().setPassengers(GROUP, List.of(new Passenger(PLAYER, SEAT)));
        driver.seatedGroup = GROUP;
    }

    private void hold(int ticks, DriveKey... down) {
        driver.keys = Set.of(down);
        for (int i = 0; i < ticks; i++) {
            serverTick();
            sessions.startTick(level, false);
            session().drive(driver);
            sessions.endTick(level);
        }
    }

    /** Accelerate, right, handbrake, lift and shifts of each input sent. */
    private List<String> inputs() {
        return sent.stream()
                .filter(payload -> payload[0] == VEHICLE_INPUT)
                .map(payload -> ByteBuffer.wrap(payload, 3, 14).order(ByteOrder.LITTLE_ENDIAN))
                .map(in -> in.getFloat() + " " + in.getFloat() + " " + in.get() + " " + in.getFloat() + " " + in.get())
                .toList();
    }
}
