package dev.zarith.standin.server;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.beds.Respawn;
import dev.zarith.core.server.port.BedPort.Point;
import org.jspecify.annotations.Nullable;

/** A player's sleep and respawn point. Only beds aboard are slept in; those of the world only set the point. */
public final class Rest {
    private static final int DEEP_TICKS = 100;
    private static final int WAKING_TICKS = 10;

    /** In the overworld. */
    public @Nullable Point point;

    int timer;

    private final ServerPlayer player;

    Rest(ServerPlayer player) {
        this.player = player;
    }

    /** As "Leave Bed" does, or a blow if it is {@code abrupt}. */
    public void wake(boolean isAbrupt) {
        setSleeping(false);
        timer = isAbrupt ? 0 : DEEP_TICKS;
        player.connection.teleport(player.feet(), true);
    }

    /** As after a death, though the entity stays the same. */
    public void respawn() {
        Level home = player.level().server.level(Setup.OVERWORLD);
        Respawn respawn =
                point == null ? Respawn.AS_USUAL : home.groups().beds().respawn(player.port());
        Vec3 feet = respawn.feet();
        if (feet != null) {
            player.teleportTo(home, feet);
        } else if (point == null) {
            player.teleportTo(home, Server.SPAWN);
        } else if (!respawn.isBedMissing() && home.at(point.position()).contains("_bed")) {
            player.teleportTo(home, point.position().corner().plus(new Vec3(0.5, 0.5625, 0.5)));
        } else {
            sendToSpawn();
        }
    }

    /** As a click on a bed's head in the world does. */
    public void setPoint(Pos position) {
        point = new Point(position, (float) player.yaw, (float) player.pitch);
    }

    void sendToSpawn() {
        point = null;
        player.tell("no_bed", false);
        player.teleportTo(player.level().server.level(Setup.OVERWORLD), Server.SPAWN);
    }

    void setSleeping(boolean isSleeping) {
        player.setSleeping(isSleeping);
        player.level().players().forEach(viewer -> viewer.send(client -> client.setSleeping(player.id(), isSleeping)));
    }

    boolean isFastAsleep() {
        return player.isSleeping && timer >= DEEP_TICKS;
    }

    /** The game wakes one who has no bed, and Zarith's hook counts a group that they ride as one. */
    void tick() {
        if (player.isSleeping) {
            timer = Math.min(timer + 1, DEEP_TICKS);
            if (!player.level().beds.isNight || !(player.mount() instanceof GroupEntity)) {
                wake(player.level().beds.isNight);
            }
        } else if (timer > 0) {
            timer = (timer + 1) % (DEEP_TICKS + WAKING_TICKS);
        }
    }
}
