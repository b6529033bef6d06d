package dev.zarith.core.riding;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.assembly.Disassembly;
import dev.zarith.core.text.Refusal;
import dev.zarith.standin.Player;
import dev.zarith.standin.entity.Entity;
import dev.zarith.standin.entity.Key;
import dev.zarith.standin.server.DroppedItem;
import dev.zarith.standin.server.Mob;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Everyone keeps their place on a build, and stays on it. */
class CrewTest extends ShipFixture {
    private static final Vec3 HIGH = new Vec3(0.3, 100.4, 0.2);

    @ParameterizedTest
    @CsvSource({"40, 0", "130, 12", "-100, -15", "200, 5"})
    void theCrewKeepTheirPlacesWhenTheShipIsDisassembled(double heading, double roll) throws Refusal {
        Map<Pos, String> blocks = deck(12, PLANKS);
        blocks.put(new Pos(10, -1, 9), "gold_block");
        blocks.put(new Pos(-11, -1, 10), "iron_block");
        blocks.put(new Pos(-11, -1, -11), "diamond_block");
        blocks.put(new Pos(9, -1, -11), "emerald_block");
        blocks.put(new Pos(10, 2, 9), PLANKS);
        blocks.put(new Pos(11, 1, 9), "glass");
        launch(blocks, heeled(HIGH, heading, roll));
        Mob mob = addMob(pose().toWorld(new Vec3(-10.5, 0.3, 10.5)));
        Entity item = game.level().add(new DroppedItem(game.level()), pose().toWorld(new Vec3(-10.5, 0.2, -10.5)));
        board(new Vec3(8.5, 0, 9.5));
        Player bob = game.join("Bob");
        bob.teleport(pose().toWorld(new Vec3(9.5, 1, -10.5)));
        ship.seats = List.of(new Vec3(9.5, 0, -10.5));
        bob.onServer().ride(ship);
        sail(new Vec3(0.4, 0, 0.1), 0);
        // Under a lintel and against a wall.
        for (int tick = 0; tick < 30; tick++) {
            head(new Vec3(12, 0, 9.5).minus(spot()), Key.FORWARD);
            game.tick(1);
        }
        head(new Vec3(1, 0, 0));
        game.tick(20);

        new Disassembly(game.level().groups()).run(ship.group(), null);
        game.tick(30);
        assertEquals("gold_block", under(player));
        assertEquals("gold_block", under(playerOnServer));
        assertEquals("glass", game.level().at(Pos.containing(player.eye().plus(player.look()))));
        assertEquals("iron_block", under(mob));
        assertEquals("diamond_block", under(item));
        assertEquals("emerald_block", under(bob.body()));
        assertEquals(0, playerOnServer.connection.rubberBands);
    }

    @ParameterizedTest
    @ValueSource(doubles = {3, 40, 5000})
    void theCrewGoAlongWhenTheShipTeleports(double distance) {
        launch(deck(8, PLANKS), heeled(HIGH, 20, 0));
        Vec3 mobsSpot = new Vec3(-6, 0, 5);
        Mob mob = addMob(pose().toWorld(mobsSpot).plus(UP));
        Mob bystander = addMob(new Vec3(HIGH.x(), GROUND, 0));
        board(new Vec3(6, 0, -7));
        sail(new Vec3(0.5, 0, 0), 0);
        game.tick(20);
        double yaw = player.yaw;
        ship.group().teleport(heeled(pose().origin().plus(new Vec3(0, 2, distance)), 140, 0));
        game.tick(60);
        assertNear(new Vec3(6, 0, -7), spot(), 0.01);
        assertNear(spot(), pose().toLocal(playerOnServer.feet()), 0.01);
        assertNear(mobsSpot, pose().toLocal(mob.feet()), 1e-4);
        assertEquals(yaw - 120, player.yaw, 0.1);
        assertEquals(0, bystander.feet().z());
        assertEquals(0, playerOnServer.longestFall, 0.1);
    }

    @Test
    void aMobThatWalksAndJumpsAnywhereStaysAboardUntilItIsKnockedOff() {
        launch(deck(2, PLANKS), heeled(HIGH, 33, 8));
        Mob mob = addMob(HIGH.plus(UP));
        game.tick(20);
        sail(new Vec3(0.5, 0, 0.2), 0.01);
        Random random = new Random(1);
        double farthest = 0;
        for (int turn = 0; turn < 40; turn++) {
            mob.yaw = random.nextDouble(360);
            mob.input = new Vec3(0, 0, random.nextInt(4) == 0 ? 0 : 1);
            mob.jumps = mob.input.z() > 0 && random.nextBoolean();
            game.tick(random.nextInt(5, 50));
            assertTrue(mob.rider().rides() && pose().toLocal(mob.feet()).y() > -0.1, "turn " + turn);
            farthest = Math.max(farthest, pose().toLocal(mob.feet()).length());
        }
        assertTrue(farthest > 2.2);
        mob.jumps = false;
        mob.input = new Vec3(0, 0, 1);
        game.tick(60);
        mob.knockBack(mob.look());
        game.tick(40);
        assertFalse(mob.rider().rides());
    }

    @Test
    void aSeatedPlayerReachesOnlyTheItemsBesideThem() {
        launch(deck(8, PLANKS), heeled(HIGH, 30, 0));
        DroppedItem near = game.level().add(new DroppedItem(game.level()), pose().toWorld(new Vec3(1, 0.2, 0)));
        game.level().add(new DroppedItem(game.level()), pose().toWorld(new Vec3(5, 0.2, 0)));
        board(Vec3.ZERO);
        ship.seats = List.of(new Vec3(0, 0.5, 0));
        playerOnServer.ride(ship);
        sail(new Vec3(1, 0, 0), 0);
        game.tick(20);
        assertEquals(ship, playerOnServer.mount());
        assertEquals(List.of(near), playerOnServer.itemsInReach());
    }

    @Test
    void aPlayerOnAFastDeckReachesTheItemAtTheirFeet() {
        launch(deck(8, PLANKS), heeled(HIGH, 30, 0));
        DroppedItem item = game.level().add(new DroppedItem(game.level()), HIGH.plus(UP));
        board(Vec3.ZERO);
        sail(new Vec3(2, 0, 0), 0);
        game.tick(20);
        assertEquals(List.of(item), playerOnServer.itemsInReach());
    }

    private String under(Entity entity) {
        return game.level().at(Pos.containing(entity.feet().minus(UP.times(0.01))));
    }
}
