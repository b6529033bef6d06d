package dev.zarith.core.server.physics;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.Puppet;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.standin.entity.Injury;
import dev.zarith.standin.entity.Living;
import dev.zarith.standin.server.Mob;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InjuriesTest extends ImpactFixture {
    private static final Map<Pos, String> SLEDGE = solid(Pos.ZERO, at(2, 2, 0), "stone");
    private static final Vec3 IN_THE_WAY = new Vec3(1.5, 0.5, 5.3);

    @ParameterizedTest
    @CsvSource({"0, 5.5, 0", "0, 10, 6", "52, 10, 6", "199, 20, 21", "52, 80, 110"})
    void aGroupHurtsOnceByItsSpeedAndMissesWhoStandsBesideItsWay(double degrees, double speed, double damage) {
        Mob struck = statue(aloft(degrees).toWorld(IN_THE_WAY));
        Mob beside = statue(aloft(degrees).toWorld(new Vec3(3.5, 0.5, 5.3)));
        fly(aloft(degrees), Vec3.ZERO, SLEDGE, speed);
        game.tick(40);
        assertEquals(damage == 0 ? 0 : 1, struck.injuries.size(), struck.injuries::toString);
        assertEquals(
                damage, struck.injuries.stream().mapToDouble(Injury::damage).sum(), damage / 5);
        assertEquals(List.of(), beside.injuries);
    }

    @Test
    void aCarpetHardlyHurts() {
        Mob struck = statue(aloft(0).toWorld(IN_THE_WAY));
        fly(aloft(0), new Vec3(1, 1.5, 0), Map.of(Pos.ZERO, "red_carpet"), 20);
        game.tick(20);
        assertEquals(1.5, struck.injuries.getFirst().damage(), 0.5);
    }

    @Test
    void aGroupThatCodeMovesHurtsNobody() {
        Mob mob = statue(aloft(0).toWorld(IN_THE_WAY));
        ServerGroup group = fly(aloft(0), Vec3.ZERO, SLEDGE, 0.5);
        game.tick(2);
        group.setPose(Pose.at(0, 100, 5));
        game.tick(5);
        assertEquals(List.of(), mob.injuries);
    }

    @Test
    void whoStandsOnItIsNeverHurtThoughTheyJumpAgainstItsWall() {
        Map<Pos, String> cart = new HashMap<>(solid(Pos.ZERO, at(4, 0, 6), "oak_planks"));
        cart.putAll(solid(at(0, 1, 0), at(4, 4, 0), "oak_planks"));
        ServerGroup deck = fly(aloft(28), Vec3.ZERO, cart, 0);
        Mob rider = level.add(new Mob(level), aloft(28).toWorld(new Vec3(2.5, 1, 1.4)));
        game.tick(5);
        for (int tick = 0; tick < 80; tick++) {
            rider.jumps = tick > 10;
            deck.body().setVelocity(heading(28).apply(new Vec3(0, 0, tick % 20 < 10 ? 8 : 30)), Vec3.ZERO);
            game.tick(1);
        }
        assertEquals(1.5, deck.pose().toLocal(rider.feet()).y(), 1);
        assertEquals(List.of(), rider.injuries);
    }

    @ParameterizedTest
    @CsvSource({
        "driver, true, Player1 was run over by Player0",
        "owner, true, Player1 was crushed by moving blocks",
        "nobody, false, Player1 was crushed by moving blocks",
        "driver, false, ",
        "owner, false, "
    })
    void theMessageNamesTheDriverAndTheRuleOnPvpCounts(String culprit, boolean allowsPvp, String message) {
        game.setup.allowsPvp = allowsPvp;
        Puppet victim = join();
        victim.moveEye(aloft(0).toWorld(IN_THE_WAY).plus(new Vec3(0, 1.62, 0)));
        runOver(culprit);
        assertEquals(
                message,
                victim.entity.injuries.stream()
                        .map(injury -> injury.death().toString())
                        .findFirst()
                        .orElse(null));
        for (Injury injury : victim.entity.injuries) {
            assertEquals(culprit.equals("driver") ? player.entity.uuid() : null, injury.driver());
        }
    }

    @ParameterizedTest
    @CsvSource({"Player0, driver, 1", "Player0, owner, 0", "Player0, nobody, 0", "Farmer, driver, 0"})
    void aClaimProtectsItsAnimalsFromStrangers(String landowner, String culprit, int injuries) {
        claims.claim(landowner, at(-9, 0, 4), at(9, 200, 9));
        Living animal = statue(aloft(0).toWorld(IN_THE_WAY));
        runOver(culprit);
        assertEquals(injuries, animal.injuries.size());
    }

    @Test
    void aSettingTurnsItOff() throws IOException {
        configure("impact_injuries = false");
        Mob mob = statue(aloft(0).toWorld(IN_THE_WAY));
        runOver("nobody");
        assertEquals(List.of(), mob.injuries);
    }

    private void runOver(String culprit) {
        ServerGroup group = fly(aloft(0), Vec3.ZERO, SLEDGE, 15);
        if (culprit.equals("driver")) {
            level.groups().server().rights().handleGroup(group.id(), player.entity.uuid());
        } else if (culprit.equals("owner")) {
            group.body().setOwner(player.entity.uuid());
        }
        game.tick(20);
    }
}
