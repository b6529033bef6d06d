package dev.zarith.core.server.rights;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.Puppet;
import dev.zarith.core.server.arrows.ProjectilePort.Flame;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.standin.server.Arrow;
import dev.zarith.standin.server.Explosion;
import dev.zarith.standin.server.Snowball;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Fire that passes between groups and the world or comes flying, and whose rights it has. */
class ArsonTest extends RightsFixture {
    private static final Pos FLAME = at(0, 1, 0);
    private static final Pos BALE = at(2, 1, 0);

    @BeforeEach
    void allowFire() {
        level.fire.spreads = true;
    }

    /** One cell lies both beside the wool and in the fire's reach. A young fire takes it in 3 of 100 turns. */
    @ParameterizedTest
    @CsvSource({"world, world", "world, group", "group, world", "group, group"})
    void fireLeapsAtTheOddsOfTheGame(String from, String to) {
        List<BooleanSupplier> sites = new ArrayList<>();
        for (Pos site : solid(Pos.ZERO, at(11, 0, 11), "").keySet()) {
            Pos corner = at(site.x() * 8, 80, site.z() * 8);
            hearth(from, corner, null);
            sites.add(bale(to, corner.plus(BALE)));
        }
        game.tick(700);
        double lit = sites.stream().filter(BooleanSupplier::getAsBoolean).count() / 144.0;
        assertEquals(1 - Math.pow(0.97, 20), lit, 0.12);
    }

    @ParameterizedTest
    @CsvSource({"world, group", "group, world", "group, group"})
    void fireThatTouchesFuelPassesOnceNothingForbidsIt(String from, String to) {
        Pos corner = at(0, 80, 0);
        hearth(from, corner, null);
        BooleanSupplier isLit = bale(to, corner.plus(at(1, 1, 0)));
        for (String bar : List.of("setting", "rule", "rain", "claim", "place event", "none")) {
            useSettings("fire_passes=" + !bar.equals("setting"));
            level.fire.spreads = !bar.equals("rule");
            level.fire.rains = bar.equals("rain");
            claims.allowsBreak = (_, cell) -> !bar.equals("claim") || cell.x() < 1;
            claims.allowsPlace = (_, _) -> !bar.equals("place event");
            game.tick(bar.equals("none") ? 42 : 200);
            assertEquals(bar.equals("none"), isLit.getAsBoolean(), bar);
        }
    }

    @Test
    void aHeapOfRubbleNearbyDoesNotKeepAFireFromWhatItTouches() {
        solid(at(-4, 79, -3), at(-3, 81, 3), "")
                .keySet()
                .forEach(cell -> level.spawn(Pose.at(cell.x(), cell.y(), cell.z()), Map.of(Pos.ZERO, "stone")));
        hearth("group", at(0, 80, 0), null);
        BooleanSupplier isLit = bale("group", at(1, 81, 0));
        game.tick(42);
        assertTrue(isLit.getAsBoolean());
    }

    @Test
    void aBurningShipAtAnOddHeadingBurnsTheQuayAndThatTheNextShip() {
        Map<Pos, String> hull = solid(Pos.ZERO, at(3, 1, 3), "white_wool");
        ServerGroup first = level.spawn(new Pose(new Vec3(-4.6, 64, 0), heading(-12)), hull);
        level.fill(at(0, 64, -3), at(3, 66, 4), "white_wool");
        ServerGroup second = level.spawn(new Pose(new Vec3(5.5, 64, 0), heading(20)), hull);
        approach(eve, first);
        IntStream.range(0, 4).forEach(z -> eve.useTool("flint_and_steel", false, first, at(3, 1, z), Side.UP));
        assertEquals(4, fires(first).size());
        game.tick(2000);
        assertTrue(second.blockCount() < 16, second.blockCount() + " are left");
    }

    @ParameterizedTest
    @CsvSource({"world, true", "world, false", "group, true", "group, false", "lava, true", "lava, false"})
    void aStrangersFireNeverLightsALockedShip(String from, boolean isLocked) {
        ServerGroup ship = annsShip();
        orders(ann, ship).lock(isLocked);
        if (from.equals("lava")) {
            level.fill(at(-1, 64, 0), at(-1, 64, 2), "lava");
        } else {
            level.put(at(-1, 63, 1), "air");
            hearth(from, at(-1, 63, 1), eve);
        }
        boolean hasBurnt = false;
        for (int tick = 0; tick < 1500 && !hasBurnt; tick++) {
            game.tick(1);
            hasBurnt = !fires(ship).isEmpty();
        }
        assertEquals(!isLocked, hasBurnt);
    }

    @ParameterizedTest
    @CsvSource({
        "Ann, Ann, nobody, true",
        "Ann, Eve, Ann, true",
        "Eve, Ann, nobody, false",
        "Ann, Eve, nobody, false",
        "Ann, Ann, Eve, false",
        "nobody, Ann, nobody, false"
    })
    void aBurningGroupLightsAClaimOnlyIfItsLighterAndItsDriverOrOwnerMay(
            String lighter, String owner, String driver, boolean burns) {
        Map<String, Puppet> people = new HashMap<>(Map.of("Ann", ann, "Eve", eve));
        ServerGroup raft = simulate(Pose.at(0, GROUND, 0), Map.of(Pos.ZERO, "netherrack"));
        raft.body().setOwner(people.get(owner).entity.uuid());
        settle();
        light(raft, people.get(lighter));
        if (people.containsKey(driver)) {
            raft.active()
                    .rights()
                    .handleGroup(raft.id(), people.get(driver).entity.uuid());
        }
        claims.claim("Ann", at(1, 0, -20), at(20, 100, 20));
        BooleanSupplier isLit = bale("world", at(1, 65, 0));
        game.tick(600);
        assertEquals(burns, isLit.getAsBoolean());
    }

    @Test
    void lavaAboardLightsTheWorld() {
        level.spawn(Pose.at(0, 80, 0), Map.of(Pos.ZERO, "lava", at(0, -1, 0), "stone"));
        level.fill(at(-1, 82, -1), at(1, 82, 1), "white_wool");
        game.tick(1000);
        assertTrue(level.effects.stream().anyMatch(effect -> effect.startsWith("burnt white_wool")));
    }

    @ParameterizedTest
    @CsvSource({
        "oak_planks, NONE, oak_planks, false",
        "oak_planks, BURNING, oak_planks, true",
        "stone, BURNING, stone, false",
        "stone, FIRE_CHARGE, stone, true",
        "campfire[lit=false]{cod}, BURNING, campfire[lit=true]{cod}, false",
        "tnt, BURNING, , false"
    })
    void aShotLightsOrPrimesWhatItHits(String block, Flame flame, String left, boolean burns) {
        Pose pose = new Pose(new Vec3(0, 70, 0), heading(33));
        ServerGroup target = level.spawn(pose, Map.of(Pos.ZERO, block, at(0, -1, 0), "stone"));
        Snowball shot = level.add(new Snowball(level), pose.toWorld(new Vec3(0.5, 3, 0.5)));
        shot.velocity = new Vec3(0, -1, 0);
        shot.flame = flame;
        game.tick(4);
        assertEquals(left, level.contents(target).get(Pos.ZERO));
        assertEquals(burns ? List.of(FLAME) : List.of(), fires(target));
        assertEquals(block.equals("tnt"), level.effects.stream().anyMatch(effect -> effect.startsWith("prime")));
    }

    @ParameterizedTest
    @CsvSource({
        "lock, Eve, false",
        "lock, nobody, false",
        "lock, Ann, true",
        "claim, Eve, false",
        "claim, Ann, true",
        "setting, Ann, false",
        "none, nobody, true"
    })
    void aBurningArrowAndAFieryBlastLightOnlyWhatTheirShooterMay(String guard, String who, boolean lights) {
        ServerGroup ship = annsShip();
        solid(at(3, 0, 0), at(9, 0, 6), "").keySet().forEach(cell -> ship.setBlock(cell, parse("obsidian")));
        orders(ann, ship).lock(guard.equals("lock"));
        useSettings("projectile_fire=" + !guard.equals("setting"));
        claims.allowsBreak = (asked, _) -> !guard.equals("claim") || asked.name.equals("Ann");
        Puppet shooter = who.equals("nobody") ? null : who.equals("Ann") ? ann : eve;
        Arrow arrow = shoot(new Vec3(0.5, 67, 2.5), new Vec3(0, -1, 0));
        arrow.flame = Flame.BURNING;
        arrow.shooter = shooter == null ? null : shooter.entity.uuid();
        game.tick(4);
        assertEquals(lights ? List.of(PLANK.beside(Side.UP)) : List.of(), fires(ship));

        Explosion fireball = blast(new Vec3(6.5, 65.3, 3.5));
        fireball.power = 1.5;
        fireball.startsFire = true;
        fireball.culprit = shooter == null ? null : shooter.entity;
        fireball.detonate();
        List<Pos> scorched = fires(ship).stream().filter(spot -> spot.x() > 2).toList();
        assertEquals(lights, !scorched.isEmpty());
        assertTrue(scorched.size() < 16 && scorched.stream().allMatch(spot -> spot.y() == 1), scorched::toString);
    }

    /** Netherrack with a fire on it, in the world or as a group. */
    private void hearth(String kind, Pos cell, Puppet lighter) {
        if (kind.equals("world")) {
            level.put(cell, "netherrack");
            level.fire.kindle(cell.plus(FLAME), 0);
        } else {
            light(level.spawn(Pose.at(cell.x(), cell.y(), cell.z()), Map.of(Pos.ZERO, "netherrack")), lighter);
        }
    }

    private void light(ServerGroup hearth, Puppet lighter) {
        assertTrue(hearth.active().fire().ignite(hearth.id(), FLAME, lighter == null ? null : lighter.entity.id()));
    }

    /** Puts wool there, and returns whether that burns or has burnt. */
    private BooleanSupplier bale(String kind, Pos cell) {
        if (kind.equals("world")) {
            level.put(cell, "white_wool");
            return () -> !level.at(cell).equals("white_wool")
                    || Side.ALL.stream()
                            .anyMatch(side -> level.at(cell.beside(side)).startsWith("fire"));
        }
        ServerGroup bale = level.spawn(Pose.at(cell.x(), cell.y(), cell.z()), Map.of(Pos.ZERO, "white_wool"));
        return () -> bale.blockCount() == 0 || !fires(bale).isEmpty();
    }

    private List<Pos> fires(ServerGroup group) {
        return level.groups().server().fire().spots(group.id());
    }
}
