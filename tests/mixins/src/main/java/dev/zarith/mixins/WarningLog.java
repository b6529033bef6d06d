package dev.zarith.mixins;

import java.util.function.Consumer;
import org.spongepowered.asm.logging.Level;
import org.spongepowered.asm.logging.LoggerAdapterAbstract;

/** Passes on warnings and errors, which are all that an optional mixin gives. MixinExtras needs it to be public. */
public final class WarningLog extends LoggerAdapterAbstract {
    private final Consumer<String> warnings;

    WarningLog(String name, Consumer<String> warnings) {
        super(name);
        this.warnings = warnings;
    }

    @Override
    public String getType() {
        return "warnings";
    }

    @Override
    public void log(Level level, String message, Object... parameters) {
        if (level.compareTo(Level.WARN) <= 0) {
            warnings.accept(new FormattedMessage(message, parameters).toString());
        }
    }

    @Override
    public void log(Level level, String message, Throwable cause) {
        log(level, "{}: {}", new Object[] {message, cause.toString()});
    }

    @Override
    public void catching(Level level, Throwable thrown) {
        log(level, "caught", thrown);
    }

    @Override
    public <T extends Throwable> T throwing(T thrown) {
        catching(Level.ERROR, thrown);
        return thrown;
    }
}
