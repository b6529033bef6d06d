package dev.zarith.standin;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import dev.zarith.standin.entity.Key;
import dev.zarith.standin.entity.Kind;
import dev.zarith.standin.server.Mob;
import dev.zarith.standin.world.Landscape;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DiskTest {
    private static final Pos CHEST = new Pos(3, 64, 3);

    private Game game;
    private Player ann;

    @BeforeEach
    void start(@TempDir Path folder) {
        game = new Game(folder, Landscape.flat());
        ann = game.join("Ann");
    }

    @AfterEach
    void stop() {
        game.close();
    }

    @Test
    void aRestartKeepsBlocksGroupsMobsAndPlayersUnderNewNumbers() {
        Map<Pos, String> blocks = Map.of(Pos.ZERO, "chest[facing=east]{gold}", new Pos(1, 0, 0), "oak_planks");
        game.level().put(CHEST, "chest{iron}");
        game.level().spawn(Pose.at(8, 70, 8), blocks);
        game.level().add(new Mob(game.level()), new Vec3(5, 64, 5));
        ann.teleport(new Vec3(20, 64, 0));
        int planks = game.setup.states.number("oak_planks");
        game.restart();
        assertNotEquals(planks, game.setup.states.number("oak_planks"));
        assertEquals(Map.of(CHEST, "chest{iron}"), game.level().snapshot());
        assertEquals(
                blocks,
                game.level().contents(game.level().groupEntities().getFirst().group()));
        assertEquals(1, game.level().entities.all(Mob.class).size());
        assertEquals(new Vec3(20, 64, 0), ann.body().feet());
    }

    @Test
    void aChunkIsWrittenAtMostEveryTenSecondsAndEntitiesOnlyAtSaves() {
        game.level().put(CHEST, "chest{first}");
        game.level().add(new Mob(game.level()), new Vec3(5, 64, 5));
        game.tick(1);
        game.level().put(CHEST, "chest{second}");
        game.tick(199);
        game.crash();
        assertEquals("chest{first}", game.level().at(CHEST));
        assertEquals(List.of(), game.level().entities.all(Mob.class));
    }

    @Test
    void entitiesUnloadWithTheirChunkAndReturnAfterItsBlocks() {
        game.level().add(new Mob(game.level()), new Vec3(5, 64, 5));
        ann.teleport(new Vec3(12 * 16 + 15, 64, 0));
        assertEquals(1, game.level().entities.all(Mob.class).size());
        ann.teleport(new Vec3(13 * 16 + 0.1, 64, 0));
        assertEquals(1, game.level().entities.unloaded().size());
        ann.face(90, 0);
        ann.keys(Key.FORWARD);
        while (!game.level().hasChunkAt(Vec3.ZERO)) {
            game.tick(1);
        }
        assertEquals(0, game.level().entities.all(Mob.class).size());
        game.tick(2);
        assertEquals(1, game.level().entities.all(Mob.class).size());
    }

    @Test
    void aKillCanFollowAnyWriteOfASave() {
        // Zarith's store writes its id first.
        game.server().start();
        game.server().saveAndFlush();
        List<Integer> kept = new ArrayList<>();
        for (int writes = 1; writes <= 5; writes++) {
            String mark = "chest{mark" + writes + "}";
            IntStream.range(0, 3).forEach(chunk -> game.level().put(new Pos(chunk * 16, 70, 0), mark));
            game.setup.disk.killAfter(writes);
            assertEquals(writes == 5, game.survives(game.server()::saveAndFlush));
            kept.add(Collections.frequency(game.level().snapshot().values(), mark));
        }
        assertEquals(List.of(0, 1, 2, 3, 3), kept, "the player's file comes first");
    }

    @Test
    void anEntityOfARemovedModIsDropped() {
        game.level().add(new Mob(game.level()), new Vec3(5, 64, 5));
        game.restart(() -> game.setup.entityTypes.remove(Kind.ZOMBIE.id()));
        assertEquals(List.of(ann.onServer()), game.level().entities.all());
    }
}
