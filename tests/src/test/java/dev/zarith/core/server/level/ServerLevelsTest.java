package dev.zarith.core.server.level;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.bridge.Traps;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.LevelFixture;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.store.GroupStore;
import dev.zarith.standin.block.Facts;
import dev.zarith.standin.server.Level;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ServerLevelsTest extends LevelFixture {
    @RegisterExtension
    final Traps traps = new Traps();

    private boolean isServerThread = true;
    private int storesOpened;
    private final ServerLevels<Level> levels = new ServerLevels<>(
            (opened, _) -> opened.groups(),
            _ -> {
                storesOpened++;
                return new GroupStore(folder, game.setup.disk.store());
            },
            opened -> opened.dimension,
            _ -> isServerThread);

    @Test
    void aLevelGetsItsGroupsWithItsFirstPlayerAndKeepsThemUntilTheServerStops() {
        levels.tick(game.server().level("minecraft:the_end"), false, "packs");
        levels.tick(level, false, "packs");
        assertNull(levels.existing(level));
        levels.tick(level, true, "packs");
        assertSame(level.groups(), levels.existing(level));

        level.spawn(Pose.at(0, 70, 0), Map.of(Pos.ZERO, "stone")).removeBlock(Pos.ZERO);
        levels.tick(level, false, "packs");
        assertEquals(List.of(), level.groupEntities(), "a tick discards a group with no blocks");

        levels.closeAll();
        assertTrue(level.groups().library().isClosed());
        assertNull(levels.existing(level));
    }

    @Test
    void theNextWorldHasItsOwnStoreEvenIfTheLastOneNeverClosed() throws InterruptedException {
        Level last = game.server().level("minecraft:the_end");
        last.groups();
        Thread.ofPlatform().start(() -> levels.of(last)).join();
        levels.start(List.of(level));
        levels.of(level);
        assertNull(levels.existing(last));
        assertEquals(2, storesOpened);
    }

    @ParameterizedTest
    @ValueSource(strings = {"exception", "assertion", "recursion"})
    void aFaultWhileStoppingReachesNeitherTheGameNorOtherLevels(String fault) {
        LevelGroups end = levels.of(game.server().level("minecraft:the_end"));
        levels.of(level).await(new LevelGroups.Task() {
            @Override
            public boolean tick() {
                return false;
            }

            @Override
            public void abandon() {
                switch (fault) {
                    case "assertion" -> throw new AssertionError();
                    case "recursion" -> throw new StackOverflowError();
                    default -> throw new IllegalStateException("its chunk is gone");
                }
            }
        });
        levels.stopping();
        levels.closeAll();
        assertTrue(end.library().isClosed());
        assertTrue(level.groups().library().isClosed());
    }

    @Test
    void otherThreadsFindNothingAndMakeNothing() {
        levels.of(level);
        isServerThread = false;
        assertNull(levels.existing(level));
        assertThrows(IllegalStateException.class, () -> levels.of(level));
    }

    @Test
    void factsAreReadAnewAfterAReloadOfTheDataPacksAndOnlyThen() {
        level.spawn(Pose.at(0, 70, 0), Map.of(Pos.ZERO, "oak_slab", at(1, 0, 0), "glass"));
        levels.tick(level, true, "packs");
        level.states().define("glass", Facts::collision);
        levels.tick(level, true, "packs");
        assertTrue(stopsArrow(1.5, 70.5));

        levels.tick(level, true, "reloaded packs");
        assertFalse(stopsArrow(1.5, 70.5));
        // The slab is 0.5 high, which the library must still know.
        assertEquals(List.of(true, false), List.of(stopsArrow(0.5, 70.4), stopsArrow(0.5, 70.55)));
    }

    @Test
    void aPanicInAReloadDoesNotReachTheGame() {
        ServerGroup group = level.spawn(Pose.at(0, 70, 0), Map.of(Pos.ZERO, "glass"));
        levels.tick(level, true, "packs");
        for (String op : List.of("SERVER_FORGET_FACTS", "SERVER_SUPPLY_FACTS")) {
            traps.once(Traps.place(op), () -> levels.tick(level, true, op));
        }
        assertEquals(Map.of(Pos.ZERO, "glass"), level.contents(group));
    }

    @Test
    void aBlockThatThrowsWhenAskedForItsShapeIsACube() {
        player.leave();
        level.states().define("moody_block", _ -> {
            throw new ClassCastException("it expects a real level");
        });
        level.spawn(Pose.at(0, 70, 0), Map.of(Pos.ZERO, "moody_block[mood=bad]"));
        game.tick(1);
        assertEquals(List.of(true, false), List.of(stopsArrow(0.5, 70.95), stopsArrow(0.5, 71.05)));
    }

    private boolean stopsArrow(double x, double y) {
        return level.groups().arrows().strike(new Vec3(x, y, -2), new Vec3(x, y, 2), 1) != null;
    }
}
