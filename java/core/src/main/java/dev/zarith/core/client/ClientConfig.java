package dev.zarith.core.client;

import dev.zarith.core.settings.Setting;
import dev.zarith.core.settings.SettingsFile;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/**
 * The player's settings.
 *
 * @param retainedBuffers whether large groups may stay on the graphics card between frames
 * @param ownShader whether those may be lit there, by our shader
 * @param drawDistancePercent scales the distance at which groups vanish
 */
public record ClientConfig(boolean retainedBuffers, boolean ownShader, int drawDistancePercent) {
    private static final Setting<Boolean> RETAINED = Setting.truth(
            "retained_buffers",
            true,
            "Keep large groups on the graphics card. Set to false if groups look wrong with a rendering mod.");
    private static final Setting<Boolean> SHADER = Setting.truth(
            "own_shader",
            true,
            "Light large groups on the graphics card. Set to false if they are black, missing or badly lit.");
    private static final Setting<Integer> DISTANCE =
            Setting.whole("draw_distance_percent", 100, 10, 1000, "How far away groups are drawn, from 10 to 1000.");

    public static final String FILE_NAME = "zarith-client.properties";
    public static final ClientConfig DEFAULT =
            new ClientConfig(RETAINED.fallback(), SHADER.fallback(), DISTANCE.fallback());

    /** As {@link SettingsFile#load}. */
    public static ClientConfig load(Path file, Consumer<String> problems) {
        String heading = "Zarith's client settings. Press F3+T in the game to apply changes.";
        SettingsFile values = SettingsFile.load(file, heading, List.of(RETAINED, SHADER, DISTANCE), problems);
        return new ClientConfig(values.get(RETAINED), values.get(SHADER), values.get(DISTANCE));
    }
}
