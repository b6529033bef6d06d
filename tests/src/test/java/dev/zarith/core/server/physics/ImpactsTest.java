package dev.zarith.core.server.physics;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.math.GridBox;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.port.Block;
import dev.zarith.standin.block.Containers;
import dev.zarith.standin.block.Stack;
import dev.zarith.standin.server.DroppedItem;
import dev.zarith.standin.server.Setup;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ImpactsTest extends ImpactFixture {
    private static final Map<Pos, String> IRON = Map.of(Pos.ZERO, "iron_block");
    private static final Map<Pos, String> WALL = solid(Pos.ZERO, at(14, 14, 0), "oak_planks");
    private static final GridBox PEG = new GridBox(0.25f, 0.25f, 0, 0.75f, 0.75f, 1);

    @Override
    protected void start(Consumer<Setup> change) {
        super.start(setup -> {
            setup.spawnsDrops = true;
            setup.states.define("iron_block", facts -> facts.strength(5, 6));
            setup.states.define("iron_bars", facts -> facts.strength(50, 6).shape(PEG));
        });
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 31, 135, 254})
    void sevenTonnesOfIronAtTopSpeedGoIntoAWoodenShip(double degrees) {
        Map<Pos, String> hull = new HashMap<>(solid(Pos.ZERO, at(20, 6, 8), "oak_planks"));
        hull.keySet().removeAll(solid(at(1, 1, 1), at(19, 5, 7), "air").keySet());
        ServerGroup ship = fly(aloft(degrees), Vec3.ZERO, hull, 0);
        ServerGroup iron = fly(aloft(degrees), new Vec3(10.3, 3.2, -9), IRON, 80);
        game.tick(6);
        assertEquals(1, iron.blockCount());
        assertTrue(ship.pose().toLocal(iron.bounds().centre()).z() > 2, iron.bounds()::toString);
        assertNull(ship.block(at(10, 3, 0)));
        int lost = hull.size() - ship.blockCount();
        assertTrue(lost <= 18, "the hole is no wider than it must be: " + lost);
        assertEquals(lost, dropped("oak_planks"));
        assertTrue(velocity(iron).length() > 40 && velocity(ship).length() < 1, velocity(iron) + " " + velocity(ship));
    }

    @ParameterizedTest
    @CsvSource({"oak_planks, 1", "obsidian, 0", "bedrock, 0"})
    void theHarderBlockLasts(String wall, int ironLeft) {
        fly(aloft(20), Vec3.ZERO, solid(Pos.ZERO, at(8, 8, 0), wall), 0);
        fly(aloft(20), new Vec3(4.3, 4.2, -5), IRON, 40);
        game.tick(10);
        assertEquals(ironLeft, count("iron_block"));
        assertEquals(1 - ironLeft, dropped("iron_block"));
        assertEquals(ironLeft == 0, count(wall) == 81);
    }

    @Test
    void theFasterTheMoreBreaksOnBothSidesAndNothingAtARun() {
        List<Long> losses = Stream.of(1.0, 5.9, 10.0, 20.0)
                .map(speed -> {
                    startAnew();
                    fly(aloft(70), Vec3.ZERO, solid(Pos.ZERO, at(6, 6, 6), "oak_planks"), 0);
                    fly(aloft(70), new Vec3(1.2, 1.3, -7.5), solid(Pos.ZERO, at(4, 4, 6), "spruce_planks"), speed);
                    game.tick(30);
                    assertEquals(343, count("oak_planks") + dropped("oak_planks"));
                    assertEquals(175, count("spruce_planks") + dropped("spruce_planks"));
                    return Math.min(dropped("oak_planks"), dropped("spruce_planks"));
                })
                .toList();
        assertEquals(List.of(0L, 0L), losses.subList(0, 2));
        assertTrue(losses.get(2) > 0 && losses.get(3) > 3 * losses.get(2), losses::toString);
    }

    @Test
    void aCrashHarmsOnlyTheGroupAndSpillsItsChestsOnce() {
        level.fill(at(-12, 63, -12), at(12, 63, 12), "glass");
        level.fill(at(-12, 64, -12), at(12, 64, 12), "stone");
        Map<Pos, String> world = level.snapshot();
        ServerGroup gondola =
                simulate(new Pose(new Vec3(0, 85, 0), heading(33)), solid(at(0, 1, 0), at(2, 3, 2), "oak_planks"));
        int chest = parse("chest").state();
        byte[] gems = Containers.add(Containers.empty(level.states().get(chest)), new Stack("diamond", 40));
        gondola.setBlock(at(1, 0, 1), new Block(chest, gems));
        game.tick(80);
        assertEquals(world, level.snapshot());
        assertEquals(List.of(0L, 1L, 40L), List.of(count("chest"), dropped("chest"), dropped("diamond")));
        assertTrue(dropped("oak_planks") > 0);
        game.restart();
        level = game.level();
        game.tick(5);
        assertEquals(27, count("oak_planks") + dropped("oak_planks"));
        assertEquals(List.of(0L, 40L), List.of(count("chest"), dropped("diamond")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"stone", "glass", "white_wool"})
    void aBuildThatFallsOneBlockStaysWhole(String block) {
        ServerGroup house =
                simulate(new Pose(new Vec3(0, GROUND + 1, 0), heading(12)), solid(Pos.ZERO, at(5, 9, 5), block));
        settle();
        assertEquals(360, house.blockCount());
    }

    @Test
    void aDrivenGroupIsAsFirmAsTerrain() {
        ServerGroup lift = level.spawn(aloft(0), WALL);
        fly(aloft(0), new Vec3(7.3, 7.2, -5), Map.of(Pos.ZERO, "stone"), 40);
        game.tick(10);
        assertEquals(List.of(225, 0L), List.of(lift.blockCount(), count("stone")));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void cargoThatSlidesIntoTheBulwarkDoesNoHarmButWhatIsThrownAboardDoes(boolean isCargo) {
        Map<Pos, String> barge = new HashMap<>(solid(Pos.ZERO, at(6, 0, 14), "oak_planks"));
        barge.putAll(solid(at(0, 1, 14), at(6, 3, 14), "oak_planks"));
        ServerGroup deck = simulate(Pose.at(-3, GROUND, -7), barge);
        settle();
        ServerGroup load = simulate(Pose.at(0, GROUND + (isCargo ? 1 : 1.9), isCargo ? -6 : 4), IRON);
        load.body().setFriction(0);
        load.body().setVelocity(new Vec3(0, 0, isCargo ? 16 : 20), Vec3.ZERO);
        game.tick(30);
        assertEquals(isCargo, deck.blockCount() == barge.size());
    }

    @Test
    void blowsAddUpUntilFiveMinutesHavePassed() {
        ServerGroup wall = fly(aloft(0), Vec3.ZERO, WALL, 0);
        level.groups().server().physics().setFrozen(wall.id(), true);
        tap();
        game.tick(6100);
        tap();
        assertNotNull(wall.block(at(7, 7, 0)));
        tap();
        assertNull(wall.block(at(7, 7, 0)));

        wall.setBlock(at(7, 7, 0), parse("oak_planks"));
        tap();
        assertNotNull(wall.block(at(7, 7, 0)), "a new block is whole");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void nearMissesAddUpUnlessThatIsTurnedOff(boolean isOn) throws IOException {
        configure("blast_wear = " + isOn);
        ServerGroup stone = level.spawn(aloft(40), solid(Pos.ZERO, at(4, 4, 0), "stone"));
        ServerGroup vault = level.spawn(Pose.at(50, 100, 0), solid(Pos.ZERO, at(2, 2, 0), "obsidian"));
        int blasts = 0;
        for (; blasts < 12 && stone.blockCount() == 25; blasts++) {
            blast(aloft(40).toWorld(new Vec3(2.5, 2.5, -4.6))).detonate();
        }
        assertTrue(isOn ? blasts > 1 && blasts < 8 : blasts == 12, blasts + " blasts");
        for (int more = 0; more < 300; more++) {
            blast(new Vec3(51.5, 101.5, -0.1)).detonate();
        }
        assertEquals(9, vault.blockCount());
    }

    @Test
    void aSettingTurnsImpactsOff() throws IOException {
        configure("impact_damage = false");
        ServerGroup wall = fly(aloft(0), Vec3.ZERO, WALL, 0);
        ServerGroup iron = fly(aloft(0), new Vec3(7.3, 7.2, -9), IRON, 80);
        game.tick(10);
        assertEquals(225, wall.blockCount());
        assertTrue(wall.pose().toLocal(iron.bounds().centre()).z() < 0);
    }

    /** Two thirds of what a plank takes, from a peg that meets no other. */
    private void tap() {
        ServerGroup peg = fly(aloft(0), new Vec3(7, 7, -1.5), Map.of(Pos.ZERO, "iron_bars"), 11.2);
        game.tick(5);
        peg.discard();
    }

    private long count(String block) {
        return level.groups().all().stream()
                .flatMap(group -> level.contents(group).values().stream())
                .filter(name -> name.startsWith(block))
                .count();
    }

    private long dropped(String item) {
        Map<String, Long> items = new HashMap<>();
        level.entities.all(DroppedItem.class).forEach(drop -> drop.stack.countInto(items));
        return items.getOrDefault("minecraft:" + item, 0L);
    }
}
