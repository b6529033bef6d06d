package dev.zarith.game;

import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import dev.zarith.core.riding.Riders;
import net.minecraft.world.level.Level;
import org.jspecify.annotations.Nullable;

/** How common code reaches the client without naming its classes. This one stands in where there is no client. */
public class ClientSide {
    private static volatile ClientSide installed = new ClientSide();

    protected ClientSide() {}

    public static ClientSide get() {
        return installed;
    }

    public static void install(ClientSide client) {
        installed = client;
    }

    /** Acts on a payload from the server. */
    public void receive(byte[] payload) {}

    /** Where the group is drawn. Null until its blocks have arrived. */
    public @Nullable Pose renderPose(int group, float partialTick) {
        return null;
    }

    /** The box around the group as of the last tick. Null while it has no blocks. */
    public @Nullable WorldBox bounds(int group) {
        return null;
    }

    /** Null for any level but the one that the player is in. */
    public @Nullable Riders riders(Level level) {
        return null;
    }

    /** Where a passenger of the group sits at the end of this tick. Null until the server has said so. */
    public @Nullable Vec3 seat(int group, int passenger) {
        return null;
    }

    public int blockCount(int group) {
        return 0;
    }
}
