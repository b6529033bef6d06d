package dev.zarith.core.server.living;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import dev.zarith.standin.block.Stack;
import dev.zarith.standin.server.Arrow;
import dev.zarith.standin.server.DroppedItem;
import dev.zarith.standin.server.Explosion;
import dev.zarith.standin.server.Mob;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class MachinesTest extends LivingFixture {
    static final String CLOCK = "3 0 3 observer[facing=south]\n3 0 4 observer\n3 0 2 redstone_lamp\n";

    @Test
    void aFurnaceSmeltsBetweenHoppersWithNobodyUsingIt() {
        launch("0 0 0 hopper[facing=east]\n1 0 0 chest\n0 1 0 furnace\n0 2 0 hopper\n1 1 0 hopper[facing=west]{coal}");
        stock(at(0, 2, 0), "2 raw_iron");
        game.tick(100);
        assertTrue(block(0, 1, 0).startsWith("furnace[lit=true]"));
        game.tick(330);
        assertEquals("chest{2 iron_ingot}", block(1, 0, 0));
        assertEquals(Map.of("minecraft:iron_ingot", 2L), Hoard.count(game));
    }

    @Test
    void aHopperTakesWhatLiesOnItAndNothingElse() {
        launch("0 -1 0 hopper");
        for (double x : new double[] {0.5, 2.5}) {
            level.add(new DroppedItem(level), ASKEW.toWorld(new Vec3(x, 0.2, 0.5))).stack = new Stack("diamond", 3);
        }
        game.tick(30);
        assertEquals("hopper{3 diamond}", block(0, -1, 0));
        assertEquals(List.of("3 diamond"), drops());
    }

    @Test
    void aPlateIsDownWhileAMobStandsOnIt() {
        launch("0 0 0 stone_pressure_plate\n1 0 0 redstone_lamp");
        Mob mob = statue(ASKEW.toWorld(new Vec3(-1.5, 0, 0.5)));
        game.tick(20);
        assertEquals("redstone_lamp", block(1, 0, 0));
        mob.place(ASKEW.toWorld(new Vec3(0.5, 0, 0.5)));
        game.tick(70);
        assertEquals("redstone_lamp[lit=true]", block(1, 0, 0));
        level.entities.remove(mob, true);
        game.tick(25);
        assertEquals("redstone_lamp", block(1, 0, 0));
    }

    @Test
    void aClockLeavesTheBodyAsleepAndRunsOnAfterARestart() {
        level.fill(at(-12, 63, -12), at(12, 63, 12), "stone");
        level.groups().simulation().setPaused(false);
        ship = level.spawn(Pose.at(0, 65, 0), build(CLOCK.replace("3 0 4 observer\n", "")));
        ship.body().setSimulated(true);
        standAt(player, 3.5, 0, 0.5);
        click(player, at(3, -1, 1));
        ship.setBlock(at(3, 0, 4), parse("observer"));
        game.tick(200);
        assertTicksWhileAsleep();
        game.restart();
        findShipAgain();
        level.groups().simulation().setPaused(false);
        game.tick(700);
        assertTicksWhileAsleep();
    }

    @Test
    void aPressedButtonComesUpAfterItsChunkWasAway() {
        launch("0 0 0 stone_button[face=floor]");
        click(player, Pos.ZERO);
        game.tick(5);
        ship = reload(ship);
        awaitLive();
        game.tick(12);
        assertEquals("stone_button[face=floor,powered=true]", block(0, 0, 0));
        game.tick(3);
        assertEquals("stone_button[face=floor]", block(0, 0, 0));
    }

    /** The wall hangs on the piston alone. */
    @Test
    void aPistonPushesAndPullsWithoutCuttingTheShip() {
        level.fill(at(-12, 63, -12), at(12, 63, 12), "stone");
        level.groups().simulation().setPaused(false);
        Map<Pos, String> blocks =
                build("0 0 0 stone\n0 1 0 stone\n0 2 0 sticky_piston[facing=east]\n1 2 0 glass\n0 1 -1 lever");
        ship = level.spawn(Pose.at(0, 65, 0), blocks);
        ship.body().setSimulated(true);
        standAt(player, 0.5, 0, -2.5);
        click(player, at(0, 1, -1));
        game.tick(10);
        assertEquals(List.of("piston_head[facing=east,type=sticky]", "glass"), List.of(block(1, 2, 0), block(2, 2, 0)));
        click(player, at(0, 1, -1));
        game.tick(10);
        assertEquals(blocks, level.contents(only()));
    }

    @Test
    void aBlockInMidPushSurvivesABlastAndAnUnloading() {
        launch("0 0 0 piston[facing=east]\n1 0 0 gold_block\n-1 0 0 lever[face=floor]");
        click(player, at(-1, 0, 0));
        assertEquals("moving_piston[facing=east]", block(2, 0, 0));
        Explosion blast = blast(ASKEW.centreOf(at(2, 0, 0)));
        blast.power = 0.5;
        level.states().define("moving_piston", facts -> facts.strength(-1, 0));
        level.groups().reloadFacts();
        blast.detonate();
        ship = reload(ship);
        game.tick(20);
        assertEquals("gold_block", block(2, 0, 0));
    }

    @Test
    void aDispenserFiresFromItsMouthWithTheDecksVelocity() {
        launch("4 0 0 dispenser[facing=east]{arrow}\n3 0 0 stone_button[face=floor]");
        standAt(player, 1.5, 0, 0.5);
        click(player, at(3, 0, 0));
        Vec3 step = new Vec3(0.4, 0, -0.3);
        double turn = 2;
        Pose before = ship.pose();
        Pose last = before;
        for (int tick = 0; tick < 10 && level.entities.all(Arrow.class).isEmpty(); tick++) {
            before = last;
            last = new Pose(last.origin().plus(step), heading(turn).after(last.rotation()));
            ship.setPose(last);
            game.tick(1);
        }
        Arrow arrow = level.entities.all(Arrow.class).getFirst();
        Vec3 mouth = new Vec3(5.2, 0.5, 0.5);
        Vec3 expected = last.toWorld(mouth)
                .minus(before.toWorld(mouth))
                .plus(last.rotation().apply(new Vec3(1.1, 0, 0)));
        assertEquals(0, arrow.feet().minus(last.toWorld(mouth)).length(), 1e-6);
        assertEquals(0, arrow.velocity.minus(expected).length(), 0.02);
        assertEquals("dispenser[facing=east,triggered=true]", block(4, 0, 0));
    }

    @Test
    void aDispensersFireIsTheGroupsOwn() {
        launch("0 0 0 dispenser[facing=east]{flint_and_steel}\n-1 0 0 stone_button[face=floor]");
        click(player, at(-1, 0, 0));
        game.tick(5);
        assertEquals(List.of(at(1, 0, 0)), level.groups().server().fire().spots(ship.id()));
        assertEquals("air", block(1, 0, 0));
    }

    @Test
    void aDispenserShearsASheepWhoseWoolFallsBesideIt() {
        launch("0 0 0 dispenser[facing=east]{shears}\n-1 0 0 stone_button[face=floor]");
        Mob sheep = statue(ASKEW.toWorld(new Vec3(1.5, 0, 0.5)));
        click(player, at(-1, 0, 0));
        game.tick(5);
        assertEquals(List.of("white_wool"), drops());
        Vec3 wool = level.entities.all(DroppedItem.class).getFirst().feet();
        assertTrue(wool.minus(sheep.feet()).length() < 2, "the wool is at " + wool);
    }

    private void assertTicksWhileAsleep() {
        Set<String> seen = new HashSet<>();
        for (int tick = 0; tick < 40; tick++) {
            game.tick(1);
            seen.add(block(3, 0, 4));
            assertTrue(ship.body().isAsleep());
        }
        assertEquals(Set.of("observer", "observer[powered=true]"), seen);
    }
}
