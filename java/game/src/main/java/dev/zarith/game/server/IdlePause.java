package dev.zarith.game.server;

import java.lang.reflect.Field;
import net.minecraft.server.MinecraftServer;

/** A dedicated server stops ticking when it has been empty for a while. */
final class IdlePause {
    /** By reflection, so that a miss costs the self test, where a mixin's would keep the game from starting. */
    private static final Field EMPTY_TICKS = find();

    private IdlePause() {}

    /** Ends a pause, and starts the count to the next one anew. */
    static void putOff(MinecraftServer server) {
        try {
            EMPTY_TICKS.setInt(server, 0);
        } catch (IllegalAccessException e) {
            throw new LinkageError("cannot keep an empty server from pausing", e);
        }
    }

    private static Field find() {
        try {
            Field field = MinecraftServer.class.getDeclaredField("emptyTicks");
            field.setAccessible(true);
            return field;
        } catch (NoSuchFieldException e) {
            throw new LinkageError("cannot keep an empty server from pausing", e);
        }
    }
}
