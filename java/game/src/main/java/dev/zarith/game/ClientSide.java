package dev.zarith.game;

import dev.zarith.core.bridge.frame.GroupView;
import dev.zarith.core.client.Session;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import dev.zarith.core.riding.Riders;
import java.util.List;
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
        GroupView view = view(group, partialTick);
        return view == null ? null : view.pose().toPose();
    }

    /** The box around the group as of the last tick. Null while it has no blocks. */
    public @Nullable WorldBox bounds(int group) {
        GroupView view = view(group, 1);
        return view == null ? null : view.worldBounds();
    }

    public int blockCount(int group) {
        GroupView view = view(group, 1);
        return view == null ? 0 : view.blocks();
    }

    public @Nullable Integer stateAt(int group, Pos position) {
        Session session = sessions.get();
        return session == null ? null : session.stateAt(group, position);
    }

    public List<Pos> positions(int group) {
        Session session = sessions.get();
        return session == null ? List.of() : session.positions(group);
    }

    /** For the local player's right click on a block of the world. */
    public boolean takesClick(Pos position, int state, boolean offHand) {
        Session session = sessions.get();
        return session != null && session.using().takesInWorld(position, state, offHand);
    }

    public @Nullable Riders riders(Level level) {
        Session session = isShown.test(level) ? sessions.get() : null;
        return session == null ? null : session.riders();
    }

    /** Where a passenger of the group sits at the end of this tick. Null until the server has said so. */
    public @Nullable Vec3 seat(int group, int passenger) {
        Session session = sessions.get();
        return session == null ? null : session.seat(group, passenger);
    }

    private @Nullable GroupView view(int group, float partialTick) {
        Session session = sessions.get();
        return session == null ? null : session.view(group, partialTick);
    }
}
