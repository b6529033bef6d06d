package dev.zarith.core.server;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.standin.Game;
import dev.zarith.standin.Player;
import dev.zarith.standin.client.Client;
import java.util.List;

/** Players who hang in the air wherever they are put, and act only through their client's crosshair and keys. */
public final class Hovering {
    /** What the game says to a click on a bed by day. That is no complaint. */
    private static final List<String> BED_ANSWERS = List.of("too_far", "obstructed", "spawn_set", "no_sleep");

    private Hovering() {}

    public static Player join(Game game, String name) {
        Player player = game.join(name);
        player.gear.breakProgress = 1f;
        return player;
    }

    public static void moveEye(Player player, Vec3 eye) {
        Vec3 feet = eye.minus(new Vec3(0, player.body().stance().eyeHeight, 0));
        player.onServer().place(feet);
        player.body().place(feet);
    }

    /**
     * Flies to a block's height above a block, as the client draws it, and looks down. Returns whether it aims at one.
     */
    public static boolean aimAt(Player player, ServerGroup group, Pos block) {
        Pose drawn = player.client().drawnPose(group.id());
        if (drawn == null) {
            return false;
        }
        moveEye(player, drawn.toWorld(block.centre()).plus(new Vec3(0, 3.25, 0)));
        player.onServer().pitch = 90;
        player.body().pitch = 90;
        player.client().startFrame(1);
        return player.client().session().aim().target() != null;
    }

    public static void attack(Player player) {
        player.client().buttons.pressAttack();
        player.client().buttons.releaseAttack();
    }

    public static void use(Player player, String item) {
        player.gear.hold(item);
        player.client().buttons.use();
    }

    /** A tick of the client in which the body does not move. What it logs or shows fails the test. */
    public static void tick(Player player) {
        Client client = player.client();
        client.session().drive(client.screen);
        client.tickGroups();
        client.screen.chat.removeAll(BED_ANSWERS);
        assertEquals(
                List.of(List.of(), List.of(), ""),
                List.of(client.screen.log, client.screen.chat, client.screen.disconnected),
                "a client complains");
    }
}
