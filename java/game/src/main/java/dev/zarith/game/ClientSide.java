package dev.zarith.game;

import dev.zarith.core.bridge.GroupView;
import dev.zarith.core.client.Session;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import dev.zarith.core.riding.Riders;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import net.minecraft.world.level.Level;
import org.jspecify.annotations.Nullable;

/**
 * How common code reaches the client without naming its classes. A dedicated server's has no session.
 *
 * @param isShown whether the player is in a level; some mods make others, for previews
 */
public record ClientSide(Supplier<@Nullable Session> sessions, Predicate<Level> isShown, Consumer<byte[]> receiver) {
    private static volatile ClientSide installed = new ClientSide(() -> null, _ -> false, _ -> {});

    public static ClientSide get() {
        return installed;
    }

    public static void install(ClientSide client) {
        installed = client;
    }

    /** Acts on a payload from the server. */
    public void receive(byte[] payload) {
        receiver.accept(payload);
    }

    /** Where the group is drawn. Null until its blocks have arrived. */
    public @Nullable Pose renderPose(int group, float partialTick) {
        return view(group, partialTick) instanceof GroupView view ? view.pose().toPose() : null;
    }

    /** The box around the group as of the last tick. Null while it has no blocks. */
    public @Nullable WorldBox bounds(int group) {
        return view(group, 1) instanceof GroupView view ? view.worldBounds() : null;
    }

    public int blockCount(int group) {
        return view(group, 1) instanceof GroupView view ? view.blocks() : 0;
    }

    public @Nullable Riders riders(Level level) {
        return isShown.test(level) && sessions.get() instanceof Session session ? session.riders() : null;
    }

    /** Where a passenger of the group sits at the end of this tick. Null until the server has said so. */
    public @Nullable Vec3 seat(int group, int passenger) {
        return sessions.get() instanceof Session session ? session.seat(group, passenger) : null;
    }

    private @Nullable GroupView view(int group, float partialTick) {
        return sessions.get() instanceof Session session ? session.view(group, partialTick) : null;
    }
}
