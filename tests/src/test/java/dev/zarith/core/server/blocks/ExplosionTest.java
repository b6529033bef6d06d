package dev.zarith.core.server.blocks;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.PhysicsFixture;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.standin.server.Explosion;
import dev.zarith.standin.server.GroupEntity;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExplosionTest extends PhysicsFixture {
    private static final Pose BESIDE = Pose.at(2, 70, 0);

    private Explosion tnt;

    @BeforeEach
    void place() {
        tnt = blast(new Vec3(0.5, 70.5, 0.5));
    }

    @Test
    void blocksBreakAndDropWhereTheyAreAndAContainerSpills() {
        level.spawn(BESIDE, Map.of(Pos.ZERO, "barrel{rum}", at(20, 0, 0), "stone"));
        tnt.detonate();
        assertEquals(List.of("spill barrel{rum} at 2 70 0", "shatter barrel at 2 70 0"), level.effects);
        assertEquals(Map.of(at(20, 0, 0), "stone"), level.contents(only()));
    }

    @ParameterizedTest
    @CsvSource({"oak_slab[waterlogged=true], false", "kelp, false", "water, false", "torch, true"})
    void waterAroundTheChargeSparesAGroupAsItDoesTheWorld(String around, boolean breaks) {
        level.states().define("kelp", facts -> facts.strength(0, 0));
        level.put(at(0, 70, 0), around);
        level.fill(at(-1, 68, -2), at(-1, 72, 2), "oak_planks");
        ServerGroup wall = level.spawn(Pose.at(1, 68, -2), solid(Pos.ZERO, at(0, 4, 4), "oak_planks"));
        tnt.sparesWorld = false;
        tnt.detonate();
        assertEquals(breaks, level.at(at(-1, 70, 0)).equals("air"), "the world's wall");
        assertEquals(breaks, wall.blockCount() < 25, "the group's");
    }

    @Test
    void aWaterloggedBlockOfAGroupSurvives() {
        level.spawn(BESIDE, Map.of(Pos.ZERO, "oak_slab[waterlogged=true]", at(-4, 0, 0), "oak_slab"));
        tnt.detonate();
        assertEquals(List.of(Pos.ZERO), only().positions());
    }

    @Test
    void anExplosionThatKeepsBlocksOnlyPushes() {
        ServerGroup crate = simulate(BESIDE, Map.of(Pos.ZERO, "oak_planks"));
        tnt.breaksBlocks = false;
        tnt.detonate();
        game.tick(1);
        assertEquals(List.of(), level.effects);
        assertTrue(velocity(crate).x() > 5, velocity(crate)::toString);
    }

    @Test
    void aWallShieldsEvenIfItWasBuiltInTheSameTick() {
        ServerGroup crate = simulate(Pose.at(6, 70, 0), Map.of(Pos.ZERO, "oak_planks"));
        game.tick(1);
        level.fill(at(1, 66, -4), at(5, 74, 4), "stone");
        tnt.detonate();
        game.tick(1);
        assertEquals(1, crate.blockCount());
        assertEquals(0, velocity(crate).x(), 1e-9);
    }

    @Test
    void eachKindOfProtectionSavesItsBlock() {
        ServerGroup wall = level.spawn(BESIDE, solid(at(0, 0, -2), at(0, 0, 2), "stone"));
        tnt.power = 8;
        tnt.culprit = player.entity;
        claims.allowsBreak = (_, there) -> there.z() != -2;
        claims.spawnProtected.add(at(2, 70, -1));
        claims.allowsBlast = there -> there.z() != 1;
        GroupEntity.of(wall).blastListener = cell -> cell.z() != 2;
        tnt.detonate();
        assertEquals(List.of("shatter stone at 2 70 0"), level.effects);
        assertEquals(4, wall.blockCount());
    }

    @Test
    void theBlockOfAMissingModSurvives() {
        level.states().mods.add("gems");
        ServerGroup group = level.spawn(BESIDE, Map.of(Pos.ZERO, "gems:safe{ruby}", at(0, 1, 0), "stone"));
        Vec3 position = group.entity().position();
        byte[] save = group.save();
        startAnew();
        group = load(position, save);
        blast(tnt.centre()).detonate();
        assertEquals(Map.of(Pos.ZERO, "magenta_concrete{ruby}"), level.contents(group));
    }

    @Test
    void aDoorGoesWholeOrNotAtAllAndFencesLetGo() {
        Map<Pos, String> door = Map.of(Pos.ZERO, "oak_door", at(0, 1, 0), "oak_door[half=upper]");
        Map<Pos, String> gateway = new HashMap<>(door);
        gateway.put(at(0, 0, 1), "oak_fence[north=true]");
        ServerGroup group = level.spawn(BESIDE, gateway);
        claims.allowsBlast = there -> there.equals(at(2, 70, 0));
        tnt.detonate();
        assertEquals(gateway, level.contents(group));
        claims.allowsBlast = there -> there.z() == 0;
        tnt.detonate();
        assertEquals(Map.of(at(0, 0, 1), "oak_fence"), level.contents(group));
        assertEquals(2, level.effects.size());
    }

    @Test
    void aChainOfExplosionsDropsEachBlockOnceAndEndsTheGroup() {
        level.states().define("nitro", facts -> facts.strength(1, 1));
        simulate(BESIDE, solid(Pos.ZERO, at(15, 0, 0), "nitro"));
        setOffAChain(tnt.centre());
        game.tick(1);
        assertEquals(16, level.effects.size());
        assertEquals(16, Set.copyOf(level.effects).size());
        assertEquals(List.of(), level.groupEntities());
    }

    @Test
    void theEndsOfABlastedBeamFlyApart() {
        simulate(Pose.at(-8, 71, 0), solid(Pos.ZERO, at(16, 0, 0), "oak_planks"));
        tnt.detonate();
        game.tick(1);
        assertEquals(2, level.groupEntities().size());
        for (ServerGroup end : level.groups().all()) {
            assertTrue(velocity(end).x() * end.entity().position().x() > 0, velocity(end)::toString);
        }
    }

    @Test
    void absurdExplosionsAndOnesAtUnloadedChunksDoNoHarm() {
        level.chunks.bar(-1, 0);
        ServerGroup crate = level.spawn(BESIDE, Map.of(Pos.ZERO, "stone"));
        blast(new Vec3(Double.NaN, 0, 0)).detonate();
        for (double power : new double[] {Double.NaN, 0, -1}) {
            tnt.power = power;
            tnt.detonate();
        }
        assertEquals(1, crate.blockCount());
        tnt.power = 4;
        tnt.detonate();
        assertEquals(0, crate.blockCount());
    }

    private void setOffAChain(Vec3 centre) {
        Explosion explosion = blast(centre);
        explosion.afterShatter = (_, place) -> setOffAChain(place);
        explosion.detonate();
    }
}
