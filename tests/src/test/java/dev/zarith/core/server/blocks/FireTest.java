package dev.zarith.core.server.blocks;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.bridge.generated.client.SceneryCalls.Flame;
import dev.zarith.core.bridge.generated.client.SceneryCalls.Flames;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.PhysicsFixture;
import dev.zarith.core.server.Puppet;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.standin.server.Mob;
import dev.zarith.standin.server.ServerPlayer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Fire in a level, from a player's lighter on. */
class FireTest extends PhysicsFixture {
    private static final Pose HOME = Pose.at(0, GROUND, 0);
    private static final Pos ABOVE = at(0, 1, 0);

    @BeforeEach
    void allowFire() {
        level.fire.spreads = true;
    }

    private ServerGroup light(ServerGroup group, Pos block) {
        player.moveEye(group.pose().toWorld(block.centre()));
        game.tick(1);
        player.useTool("flint_and_steel", false, group, block, Side.UP);
        assertEquals(List.of(block.beside(Side.UP)), fires(group));
        level.effects.clear();
        return group;
    }

    /** An everlasting fire, with one block beside it. */
    private ServerGroup hearth(String fuel) {
        return light(level.spawn(HOME, Map.of(Pos.ZERO, "netherrack", at(1, 1, 0), fuel)), Pos.ZERO);
    }

    private ServerGroup hut(String block) {
        Map<Pos, String> blocks = new HashMap<>(solid(Pos.ZERO, at(5, 4, 5), block));
        blocks.keySet().removeAll(solid(at(1, 1, 1), at(4, 3, 4), block).keySet());
        return light(simulate(HOME, blocks), at(1, 0, 1));
    }

    private List<Pos> fires(ServerGroup group) {
        return level.groups().server().fire().spots(group.id());
    }

    @Test
    void aWoodenHutBurnsDownAndSplits() {
        useSettings("debris_crumbles=false");
        int whole = hut("oak_planks").blockCount();
        int mostGroups = 0;
        for (int seconds = 0; seconds < 240; seconds++) {
            game.tick(20);
            mostGroups = Math.max(mostGroups, level.groups().all().size());
        }
        int left =
                level.groups().all().stream().mapToInt(ServerGroup::blockCount).sum();
        assertTrue(mostGroups > 1 && left < whole / 4, left + " of " + whole + " in at most " + mostGroups);
        assertEquals(level.groups().all().size(), level.groupEntities().size());
        assertEquals(List.of(), level.effects, "burnt blocks drop nothing");
    }

    @Test
    void aStoneHutDoesNot() {
        ServerGroup hut = hut("stone");
        game.tick(1500);
        assertEquals(
                List.of(132, 1), List.of(hut.blockCount(), level.groups().all().size()));
        assertEquals(List.of(), fires(hut));
    }

    @Test
    void aLateComerSeesTheSameFlamesAndAPunchEndsOneForBoth() {
        ServerGroup hut = hut("oak_planks");
        game.tick(400);
        Puppet late = join();
        game.tick(1);
        for (Puppet viewer : List.of(player, late)) {
            viewer.client.tick();
            viewer.client.update(hut.id(), null);
        }
        Flames flames = player.client.scenery().flames().getFirst();
        assertTrue(flames.all().size() > 2);
        assertEquals(fires(hut), flames.all().stream().map(Flame::spot).toList());
        assertEquals(flames, late.client.scenery().flames().getFirst());

        Pos spot = fires(hut).getFirst();
        level.fire.spreads = false;
        assertTrue(player.client.putOut(hut.id(), spot));
        player.upload();
        game.tick(1);
        assertFalse(late.client.putOut(hut.id(), spot));
        assertEquals(List.of("HISS " + spot.plus(at(0, 64, 0))), level.effects);
    }

    @Test
    void fireSurvivesARestart() {
        ServerGroup hearth = hearth("stone");
        Vec3 place = hearth.entity().position();
        byte[] save = hearth.save();
        startAnew();
        ServerGroup loaded = load(place, save);
        game.tick(2);
        assertEquals(List.of(ABOVE), fires(loaded));
    }

    @ParameterizedTest
    @ValueSource(strings = {"rule", "claim", "frozen", "unloaded"})
    void aBlockBurnsOnlyOnceNothingForbidsIt(String cause) {
        ServerGroup group = hearth("white_wool");
        // This takes the group's entity to another chunk than the fire's.
        IntStream.rangeClosed(1, 8).forEach(x -> group.setBlock(at(-x, 0, 0), parse("stone")));
        game.tick(1);
        level.fire.spreads = !cause.equals("rule");
        claims.allowsBreak = (_, _) -> !cause.equals("claim");
        level.server.isFrozen = cause.equals("frozen");
        if (cause.equals("unloaded")) {
            level.chunks.bar(0, 0);
        }
        game.tick(1000);
        assertEquals(8 + 2, group.blockCount());

        level.fire.spreads = true;
        claims.allowsBreak = (_, _) -> true;
        level.server.isFrozen = false;
        level.chunks.admit(0, 0);
        game.tick(1000);
        assertEquals(8 + 1, group.blockCount());
    }

    @Test
    void aBurntContainerSpillsAndTntIsLit() {
        level.states().define("oak_shelf", facts -> facts.fireOdds(30, 20));
        hearth("oak_shelf{books}");
        hearth("tnt");
        game.tick(2500);
        assertEquals(3, level.effects.size(), level.effects::toString);
        assertTrue(level.effects.stream().anyMatch(effect -> effect.startsWith("smoke out oak_shelf at")));
        assertTrue(level.effects.contains("prime " + at(1, 65, 0)));
        assertTrue(level.effects.stream().anyMatch(effect -> effect.startsWith("spill oak_shelf{books}")));
    }

    @Test
    void aGroupEndsWithItsLastBlock() {
        ServerGroup group = light(level.spawn(HOME, Map.of(Pos.ZERO, "white_wool")), Pos.ZERO);
        game.tick(1000);
        assertNull(level.groups().find(group.id()));
        assertEquals(List.of(), level.groupEntities());
    }

    @Test
    void waterEndsFireWithinFiveTicks() {
        ServerGroup group = hearth("stone");
        level.put(at(0, 65, 0), "water");
        game.tick(5);
        assertEquals(List.of(), fires(group));
        assertEquals(List.of("HISS " + at(0, 65, 0)), level.effects);
    }

    @Test
    void lavaLightsWoodUnlessItRains() {
        level.fill(at(-2, 63, -2), at(2, 63, 2), "lava");
        ServerGroup group = level.spawn(HOME, Map.of(Pos.ZERO, "oak_log", at(0, -1, 0), "stone"));
        for (boolean rains : List.of(true, false)) {
            level.fire.rains = rains;
            boolean caught = false;
            for (int seconds = 0; seconds < 20 && !caught; seconds++) {
                game.tick(20);
                caught = !fires(group).isEmpty();
            }
            assertEquals(!rains, caught);
        }
    }

    @Test
    void fireHurtsWhoStandsInItAndAPlayerCatchesItAfterASecond() {
        hearth("stone");
        hearth("stone");
        Vec3 inFire = new Vec3(0.5, 65, 0.5);
        Mob mob = statue(inFire);
        ServerPlayer walker = join().entity;
        walker.place(inFire);
        Mob bystander = statue(new Vec3(-0.3, 65, 0.5));
        game.tick(1);
        assertTrue(mob.burnSeconds == 8 && mob.scorches == 1);
        game.tick(18);
        walker.place(bystander.feet());
        game.tick(1);
        walker.place(inFire);
        game.tick(19);
        assertTrue(walker.burnSeconds == 0 && walker.scorches == 38);
        game.tick(1);
        assertTrue(walker.burnSeconds == 8 && bystander.scorches == 0);
    }
}
