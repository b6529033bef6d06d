package dev.zarith.core.server.blocks;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.PhysicsFixture;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.standin.server.Explosion;
import dev.zarith.standin.server.Mob;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each case has the same blocks once in the world, where the game's own rule acts, and once as a group. */
class ShieldingTest extends PhysicsFixture {
    private static final Pos HERE = at(0, 100, 0);
    private static final Pos THERE = at(64, 100, 0);
    private static final Vec3 CHARGE = new Vec3(-1.3, 0.4, 0.6);

    @ParameterizedTest
    @CsvSource({
        "obsidian, 8, true",
        "stone, 4, true",
        "oak_fence, 4, true",
        "oak_planks, 4, true",
        "oak_planks, 8, false",
        "white_wool, 4, false"
    })
    void theWorldBehindAWallLosesWhatItWouldBehindTheSameWallOfTheWorld(String block, double power, boolean holds) {
        Map<Pos, String> wall = solid(at(0, -6, -6), at(0, 6, 6), block);
        wall.forEach((cell, state) -> level.put(HERE.plus(cell), state));
        level.spawn(Pose.at(64, 100, 0), wall);
        Set<Pos> inWorld = crater(HERE, power);
        Set<Pos> behindGroup = crater(THERE, power);
        assertEquals(holds, inWorld.isEmpty());
        assertTrue(behindGroup.containsAll(inWorld));
        // All the rays into one cell count as the least weakened of them, which can fray the crater's rim.
        behindGroup.removeAll(inWorld);
        assertTrue(behindGroup.size() <= inWorld.size() / 2, behindGroup + " beyond " + inWorld.size());
        assertTrue(behindGroup.stream()
                .allMatch(cell -> inWorld.stream()
                        .anyMatch(gone -> gone.minus(cell).corner().length() < 1.5)));
    }

    @ParameterizedTest
    @ValueSource(doubles = {17, 45})
    void aTurnedWallHasNoChinksUntilTheSettingIsOff(double degrees) {
        level.spawn(new Pose(HERE.corner(), heading(degrees)), solid(at(0, -9, -9), at(0, 9, 9), "obsidian"));
        Pose pose = only().pose();
        Vec3 charge = pose.toWorld(new Vec3(-0.5, 0.5, 0.5));
        Mob behind = statue(pose.toWorld(new Vec3(2, 0, 0)));
        List<Pos> hay = solid(at(-6, 94, -6), at(6, 106, 6), "").keySet().stream()
                .filter(cell -> pose.toLocal(cell.centre()).x() > 1.75)
                .toList();
        assertEquals(0, exposure(behind, charge));
        for (boolean shields : List.of(true, false)) {
            useSettings("blast_shielding=" + shields);
            hay.forEach(cell -> level.put(cell, "white_wool"));
            new Explosion(level, charge).detonate();
            assertEquals(shields, hay.stream().noneMatch(cell -> level.at(cell).equals("air")));
        }
    }

    @ParameterizedTest
    @CsvSource({"glass, 3, 0", "oak_planks, 0, 0.5", "oak_slab, 0, 0.75", "torch, 3, 1"})
    void anEntityIsAsExposedAsBehindTheSameBlocksOfTheWorld(String block, int top, double about) {
        Map<Pos, String> wall = solid(at(0, 0, -3), at(0, top, 3), block);
        wall.putAll(solid(at(-3, -1, -3), at(3, -1, 3), "obsidian"));
        wall.forEach((cell, state) -> level.put(HERE.plus(cell), state));
        level.spawn(Pose.at(64, 100, 0), wall);
        Vec3 feet = new Vec3(1.5, 0.001, 0.5);
        Vec3 charge = new Vec3(-2.3, 1.1, 0.6);
        double inWorld =
                exposure(statue(HERE.corner().plus(feet)), HERE.corner().plus(charge));
        assertEquals(about, inWorld, 0.2);
        assertEquals(
                inWorld,
                exposure(statue(THERE.corner().plus(feet)), THERE.corner().plus(charge)),
                1e-9);
    }

    @Test
    void aDeckHidesNobodyFromACreeperOnItButAllWhoAreBelow() {
        level.spawn(Pose.at(0, 100, 0), solid(at(-4, -1, -4), at(4, -1, 4), "obsidian"));
        Vec3 creeper = new Vec3(0.5, 99.9999, 0.5);
        assertEquals(1, exposure(statue(new Vec3(3, 99.9999, 0.5)), creeper));
        assertEquals(0, exposure(statue(new Vec3(1, 96.5, 0.5)), creeper));
    }

    @ParameterizedTest
    @ValueSource(strings = {"world", "group", "nothing"})
    void aGroupIsShieldedByTheWorldAndByAnother(String shield) {
        Map<Pos, String> wall = solid(at(0, -6, -6), at(0, 6, 6), "obsidian");
        if (shield.equals("world")) {
            wall.forEach((cell, state) -> level.put(HERE.plus(cell), state));
        } else if (shield.equals("group")) {
            level.spawn(Pose.at(0, 100, 0), wall);
        }
        ServerGroup bale = simulate(Pose.at(1.1, 100, 0), Map.of(Pos.ZERO, "white_wool"));
        blast(HERE.corner().plus(CHARGE)).detonate();
        assertEquals(shield.equals("nothing") ? 0 : 1, bale.blockCount());
    }

    /** What TNT takes of a bank of wool behind the wall, counted from its origin. */
    private Set<Pos> crater(Pos origin, double power) {
        Set<Pos> bank = solid(at(1, -5, -5), at(5, 5, 5), "").keySet();
        bank.forEach(cell -> level.put(origin.plus(cell), "white_wool"));
        Explosion tnt = blast(origin.corner().plus(CHARGE));
        tnt.sparesWorld = false;
        tnt.power = power;
        tnt.detonate();
        return bank.stream()
                .filter(cell -> level.at(origin.plus(cell)).equals("air"))
                .collect(Collectors.toSet());
    }

    private double exposure(Mob mob, Vec3 centre) {
        Explosion tnt = blast(centre);
        tnt.witnesses.add(mob);
        tnt.detonate();
        return tnt.exposures.get(mob);
    }
}
