package dev.zarith.core.server.level;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;

import dev.zarith.core.bridge.Fixtures;
import dev.zarith.core.bridge.NativeLibrary;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.LevelFixture;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.standin.Game;
import dev.zarith.standin.server.GroupEntity;
import dev.zarith.standin.server.Level;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** In a JVM that really has no library, so that any call that needs one fails. */
class NoLibraryTest extends LevelFixture {
    /** Runs a level that holds one saved group, and prints that group's next save. */
    public static void main(String[] args) {
        Path folder = Path.of(System.getProperty("folder"));
        assertNotNull(NativeLibrary.load(folder));
        try (Game game = Game.empty(folder)) {
            Level level = game.level();
            ServerGroup group =
                    GroupEntity.load(level, new Vec3(0, 70, 0), HexFormat.of().parseHex(System.getProperty("save")));
            level.put(Pos.ZERO, "stone");
            level.chunks.bar(1, 1);
            game.tick(100);
            assertFalse(group.isActive());
            System.out.print(HexFormat.of()
                    .formatHex(level.entities.unload(GroupEntity.of(group)).field(GroupEntity.SAVE, byte[].class)));
        }
    }

    @Test
    void aLevelRunsInSilenceAndSavesItsGroupBackUnchanged() throws IOException, InterruptedException {
        ServerGroup group = level.spawn(Pose.at(0, 70, 0), Map.of(Pos.ZERO, "chest[facing=east]{gold}"));
        String save = HexFormat.of().formatHex(group.save());
        assertEquals(
                save,
                Fixtures.runJava(
                        NoLibraryTest.class,
                        "",
                        "-Dfolder=" + folder,
                        "-Dsave=" + save,
                        "-Dzarith.tool=" + System.getProperty("zarith.tool")));
    }
}
