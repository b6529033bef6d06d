package dev.zarith.game;

import dev.zarith.core.text.PlainText;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.logging.Logger;

/** Brings what the core and the native library write to {@link System.Logger} into the game's log file. */
final class CoreLog extends Handler {
    /** The JDK holds loggers weakly, and would forget their handlers. */
    private static final Logger SOURCE = Logger.getLogger("Zarith");

    static void forward() {
        SOURCE.setUseParentHandlers(false);
        SOURCE.addHandler(new CoreLog());
    }

    @Override
    public void publish(LogRecord line) {
        int level = line.getLevel().intValue();
        String message = PlainText.line(line.getMessage());
        if (level >= Level.SEVERE.intValue()) {
            Zarith.LOG.error(message, line.getThrown());
        } else if (level >= Level.WARNING.intValue()) {
            Zarith.LOG.warn(message, line.getThrown());
        } else {
            Zarith.LOG.info(message, line.getThrown());
        }
    }

    @Override
    public void flush() {}

    @Override
    public void close() {}
}
