package dev.zarith.core.text;

import java.lang.System.Logger.Level;
import org.jspecify.annotations.Nullable;

/** What Zarith writes to the game's log. */
public final class Log {
    private static final System.Logger LOGGER = System.getLogger("Zarith");

    private Log() {}

    public static void info(String message) {
        LOGGER.log(Level.INFO, message);
    }

    public static void warn(String message) {
        LOGGER.log(Level.WARNING, message);
    }

    public static void warn(String message, Throwable cause) {
        LOGGER.log(Level.WARNING, message, cause);
    }

    public static void error(String message, @Nullable Throwable cause) {
        LOGGER.log(Level.ERROR, message, cause);
    }
}
