package dev.zarith.standin;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.standin.entity.Boxes;
import dev.zarith.standin.entity.Key;
import dev.zarith.standin.server.DroppedItem;
import dev.zarith.standin.server.GroupEntity;
import dev.zarith.standin.server.Mob;
import dev.zarith.standin.world.Landscape;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlayingTest {
    private Game game;
    private Player ann;

    @BeforeEach
    void start(@TempDir Path folder) {
        game = new Game(folder, Landscape.flat());
        ann = game.join("Ann");
    }

    @AfterEach
    void stop() {
        assertEquals(List.of(), ann.client().screen.log);
        game.close();
    }

    @Test
    void aMinedChestOfAGroupDropsItselfAndItsItems() {
        ServerGroup group =
                game.level().spawn(Pose.at(0, 64, 2), Map.of(Pos.ZERO, "chest{gold}", new Pos(1, 0, 0), "stone"));
        game.catchUp(3);
        assertEquals(0, game.ticks());
        ann.lookAt(new Vec3(0.5, 64.5, 2.5));
        game.tick(3);
        assertTrue(ann.mine());
        assertEquals(3 + 75, game.ticks(), 1, "a chest takes 3.75 s by hand");
        assertEquals(Map.of(new Pos(1, 0, 0), "stone"), game.level().contents(group));
        assertEquals(
                List.of("gold", "chest"),
                game.level().entities.all(DroppedItem.class).stream()
                        .map(item -> item.stack.item())
                        .toList());
    }

    @Test
    void aDeckCarriesAPlayerAndAMobAsASecondPlayerSeesIt() {
        Player bob = game.join("Bob");
        ServerGroup deck = game.level()
                .spawn(
                        Pose.at(0, 70, 0),
                        Boxes.cells(Pos.ZERO, new Pos(4, 0, 4)).stream()
                                .collect(Collectors.toMap(cell -> cell, _ -> "oak_planks")));
        game.tick(5);
        ann.line.latency = 3;
        ann.teleport(new Vec3(1.5, 71, 1.5));
        Mob mob = game.level().add(new Mob(game.level()), new Vec3(3.5, 71, 3.5));
        game.tick(20);
        for (int tick = 1; tick <= 100; tick++) {
            deck.setPose(Pose.at(tick * 0.3, 70, 0));
            game.tick(1);
        }
        Pose drawn = bob.client().drawnPose(deck.id());
        Vec3 annAsSeen =
                drawn.toLocal(bob.client().level().find(ann.onServer().id()).feet());
        assertEquals(0, annAsSeen.minus(new Vec3(1.5, 1, 1.5)).length(), 0.02);
        assertEquals(
                0, deck.pose().toLocal(mob.feet()).minus(new Vec3(3.5, 1, 3.5)).length(), 0.02);
        assertEquals(0, ann.onServer().connection.rubberBands);
        assertEquals(1, bob.client().frame().size());
    }

    @Test
    void aCarIsBoardedDrivenAndLeftByClicksAndKeys() {
        ann.onServer().commands().car(false, null);
        game.tick(40);
        GroupEntity car = game.level().groupEntities().getFirst();
        ann.lookAt(car.group().bounds().centre());
        ann.use();
        assertNotNull(ann.body().mount());
        Vec3 start = car.feet();
        ann.keys(Key.FORWARD);
        game.tick(100);
        assertTrue(car.feet().minus(start).length() > 20);
        assertTrue(ann.body().feet().minus(car.feet()).length() < 5);
        ann.keys(Key.SNEAK);
        game.tick(2);
        assertNull(ann.body().mount());
    }

    @Test
    void aClaimKeepsOthersFromTheWorldsBlocks() {
        game.setup.claims.claim("Bob", new Pos(0, 0, 2), new Pos(0, 99, 2));
        ann.gear.hold("stone");
        for (int z = 2; z <= 3; z++) {
            ann.lookAt(new Vec3(0.5, 64, z + 0.5));
            ann.use();
        }
        assertEquals(Map.of(new Pos(0, 64, 3), "stone"), game.level().snapshot());
        assertEquals(63, ann.gear.mainHand.count());
    }
}
