package dev.zarith.core.server.mods;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.mods.ModBlockPort.Aboard;
import dev.zarith.scene.Scene;
import dev.zarith.scene.Scenes;
import dev.zarith.scene.Sea;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/**
 * The example's thruster, on a boat that Ann launches in survival mode. Its grid starts at -2 60 -4 of the world. The
 * hold is two blocks high and under the waterline, and the thruster is in the stern, with a lever on the deck above.
 */
class ThrusterTest {
    private static final Pos THRUSTER = new Pos(2, 2, 0);

    @RegisterExtension
    final Scenes scenes = new Scenes();

    private final List<Double> thrusts = new ArrayList<>();
    private Scene scene;
    private Mod mod;
    private ServerGroup boat;

    @BeforeEach
    void launch() {
        scene = scenes.play("world sea");
        mod = new Mod(scene.game());
        mod.thrust = this::thrust;
        scene.play("""
                /fill -2 60 -4 2 63 4 oak_planks
                /fill -1 61 -3 1 62 3 air
                /setblock 0 62 -4 dropper[facing=north]
                /setblock 0 64 -4 lever[face=floor]
                /setblock 0 64 1 lectern[facing=north]
                join Ann
                /tp 0.5 64 -1.5
                /give compass
                look 0.5 64.5 1.5
                use
                wait 10
                use
                wait 10
                /give air
                pin 1 37
                release 1
                stand 1 2.5 4.1 2.5
                wait 60
                """);
        boat = scene.group(1);
        assertEquals(List.of("arrive 2 2 0"), mod.takeHeard());
    }

    @Test
    void aLeverDrivesTheBoatAlongItsHeading() {
        Vec3 start = boat.centreOfMass();
        assertEquals(List.of(), thrusts);
        scene.play("look 1 2.5 4.1 0.5\nuse\nwait 100");
        assertEquals(List.of("false to true 2 2 0"), mod.takeHeard());
        assertEquals(List.of(60_000.0), thrusts.stream().distinct().toList());
        Vec3 way = boat.centreOfMass().minus(start);
        assertEquals(37, Math.toDegrees(Math.atan2(-way.x(), way.z())), 2);
        assertTrue(way.length() > 2, way::toString);
        assertEquals(1, scene.report().player("Ann").whole("aboard"));

        scene.play("save\ncrash\nwait 40");
        assertEquals("arrive 2 2 0", mod.takeHeard().getLast());
        assertTrue(scene.group(1).body().velocity().linear().length() > 0.5);

        scene.play("look 1 2.5 4.1 0.5\nuse\nwait 20");
        assertEquals(List.of("true to false 2 2 0"), mod.takeHeard());
        scene.play("wait 150");
        assertEquals(0, scene.group(1).body().velocity().linear().length(), 0.05);
    }

    @Test
    void itHearsOfPlacingMiningAndDocking() {
        scene.play("/give dropper\nlook 1 3.5 4 3.5\nuse\nwait 20");
        assertEquals(List.of("arrive 3 4 3"), mod.takeHeard());
        scene.game().player("Ann").gear.breakProgress = 0.5f;
        scene.play("look 1 3.5 4.5 3.5\nmine\nwait 5");
        assertEquals(List.of("leave 3 4 3"), mod.takeHeard());
        scene.play("/give compass\nkeys sneak\nwait 10\nlook 1 2.5 4.5 5.5\nuse\nwait 10");
        assertEquals(List.of(), scene.report().groups());
        assertEquals(List.of("leave 2 2 0"), mod.takeHeard());
    }

    @Test
    void theHoldIsDryUntilItFloods() {
        Waters waters = new Waters(boat);
        Vec3 hold = new Vec3(2.5, 1.3, 4.5);
        Vec3 beside = boat.pose().toWorld(new Vec3(-0.5, 1.3, 4.5));
        assertTrue(boat.pose().toWorld(hold).y() < Sea.SURFACE - 1);
        assertFalse(waters.covers(boat.pose().toWorld(hold)));
        assertTrue(waters.covers(beside));
        assertTrue(waters.covers(new Vec3(beside.x(), Sea.SURFACE - 0.01, beside.z())));
        assertFalse(waters.covers(new Vec3(beside.x(), Sea.SURFACE + 0.01, beside.z())));
        assertTrue(waters.covers(new Vec3(beside.x(), 60.95, beside.z())));
        assertThrows(IllegalArgumentException.class, () -> waters.covers(new Vec3(0, Double.NaN, 0)));

        ServerGroup cargo = scene.game().level().spawn(boat.pose(), Map.of(new Pos(2, 1, 6), "poppy"));
        assertFalse(new Waters(cargo).covers(boat.pose().toWorld(hold)), "another group's hold");
        cargo.discard();

        boat.setBlock(new Pos(4, 4, 4), scene.game().setup.states.parse("oak_slab[waterlogged=true]"));
        assertTrue(waters.covers(boat.pose().toWorld(new Vec3(4.5, 4.7, 4.5))), "its own water");
        boat.setBlock(new Pos(4, 4, 4), scene.game().setup.states.parse("water[level=4]"));
        assertTrue(waters.covers(boat.pose().toWorld(new Vec3(4.5, 4.4, 4.5))));
        assertFalse(waters.covers(boat.pose().toWorld(new Vec3(4.5, 4.5, 4.5))), "it is four ninths deep");
        boat.removeBlock(new Pos(4, 4, 4));

        boat.removeBlock(new Pos(0, 1, 4));
        scene.play("wait 200");
        assertTrue(waters.covers(boat.pose().toWorld(hold)));
    }

    @Test
    void theClientReadsTheBlocksThatTheServerHas() {
        var session = scene.game().player("Ann").client().session();
        assertEquals(5 * 4 * 9 - 3 * 2 * 7 + 2, session.positions(boat.id()).size());
        for (Pos position : session.positions(boat.id())) {
            assertEquals(boat.block(position).state(), session.stateAt(boat.id(), position));
        }
        Pos nozzle = THRUSTER.beside(Side.NORTH);
        assertEquals(null, session.stateAt(boat.id(), nozzle));
        boat.setBlock(nozzle, scene.game().setup.states.parse("oak_log"));
        boat.removeBlock(THRUSTER.beside(Side.EAST));
        scene.play("wait 3");
        assertEquals(scene.game().setup.states.number("oak_log"), session.stateAt(boat.id(), nozzle));
        assertEquals(null, session.stateAt(boat.id(), THRUSTER.beside(Side.EAST)));
        assertEquals(null, session.stateAt(boat.id(), new Pos(Integer.MAX_VALUE, Integer.MIN_VALUE, 0)));
        assertEquals(List.of(), session.positions(boat.id() + 1000));
    }

    private Vec3 thrust(Aboard block) {
        Side exhaust = block.group().host().states().facing(block.state());
        Pos nozzle = block.position().beside(exhaust);
        if (!mod.stateOf(block).is("triggered", "true") || block.group().block(nozzle) != null) {
            return Vec3.ZERO;
        }
        thrusts.add(new Waters(block.group()).covers(block.group().pose().centreOf(nozzle)) ? 60_000.0 : 20_000.0);
        return exhaust.step().corner().times(-thrusts.getLast());
    }
}
