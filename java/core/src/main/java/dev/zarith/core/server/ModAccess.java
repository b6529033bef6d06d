package dev.zarith.core.server;

import dev.zarith.core.bridge.BridgeException;
import dev.zarith.core.bridge.NativeBody;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The way from the public API to a group. It checks the thread, and lets only Java's own exceptions out. */
public final class ModAccess {
    private final ServerGroup group;
    private final BooleanSupplier isServerThread;

    public ModAccess(ServerGroup group, BooleanSupplier isServerThread) {
        this.group = group;
        this.isServerThread = isServerThread;
    }

    /** Whether groups can be made in a level, which takes the native library. */
    public static boolean isSupported(LevelGroups groups) {
        return groups.isUsable();
    }

    public <T extends @Nullable Object> T ask(Function<ServerGroup, T> question) {
        if (!isServerThread.getAsBoolean()) {
            throw new IllegalStateException("a block group can be used only on the server thread, not on '"
                    + Thread.currentThread().getName() + "'; hand the work to MinecraftServer.execute");
        }
        try {
            return question.apply(group);
        } catch (BridgeException.Panic bug) {
            throw new IllegalStateException("this is a bug in Zarith; please report it with the log", bug);
        } catch (BridgeException refused) {
            throw new IllegalArgumentException(refused.getMessage(), refused);
        }
    }

    /** A question never fails for a group that is not active, since a damaged save must not crash another mod. */
    public <T extends @Nullable Object> T askBody(Function<NativeBody, T> question, T ifInactive) {
        return ask(_ -> group.isActive() ? question.apply(group.body()) : ifInactive);
    }

    public void change(Consumer<ServerGroup> edit) {
        ask(_ -> {
            edit.accept(group);
            return group;
        });
    }

    public void changeBody(Consumer<NativeBody> edit) {
        change(_ -> edit.accept(group.body()));
    }
}
