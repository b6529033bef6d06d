package dev.zarith.core.server.mods;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Rotation;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.PhysicsFixture;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.standin.server.GroupEntity;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class DevicesTest extends PhysicsFixture {
    private static final Rotation ASKEW = Rotation.about(new Vec3(2 / 7.0, 3 / 7.0, 6 / 7.0), 0.9);
    private static final Pos END = at(6, 0, 0);
    private static final double TICK = 0.05;

    private Mod mod;

    @BeforeEach
    void install() {
        mod = new Mod(game);
    }

    @Test
    void aSplitMovesItAndABlastTakesIt() {
        ServerGroup beam = beam();
        List<ServerGroup> groups = new ArrayList<>();
        mod.reaction = (_, block) -> groups.add(block.group());
        beam.removeBlock(at(4, 0, 0));
        assertHeard("leave 6 0 0", "arrive 6 0 0");
        ServerGroup piece = level.groups().all().getLast();
        assertEquals(List.of(beam, piece), groups);
        assertEquals(2, piece.blockCount());

        blast(piece.pose().toWorld(new Vec3(7.1, 0.5, 0.5))).detonate();
        assertHeard("leave 6 0 0");
    }

    @Test
    void itHearsOfEditsLoadingTravelAndRemoval() {
        ServerGroup beam = beam();
        beam.setBlock(END, parse("dropper[triggered=true]"));
        assertHeard("false to true 6 0 0");
        beam.setBlock(END, parse("dropper[triggered=true]{gold}"));
        beam.setBlock(Pos.ZERO, parse("stone"));
        assertHeard();
        beam.setBlock(END, parse("stone"));
        beam.setBlock(Pos.ZERO, parse("dropper"));
        assertHeard("leave 6 0 0", "arrive 0 0 0");

        var saved = level.entities.unload(GroupEntity.of(beam));
        assertHeard("leave 0 0 0");
        GroupEntity back = (GroupEntity) level.entities.load(saved);
        assertHeard("arrive 0 0 0");

        GroupEntity there = back.travel(game.server().level("minecraft:the_nether"), new Vec3(0, 70, 0));
        assertHeard("leave 0 0 0", "arrive 0 0 0");
        there.discard();
        assertHeard("leave 0 0 0");

        beam();
        game.restart(() -> assertEquals(List.of("leave 6 0 0"), mod.takeHeard()));
        assertHeard("arrive 6 0 0");
    }

    @Test
    void anIdleDeviceCostsNoCallAndLetsItsGroupSleep() {
        ServerGroup beam = beam();
        settle();
        long withDevice = callsIn(20);
        beam.setBlock(END, parse("stone"));
        settle();
        assertEquals(callsIn(20), withDevice);
    }

    /** A box of a by b by c has the moment m (b² + c²) / 12 about the axis along a. */
    @Test
    void inertiaTorqueAndThrustAreThoseOfABox() {
        ServerGroup box = weightless(solid(Pos.ZERO, at(2, 1, 4), "dropper"));
        double mass = box.body().mass().kilograms();
        Vec3 moments = new Vec3(4 + 25, 9 + 25, 9 + 4).times(mass / 12);
        List<Vec3> axes = List.of(new Vec3(1, 0, 0), new Vec3(0, 1, 0), new Vec3(0, 0, 1));
        for (int column = 0; column < 3; column++) {
            Vec3 expected = ASKEW.apply(scaled(ASKEW.inverse().apply(axes.get(column)), moments));
            assertNear(expected, box.body().inertia().get(column), 1e-9);
        }
        Vec3 inverse = new Vec3(1 / moments.x(), 1 / moments.y(), 1 / moments.z());

        Vec3 torque = new Vec3(3e4, -5e4, 2e4);
        box.body().applyTorque(ASKEW.apply(torque.times(0.25)));
        box.body().applyTorque(ASKEW.apply(torque.times(0.75)));
        game.tick(2);
        assertNear(ASKEW.apply(scaled(torque, inverse)).times(TICK), spin(box), 0.01);
        assertEquals(0, velocity(box).length(), 1e-9);

        box.teleport(new Pose(box.pose().origin(), ASKEW));
        box.body().setVelocity(Vec3.ZERO, Vec3.ZERO);
        Vec3 force = new Vec3(1e4, 0, 4e4);
        mod.thrust = block -> block.position().equals(Pos.ZERO) ? force : Vec3.ZERO;
        game.tick(1);
        Vec3 lever = new Vec3(-1, -0.5, -2);
        assertNear(ASKEW.apply(force).times(TICK / mass), velocity(box), 0.01);
        assertNear(ASKEW.apply(scaled(lever.cross(force), inverse)).times(TICK), spin(box), 0.01);

        assertThrows(IllegalArgumentException.class, () -> box.body().applyTorque(new Vec3(Double.NaN, 0, 0)));
    }

    @Test
    void aDrivenOrPausedGroupStaysWhereItIs() {
        ServerGroup beam = beam();
        Pose pose = beam.pose();
        List<Pos> asked = new ArrayList<>();
        mod.thrust = block -> new Vec3(0, asked.add(block.position()) ? 1e6 : 0, 0);
        level.groups().simulation().setPaused(true);
        game.tick(3);
        assertEquals(List.of(), asked);
        level.groups().simulation().setPaused(false);
        beam.body().setSimulated(false);
        game.tick(2);
        assertEquals(List.of(END, END), asked);
        assertEquals(pose, beam.pose());
        assertThrows(IllegalStateException.class, () -> beam.body().applyTorque(new Vec3(0, 1, 0)));
    }

    @Test
    void aFaultyDeviceIsLoggedOnceAndTheOthersGoOn() {
        mod.reaction = (what, _) -> {
            throw new NoSuchMethodError("in " + what);
        };
        mod.thrust = block -> switch (block.position().x()) {
            case 0 -> throw new IllegalStateException("out of fuel");
            case 1 -> new Vec3(0, Double.NaN, 0);
            case 2 -> new Vec3(0, 0, 1e4);
            case 3 -> new Vec3(Double.NEGATIVE_INFINITY, 0, 0);
            default -> null;
        };
        List<String> log = Mod.errorsOf(() -> {
            ServerGroup row = weightless(solid(Pos.ZERO, at(4, 0, 0), "dropper"));
            row.body().setVelocity(Vec3.ZERO, Vec3.ZERO);
            game.tick(1);
            assertNear(ASKEW.apply(new Vec3(0, 0, 1e4 * TICK / row.body().mass().kilograms())), velocity(row), 0.01);
            game.tick(10);
            assertEquals(5, row.blockCount());
        });
        assertEquals(5, mod.takeHeard().size());
        List<String> causes =
                List.of("onArrive threw.*in arrive", "force threw.*out of fuel", "force was NaN.*", "force was null.*");
        assertEquals(causes.size(), log.size(), log::toString);
        for (String cause : causes) {
            assertTrue(log.stream().anyMatch(line -> line.matches("A mod's " + cause)), cause + " in " + log);
        }
        assertTrue(log.stream().allMatch(line -> line.contains("minecraft:dropper at")), log::toString);
    }

    @Test
    void hugeForcesAndTorquesStayWithinTheSpeedCap() {
        ServerGroup box = weightless(solid(Pos.ZERO, at(3, 3, 3), "dropper"));
        mod.thrust = block -> new Vec3(block.position().y() < 3 ? 1e150 : -1e150, 0, 0);
        for (int tick = 0; tick < 5; tick++) {
            Vec3 before = box.centreOfMass();
            box.body().applyTorque(new Vec3(Double.MAX_VALUE, Double.MAX_VALUE, 0));
            game.tick(1);
            assertTrue(box.centreOfMass().minus(before).length() <= 80 * TICK * 1.01);
            assertTrue(velocity(box).length() <= 80.001 && spin(box).length() <= 20.001);
        }
        assertEquals(0, level.groups().server().panics());
    }

    @Test
    void aDeviceMayEditOrEndItsGroup() {
        mod.reaction = (_, block) -> {
            if (block.group().isActive()) {
                block.group().removeBlock(block.position());
            }
        };
        ServerGroup beam = beam();
        assertHeard("leave 6 0 0");
        assertEquals(6, beam.blockCount());

        mod.reaction = (_, _) -> {};
        ServerGroup pair = weightless(solid(Pos.ZERO, at(1, 0, 0), "dropper"));
        assertHeard("arrive 0 0 0", "arrive 1 0 0");
        mod.thrust = block -> {
            block.group().active();
            block.group().discard();
            return new Vec3(1, 0, 0);
        };
        assertEquals(List.of(), Mod.errorsOf(() -> assertHeard("leave 0 0 0", "leave 1 0 0")));
        assertFalse(pair.isActive());
    }

    /** Seven blocks on the ground, the last a device, which has arrived. */
    private ServerGroup beam() {
        Map<Pos, String> blocks = solid(Pos.ZERO, END, "oak_planks");
        blocks.put(END, "dropper");
        ServerGroup beam = simulate(new Pose(new Vec3(0, GROUND, 0), heading(37)), blocks);
        game.tick(1);
        assertEquals(List.of("arrive 6 0 0"), mod.takeHeard());
        return beam;
    }

    private ServerGroup weightless(Map<Pos, String> blocks) {
        ServerGroup group = simulate(new Pose(new Vec3(0, 120, 0), ASKEW), blocks);
        group.body().setGravityScale(0);
        game.tick(2);
        return group;
    }

    private void assertHeard(String... events) {
        game.tick(4);
        assertEquals(List.of(events), mod.takeHeard());
    }

    private long callsIn(int ticks) {
        game.tick((int) (400 - game.ticks() % 200));
        long before = level.groups().server().nativeCalls();
        game.tick(ticks);
        return level.groups().server().nativeCalls() - before;
    }

    private static Vec3 spin(ServerGroup group) {
        return group.body().velocity().angular();
    }

    private static Vec3 scaled(Vec3 vector, Vec3 by) {
        return new Vec3(vector.x() * by.x(), vector.y() * by.y(), vector.z() * by.z());
    }

    private static void assertNear(Vec3 expected, Vec3 actual, double share) {
        assertEquals(0, actual.minus(expected).length(), share * expected.length(), actual + " is not " + expected);
    }
}
