package dev.zarith.game.client;

import dev.zarith.api.BlockGroupEntity;
import dev.zarith.core.client.ClientConfig;
import dev.zarith.core.client.Session;
import dev.zarith.core.client.Sessions;
import dev.zarith.core.client.port.ClientPorts;
import dev.zarith.game.ClientSide;
import dev.zarith.game.Zarith;
import dev.zarith.game.client.card.GraphicsAdapter;
import dev.zarith.game.client.fittings.FittingsAdapter;
import dev.zarith.game.riding.RidingAdapter;
import java.util.Objects;
import net.minecraft.client.Minecraft;
import net.minecraft.client.multiplayer.ClientLevel;
import org.jspecify.annotations.Nullable;

/** Holds the client's sessions, and gives them the level that the game is in. */
public final class ClientRuntime {
    private static volatile @Nullable Sessions<ClientLevel> sessions;

    private ClientRuntime() {}

    static void start(ClientLoader loader) {
        sessions = new Sessions<>(
                level -> ports(level, loader),
                Zarith::loadLibrary,
                loader.configFolder().resolve(ClientConfig.FILE_NAME),
                Zarith.LOG::warn);
        ClientSide.install(new ClientSide(
                ClientRuntime::session, level -> level == Minecraft.getInstance().level, ClientRuntime::receive));
    }

    /** Null with no level or no library, and on the other threads that some mods call the game from. */
    public static @Nullable Session session() {
        Minecraft game = Minecraft.getInstance();
        Sessions<ClientLevel> all = sessions;
        return all == null || !game.isSameThread() ? null : all.in(game.level);
    }

    static Sessions<ClientLevel> sessions() {
        return Objects.requireNonNull(sessions, "the loader has not started Zarith's client");
    }

    /** The game has new models. */
    public static void reload() {
        SpecialBlocks.forget();
        FlameQuads.forget();
        AnimatedSprites.forget();
        sessions().reload();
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

    private static void receive(byte[] payload) {
        sessions().receive(Minecraft.getInstance().level, payload);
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
                new SceneryAdapter(level),
                new FittingsAdapter(level));
    }
}
