package dev.zarith.core.server.helm;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.vehicle.ServerVehicle;
import dev.zarith.core.text.Log;
import dev.zarith.scene.Scene;
import dev.zarith.scene.Scenes;
import dev.zarith.standin.Player;
import dev.zarith.standin.server.Level;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Ann, with a compass, on a raft of 5 by 5 planks whose lectern stands at {@link #HELM} and heads south. */
abstract class HelmFixture {
    static final Pos HELM = new Pos(0, 65, 1);
    static final int RAFT = 26;

    @RegisterExtension
    final Scenes scenes = new Scenes();

    Scene scene;

    void raftIn(String world) {
        scene = scenes.play("world " + world + """

    /fill -2 64 -2 2 64 2 oak_planks
    /setblock 0 65 1 lectern[facing=north]
    join Ann
    /tp 0.5 65 -0.5
    /give compass
    look 0.5 65.5 1.5
    """);
    }

    /** Returns what Ann is told. */
    String click() {
        return told("use\nwait 10");
    }

    String told(String steps) {
        return String.join("\n", scene.play(steps).report().player("Ann").lines("said"));
    }

    ServerGroup launch() {
        click();
        assertHas(click(), "is ready");
        return scene.group(scene.report().groups().getLast().whole("n"));
    }

    /** Once the cool-down is over. */
    String dock() {
        scene.play("wait 60\nkeys sneak\nwait 10");
        lookAtHelm("Ann");
        return told("use\nkeys\nwait 10");
    }

    void lookAtHelm(String player) {
        ServerGroup group = level().groups().all().getFirst();
        Pose drawn = scene.game().player(player).client().drawnPose(group.id());
        scene.game().player(player).lookAt(drawn.centreOf(new ServerVehicle(group).helm()));
    }

    /** Two clicks change nothing, and the second names the cause. */
    void assertRefused(String cause) {
        Map<Pos, String> before = level().snapshot();
        click();
        assertHas(click(), cause);
        assertEquals(before, level().snapshot());
        assertEquals(List.of(), level().groupEntities());
    }

    void configure(String text) throws IOException {
        Path folder = Files.createDirectories(scene.game().setup.folder.resolve("config"));
        Files.writeString(folder.resolve("zarith-server.properties"), text);
        level().groups().settings().reload(Log::warn);
    }

    Level level() {
        return scene.game().level();
    }

    Player ann() {
        return scene.game().player("Ann");
    }

    static void assertHas(String text, String part) {
        assertTrue(text.contains(part), text);
    }
}
