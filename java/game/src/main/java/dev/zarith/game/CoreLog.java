package dev.zarith.game;

import java.util.List;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.logging.Logger;

/** Brings what the core and the native library write to {@link System.Logger} into the game's log file. */
final class CoreLog extends Handler {
    /** The JDK holds loggers weakly, and would forget their handlers. */
    private static final List<Logger> SOURCES = List.of(Logger.getLogger("zarith"), Logger.getLogger("Zarith"));

    static void forward() {
        for (Logger source : SOURCES) {
            source.setUseParentHandlers(false);
            source.addHandler(new CoreLog());
        }
    }

    @Override
    public void publish(LogRecord line) {
        int level = line.getLevel().intValue();
        if (level >= Level.SEVERE.intValue()) {
            Zarith.LOG.error(line.getMessage(), line.getThrown());
        } else if (level >= Level.WARNING.intValue()) {
            Zarith.LOG.warn(line.getMessage(), line.getThrown());
        } else {
            Zarith.LOG.info(line.getMessage(), line.getThrown());
        }
    }

    @Override
    public void flush() {}

    @Override
    public void close() {}
}
