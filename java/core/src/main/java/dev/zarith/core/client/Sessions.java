package dev.zarith.core.client;

import dev.zarith.core.bridge.NativeLibrary;
import dev.zarith.core.client.port.ClientPorts;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Keeps one session for the level that the player is in. Every connection brings a new level, so nothing that was
 * cached under one server's block numbers reaches the next.
 *
 * @param <L> the game's level, of which only the identity matters
 */
public final class Sessions<L> {
    private final Function<L, ClientPorts> ports;
    private final Supplier<NativeLibrary.@Nullable Failure> library;
    private final Path configFile;
    private final Consumer<String> log;
    private volatile boolean mustReload = true;
    private ClientConfig config = ClientConfig.DEFAULT;
    private @Nullable L level;
    private @Nullable Session session;
    /** Why this level has no session, until the player has been told. */
    private @Nullable String untold;

    /** {@code library} loads the native library, or says why there is none. */
    public Sessions(
            Function<L, ClientPorts> ports,
            Supplier<NativeLibrary.@Nullable Failure> library,
            Path configFile,
            Consumer<String> log) {
        this.ports = ports;
        this.library = library;
        this.configFile = configFile;
        this.log = log;
    }

    /** The session for {@code current}, which ends that of any other level. Null with no level or no library. */
    @SuppressWarnings("ReferenceEquality")
    public @Nullable Session in(@Nullable L current) {
        if (mustReload) {
            mustReload = false;
            config = ClientConfig.load(configFile, log);
            if (session != null) {
                session.scene().reload(config);
            }
        }
        if (current != level) {
            enter(current);
        }
        return session;
    }

    /** Call it before every client tick, in menus too. Groups move here, so that entities meet their new poses. */
    public void startTick(@Nullable L current, boolean paused) {
        Session active = in(current);
        if (active != null) {
            active.startTick(paused);
        }
    }

    /** Call it after every client tick. */
    public void endTick(@Nullable L current) {
        Session active = in(current);
        if (active != null) {
            active.endTick();
        }
    }

    /** Acts on a payload from the server. It never throws for what the payload holds. */
    public void receive(@Nullable L current, byte[] payload) {
        Session active = in(current);
        if (active != null) {
            active.receive(payload);
        } else if (current != null && untold != null) {
            ports.apply(current).connection().tell("There are block groups here that cannot be shown. " + untold);
            untold = null;
        }
    }

    /** Has the config and all models read again before their next use. Any thread may call it. */
    public void reload() {
        mustReload = true;
    }

    private void enter(@Nullable L next) {
        if (session != null) {
            session.close();
        }
        session = null;
        level = next;
        if (next != null) {
            NativeLibrary.Failure failure = library.get();
            untold = failure == null ? null : failure.message();
            session = failure == null ? new Session(ports.apply(next), config, new ThrottledLog(log)) : null;
        }
    }
}
