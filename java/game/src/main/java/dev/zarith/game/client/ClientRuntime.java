package dev.zarith.game.client;

import dev.zarith.api.BlockGroupEntity;
import dev.zarith.core.bridge.GroupView;
import dev.zarith.core.client.ClientConfig;
import dev.zarith.core.client.ClientPorts;
import dev.zarith.core.client.Session;
import dev.zarith.core.client.Sessions;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import dev.zarith.core.riding.Riders;
import dev.zarith.game.ClientSide;
import dev.zarith.game.Zarith;
import dev.zarith.game.riding.RidingAdapter;
import java.util.Objects;
import net.minecraft.client.Minecraft;
import net.minecraft.client.multiplayer.ClientLevel;
import net.minecraft.world.level.Level;
import org.jspecify.annotations.Nullable;

/** Holds the client's sessions, and gives them the level that the game is in. */
public final class ClientRuntime extends ClientSide {
    private static volatile @Nullable Sessions<ClientLevel> sessions;

    private ClientRuntime() {}

    static void start(ClientLoader loader) {
        sessions = new Sessions<>(
                level -> ports(level, loader),
                Zarith::loadLibrary,
                loader.configFolder().resolve(ClientConfig.FILE_NAME),
                Zarith.LOG::warn);
        ClientSide.install(new ClientRuntime());
    }

    /** Null with no level or no library, and on the other threads that some mods call the game from. */
    public static @Nullable Session session() {
        Minecraft game = Minecraft.getInstance();
        Sessions<ClientLevel> all = sessions;
        return all == null || !game.isSameThread() ? null : all.in(game.level);
    }

    public static void startTick() {
        Minecraft game = Minecraft.getInstance();
        Objects.requireNonNull(sessions).startTick(game.level, game.isPaused());
    }

    public static void endTick() {
        Minecraft game = Minecraft.getInstance();
        Session session = session();
        if (session != null && game.player != null && !game.isPaused()) {
            session.driving().tick(new DrivingAdapter(game.player));
        }
        Objects.requireNonNull(sessions).endTick(game.level);
    }

    /** The game has new models. */
    public static void reload() {
        SpecialBlocks.forget();
        Objects.requireNonNull(sessions).reload();
    }

    public static void sectionChanged(int x, int y, int z) {
        Session session = session();
        if (session != null) {
            session.sectionChanged(x, y, z);
        }
    }

    public static @Nullable BlockGroupEntity entity(int group) {
        ClientLevel level = Minecraft.getInstance().level;
        return level != null && level.getEntity(group) instanceof BlockGroupEntity entity ? entity : null;
    }

    @Override
    public void receive(byte[] payload) {
        Objects.requireNonNull(sessions).receive(Minecraft.getInstance().level, payload);
    }

    @Override
    public @Nullable Pose renderPose(int group, float partialTick) {
        GroupView view = view(group, partialTick);
        return view == null ? null : view.pose().toPose();
    }

    @Override
    public @Nullable WorldBox bounds(int group) {
        GroupView view = view(group, 1);
        return view == null || view.blocks() == 0
                ? null
                : WorldBox.around(view.toBox(), view.pose().toPose());
    }

    @Override
    public @Nullable Vec3 seat(int group, int passenger) {
        Session session = session();
        return session == null ? null : session.seat(group, passenger);
    }

    @Override
    public int blockCount(int group) {
        GroupView view = view(group, 1);
        return view == null ? 0 : view.blocks();
    }

    @Override
    public @Nullable Riders riders(Level level) {
        Session session = level == Minecraft.getInstance().level ? session() : null;
        return session == null ? null : session.riders();
    }

    private static @Nullable GroupView view(int group, float partialTick) {
        Session session = session();
        return session == null ? null : session.view(group, partialTick);
    }

    private static ClientPorts ports(ClientLevel level, ClientLoader loader) {
        return new ClientPorts(
                new ConnectionAdapter(loader),
                new ModelAdapter(level),
                new LightAdapter(level),
                new GraphicsAdapter(level, loader.hasIris()),
                new LocalPlayerAdapter(level),
                new EffectsAdapter(level),
                new RidingAdapter(level),
                new SceneryAdapter(level));
    }
}
