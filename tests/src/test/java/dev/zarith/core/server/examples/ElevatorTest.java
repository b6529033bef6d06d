package dev.zarith.core.server.examples;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Rotation;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.LevelFixture;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.level.ModAccess;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ElevatorTest extends LevelFixture {
    private static final Vec3 UP = new Vec3(0, 1, 0);

    @ParameterizedTest
    @ValueSource(doubles = {0, 37})
    void theExampleRidesBetweenTheFloorAndASlabOverItsShaft(double degrees) {
        level.fill(at(-6, 63, -6), at(6, 63, 6), "stone");
        level.fill(at(-6, 72, -6), at(6, 72, 6), "oak_slab[type=top]");
        Map<Pos, String> cabin = new HashMap<>(solid(at(0, 0, 0), at(2, 0, 2), "iron_block"));
        cabin.putAll(solid(at(0, 3, 0), at(2, 3, 2), "iron_block"));
        ServerGroup lift = level.spawn(new Pose(new Vec3(0, 65, 0), heading(degrees)), cabin);
        List<Double> stops = new ArrayList<>();
        double step = -0.125;
        for (int tick = 0; tick < 90; tick++) {
            Pose next = moved(lift, UP.times(step));
            if (wouldHit(lift, next)) {
                stops.add(lift.pose().origin().y());
                step = -step;
            } else {
                lift.setPose(next);
            }
            game.tick(1);
        }
        assertEquals(List.of(64.0, 68.5, 64.0), stops);
    }

    @Test
    void theWallsOfATightShaftAreTouchedAndNotHit() {
        level.fill(at(-1, 60, -1), at(1, 80, 1), "stone");
        level.fill(at(0, 61, 0), at(0, 79, 0), "air");
        ServerGroup lift = cube(new Pose(new Vec3(1, 61, 0), heading(90)));
        assertFalse(wouldHit(lift, moved(lift, UP.times(18))));
        assertTrue(wouldHit(lift, moved(lift, UP.times(18.02))));
        assertTrue(wouldHit(lift, moved(lift, new Vec3(0.02, 1, 0))));
    }

    @Test
    void somethingThinIsHitOnTheWayAndAFenceAboveItsCell() {
        ServerGroup lift = level.spawn(Pose.at(0, 70, 0), Map.of(Pos.ZERO, "white_carpet"));
        level.put(at(0, 80, 0), "white_carpet");
        assertTrue(wouldHit(lift, moved(lift, UP.times(20.3))));
        level.put(at(0, 64, 0), "oak_fence");
        assertFalse(wouldHit(lift, Pose.at(0, 65.5, 0)));
        assertTrue(wouldHit(lift, Pose.at(0, 65.4, 0)));
    }

    @Test
    void aTurnedCubePassesACornerThatItsBoundsCover() {
        // A diamond whose side faces the corner (2, 2) of the stone, and is half a block from its own middle.
        level.put(at(2, 64, 2), "stone");
        Function<Double, Pose> away = gap -> {
            double middle = 2 - (0.5 + gap) / Math.sqrt(2);
            return new Pose(new Vec3(middle, 64, middle - Math.sqrt(0.5)), heading(45));
        };
        ServerGroup lift = cube(away.apply(2.0));
        assertFalse(wouldHit(lift, away.apply(0.01)));
        assertTrue(wouldHit(lift, away.apply(-0.02)));
    }

    @Test
    void aBeamThatTurnsHitsAPostBetweenItsTwoHeadings() {
        ServerGroup beam = level.spawn(Pose.at(0, 64, 0), solid(at(-6, 0, 0), at(5, 0, 0), "stone"));
        level.put(at(3, 64, 3), "stone");
        assertFalse(wouldHit(beam, new Pose(new Vec3(0, 64, 0), heading(-80))));
        assertTrue(wouldHit(beam, new Pose(new Vec3(0, 64, 0), heading(80))));
        assertFalse(wouldHit(beam, new Pose(new Vec3(0, 64, 0), heading(280))));
    }

    @Test
    void oneThatIsStuckMayLeaveButGoNoDeeper() {
        level.put(at(0, 63, 0), "stone");
        ServerGroup lift = cube(Pose.at(0, 63.7, 0));
        assertFalse(wouldHit(lift, moved(lift, UP.times(0.1))));
        assertTrue(wouldHit(lift, moved(lift, UP.times(-0.1))));
    }

    @Test
    void waterPlantsAndLeavesAreNoHitButAnUnloadedChunkIs() {
        level.put(at(1, 64, 0), "water");
        level.put(at(2, 64, 0), "oak_leaves");
        level.put(at(3, 64, 0), "torch");
        ServerGroup lift = cube(Pose.at(0, 64, 0));
        level.chunks.bar(1, 0);
        assertFalse(wouldHit(lift, Pose.at(15, 64, 0)));
        assertTrue(wouldHit(lift, Pose.at(15.1, 64, 0)));
    }

    @Test
    void aBadPoseIsRefusedAndAnEndedGroupHitsNothing() {
        level.put(at(0, 63, 0), "stone");
        ServerGroup lift = cube(Pose.at(0, 64, 0));
        for (Pose bad :
                List.of(Pose.at(0, Double.NaN, 0), Pose.at(0, 1e9, 0), new Pose(UP, new Rotation(0, 0, 0, 2)))) {
            assertThrows(IllegalArgumentException.class, () -> wouldHit(lift, bad));
        }
        lift.discard();
        assertFalse(wouldHit(lift, Pose.at(0, 63, 0)));
    }

    private ServerGroup cube(Pose pose) {
        return level.spawn(pose, Map.of(Pos.ZERO, "stone"));
    }

    private static Pose moved(ServerGroup group, Vec3 way) {
        return new Pose(group.pose().origin().plus(way), group.pose().rotation());
    }

    private static boolean wouldHit(ServerGroup group, Pose pose) {
        return new ModAccess(group, () -> true).wouldHitTerrain(pose);
    }
}
