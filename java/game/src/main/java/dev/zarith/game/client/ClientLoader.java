package dev.zarith.game.client;

import java.nio.file.Path;
import java.util.function.BooleanSupplier;

/**
 * What the client asks of a loader.
 *
 * @param hasIris whether the mod that runs shader packs is loaded
 * @param serverListens whether the current server has our channel
 */
public record ClientLoader(Path configFolder, boolean hasIris, BooleanSupplier serverListens) {
    public static final String IRIS = "iris";

    /** Starts the client's side of the mod. Call it once, while mods load. */
    public void start() {
        ClientRuntime.start(this);
    }
}
