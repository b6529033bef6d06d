package dev.zarith.core.server;

import dev.zarith.core.settings.Setting;
import dev.zarith.core.settings.SettingsFile;
import dev.zarith.core.text.Log;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The settings that all levels of a server run with. The file is read when they are first needed, and on request. */
public final class ServerSettings {
    private final Path gameFolder;
    private @Nullable SettingsFile values;

    public ServerSettings(Path gameFolder) {
        this.gameFolder = gameFolder;
    }

    public <T> T get(Setting<T> setting) {
        if (values == null) {
            values = ServerConfig.load(gameFolder, Log::warn);
        }
        return values.get(setting);
    }

    /** Gives the values that a restart would. */
    public void reload(Consumer<String> problems) {
        values = ServerConfig.load(gameFolder, problems);
    }
}
