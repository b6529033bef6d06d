package dev.zarith.core.server.arrows;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.bridge.generated.ArrowsCalls.ArrowPose;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.LevelFixture;
import dev.zarith.core.server.Puppet;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.standin.server.Arrow;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A beam of seven planks along x, with an arrow in the north side of its last one. */
class ArrowsTest extends LevelFixture {
    private static final Vec3 SPOT = new Vec3(6.5, 70.5, -0.05);

    private final List<Puppet> viewers = new ArrayList<>();
    private ServerGroup beam;
    private Arrow arrow;

    @BeforeEach
    void shootTheBeam() {
        beam = level.spawn(Pose.at(0, 70, 0), solid(at(0, 0, 0), at(6, 0, 0), "oak_planks"));
        viewers.add(player);
        arrow = shoot(new Vec3(6.5, 70.5, -7), new Vec3(0, 0, 3));
        tick(4);
    }

    @Test
    void anArrowSticksAndTurnsWithItsGroupForEveryPlayer() {
        assertNear(SPOT, arrow.feet());
        int moves = arrow.moves;
        tick(30);
        assertEquals(moves, arrow.moves);

        beam.setPose(new Pose(new Vec3(0, 71, 0), heading(90)));
        tick(1);
        assertNear(new Vec3(0.05, 71.5, 6.5), arrow.feet());
        assertEquals(-90, arrow.yaw, 1e-3);
        Puppet latecomer = join();
        viewers.add(latecomer);
        tick(10);
        assertNear(arrow.feet(), pins(player).values().iterator().next().point());
        assertEquals(pins(player), pins(latecomer));
    }

    @Test
    void itFliesOffWithItsSpotWhenItsBlockGoes() {
        beam.setPose(Pose.at(0.5, 70, 0));
        tick(1);
        beam.removeBlock(at(6, 0, 0));
        tick(1);
        assertFalse(arrow.isInGround);
        assertNear(new Vec3(0.5, 0, 0), arrow.velocity);
        assertNull(arrow.stuck.save());
        assertNear(
                arrow.velocity,
                player.client.scenery().arrows(1).freed().values().iterator().next());
    }

    @Test
    void itFallsAtOnceWhenItsGroupIsDestroyed() {
        player.commands().clear();
        tick(1);
        assertFalse(arrow.isInGround);
        assertEquals(Map.of(), pins(player));
    }

    @ParameterizedTest
    @ValueSource(strings = {"picked up", "recalled", "teleported"})
    void anArrowThatLeavesByItselfIsLeftAlone(String how) {
        switch (how) {
            case "picked up" -> level.entities.remove(arrow, true);
            case "recalled" -> arrow.launch(Vec3.ZERO);
            default -> arrow.place(new Vec3(3, 80, 3));
        }
        Vec3 place = arrow.feet();
        beam.setPose(Pose.at(0, 60, 0));
        tick(2);
        assertEquals(place, arrow.feet());
        assertEquals(Map.of(), pins(player));
        assertFalse(arrow.stuck.holds());
    }

    @Test
    void itGoesWithThePieceThatSplitsOffAndIsSavedUnderThatPiece() {
        byte[] early = arrow.stuck.save();

        beam.body().setSimulated(true);
        beam.removeBlock(at(4, 0, 0));
        tick(2);
        ServerGroup piece = level.groups().all().getLast();
        assertEquals(2, piece.blockCount());
        assertFalse(Arrays.equals(early, arrow.stuck.save()));

        arrow = loadArrow(arrow.feet(), unloadArrow());
        piece.teleport(Pose.at(0, 75, 0));
        tick(10);
        assertNear(SPOT.plus(new Vec3(0, 5, 0)), arrow.feet());
        assertEquals(List.of(arrow.id()), List.copyOf(pins(player).keySet()));
    }

    /** Laid out from the manual's table, not by our writer. */
    @Test
    void aPinOfTheFirstFormatHoldsAndIsSavedBackTheSame() {
        byte[] pin = HexFormat.of()
                .parseHex("01" + "08070605040302011817161514131211" + "000020400000003f000000bd"
                        + "00000000000000000000803f" + "020000000000000000000000");
        ServerGroup other = level.spawn(Pose.at(0, 80, 0), solid(at(0, 0, 0), at(6, 0, 0), "stone"));
        load(other.entity().position(), unload(other), UUID.fromString("01020304-0506-0708-1112-131415161718"));
        Arrow loaded = loadArrow(new Vec3(2, 80, 0), pin);
        tick(2);
        assertNear(new Vec3(2.5, 80.5, -0.03125), loaded.feet());
        assertArrayEquals(pin, loaded.stuck.save());
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void itSurvivesARestartWhicheverLoadsFirst(boolean isArrowFirst) {
        UUID uuid = beam.entity().uuid();
        Vec3 home = beam.entity().position();
        game.close();
        byte[] group = beam.save();
        byte[] pin = unloadArrow();
        startAnew();
        viewers.set(0, player);
        // Another entity takes the id that the group had.
        level.spawn(Pose.at(0, 90, 0), solid(at(0, 0, 0), at(6, 0, 0), "stone"));

        Runnable loadArrow = () -> arrow = loadArrow(SPOT, pin);
        Runnable loadGroup = () -> beam = load(home, group, uuid);
        (isArrowFirst ? loadArrow : loadGroup).run();
        tick(StuckArrow.PATIENCE - 2);
        (isArrowFirst ? loadGroup : loadArrow).run();
        beam.setPose(Pose.at(0, 72, 0));
        tick(10);
        assertNear(SPOT.plus(new Vec3(0, 2, 0)), arrow.feet());
        assertNear(arrow.feet(), pins(player).values().iterator().next().point());
    }

    @Test
    void itWaitsForAnUnloadedGroupButNotForEver() {
        UUID uuid = beam.entity().uuid();
        Vec3 home = beam.entity().position();
        byte[] save = unload(beam);
        tick(StuckArrow.PATIENCE / 2);
        beam = load(home, save, uuid);
        tick(2);
        assertEquals(1, pins(player).size());

        unload(beam);
        tick(StuckArrow.PATIENCE);
        assertTrue(arrow.isInGround);
        assertNear(SPOT, arrow.feet());
        tick(1);
        assertFalse(arrow.isInGround);
    }

    @Test
    void itIsNotMovedIntoAnUnloadedChunkAndCatchesUpLater() {
        level.chunks.bar(1, -1);
        beam.teleport(Pose.at(11, 70, 0));
        tick(3);
        assertNear(SPOT, arrow.feet());
        level.chunks.admit(1, -1);
        tick(1);
        assertNear(SPOT.plus(new Vec3(11, 0, 0)), arrow.feet());
    }

    @Test
    void itFallsIfItsBlockWentWhileItWasUnloaded() {
        byte[] pin = unloadArrow();
        beam.removeBlock(at(6, 0, 0));
        tick(1);
        arrow = loadArrow(SPOT, pin);
        tick(1);
        assertFalse(arrow.isInGround);
    }

    @Test
    void anArrowWithADamagedPinFalls() {
        byte[] pin = unloadArrow();
        byte[] newer = pin.clone();
        newer[0] = 2;
        byte[] notANumber = pin.clone();
        Arrays.fill(notANumber, 17, 21, (byte) -1);
        byte[] headless = pin.clone();
        Arrays.fill(headless, 29, 41, (byte) 0);
        for (byte[] damaged : List.of(new byte[0], Arrays.copyOf(pin, 20), newer, notANumber, headless)) {
            arrow = loadArrow(SPOT, damaged);
            tick(1);
            assertFalse(arrow.isInGround);
        }
    }

    @Test
    void aFlightThatIsNoNumberHitsNothing() {
        assertNull(level.groups().arrows().strike(SPOT, new Vec3(Double.NaN, 0, 0), 5));
    }

    @Test
    void theBeamKeepsOffTheRainFromItsTwentiethStillTickUntilItMoves() {
        beam.setPose(Pose.at(0, 70, 1));
        tick(20);
        assertFalse(level.groups().isSheltered(at(3, 64, 1)));
        tick(1);
        assertTrue(level.groups().isSheltered(at(3, 64, 1)));
        assertFalse(level.groups().isSheltered(at(3, 71, 1)) || level.groups().isSheltered(at(3, 64, 0)));
        beam.setPose(Pose.at(0, 70.01, 1));
        tick(1);
        assertFalse(level.groups().isSheltered(at(3, 64, 1)));
    }

    /** Returns its pin. */
    private byte[] unloadArrow() {
        level.entities.unload(arrow);
        return arrow.stuck.save();
    }

    private Arrow loadArrow(Vec3 position, byte[] pin) {
        Arrow loaded = shoot(position, Vec3.ZERO);
        loaded.isInGround = true;
        loaded.stuck = StuckArrow.load(loaded, pin);
        return loaded;
    }

    private void tick(int ticks) {
        for (int i = 0; i < ticks; i++) {
            game.tick(1);
            viewers.forEach(viewer -> viewer.client.tick());
        }
    }

    private static Map<Integer, ArrowPose> pins(Puppet viewer) {
        return viewer.client.scenery().arrows(1).pinned();
    }

    private static void assertNear(Vec3 expected, Vec3 actual) {
        assertEquals(0, expected.minus(actual).length(), 1e-5, () -> actual + " is not " + expected);
    }
}
