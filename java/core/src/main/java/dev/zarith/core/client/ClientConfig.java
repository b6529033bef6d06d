package dev.zarith.core.client;

import dev.zarith.core.text.PlainText;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;

/**
 * The player's settings.
 *
 * @param retainedBuffers whether large groups may stay on the graphics card between frames
 * @param drawDistancePercent scales the distance at which groups vanish
 */
public record ClientConfig(boolean retainedBuffers, int drawDistancePercent) {
    public static final String FILE_NAME = "zarith-client.properties";
    public static final ClientConfig DEFAULT = new ClientConfig(true, 100);

    private static final int MAX_BYTES = 64 << 10;
    private static final String TEMPLATE = """
            # Zarith's client settings. Press F3+T in the game to apply changes.

            # Keep large groups on the graphics card. Set to false if groups look wrong with a rendering mod.
            retained_buffers = true

            # How far away groups are drawn, from 10 to 1000.
            draw_distance_percent = 100
            """;

    /** Reads the file, or writes it if there is none. What is wrong goes to {@code problems} and keeps its default. */
    public static ClientConfig load(Path file, Consumer<String> problems) {
        try {
            if (Files.notExists(file)) {
                Files.createDirectories(file.toAbsolutePath().getParent());
                Files.writeString(file, TEMPLATE, StandardOpenOption.CREATE_NEW);
            }
            try (InputStream stream = Files.newInputStream(file)) {
                byte[] bytes = stream.readNBytes(MAX_BYTES + 1);
                String text = new String(bytes, StandardCharsets.UTF_8);
                if (bytes.length > MAX_BYTES) {
                    problems.accept(file + " is over " + (MAX_BYTES >> 10) + " KiB; using the defaults");
                } else if (text.contains("\0")) {
                    problems.accept(file + " must be saved as UTF-8 text; using the defaults");
                } else {
                    return parse(text, problem -> problems.accept(file + ", " + PlainText.excerpt(problem)));
                }
            }
        } catch (IOException unusable) {
            problems.accept(file + " cannot be used (" + unusable + "); using the defaults");
        }
        return DEFAULT;
    }

    // java.util.Properties knows no line numbers, and hides repeated keys.
    private static ClientConfig parse(String text, Consumer<String> problems) {
        ClientConfig config = DEFAULT;
        Map<String, Integer> firstLines = new HashMap<>();
        // Editors add a byte order mark, and web pages no-break spaces.
        List<String> lines =
                text.replace("\ufeff", "").replace('\u00a0', ' ').lines().toList();
        for (int number = 1; number <= lines.size(); number++) {
            String line = lines.get(number - 1).replaceFirst("^\\s*!.*|#.*", "").strip();
            if (line.isEmpty()) {
                continue;
            }
            try {
                String[] parts = line.split("[=:]", 2);
                if (parts.length < 2) {
                    throw new IllegalArgumentException("'" + line + "' is not of the form key = value; ignored");
                }
                String key = parts[0].strip().toLowerCase(Locale.ROOT);
                Integer first = firstLines.get(key);
                if (first != null) {
                    throw new IllegalArgumentException(key + " is already set on line " + first + "; ignored");
                }
                config = config.with(key, parts[1].strip().replaceFirst("^([\"'])(.*)\\1$", "$2"));
                firstLines.put(key, number);
            } catch (IllegalArgumentException wrong) {
                problems.accept("line " + number + ": " + wrong.getMessage());
            }
        }
        return config;
    }

    private ClientConfig with(String key, String value) {
        return switch (key) {
            case "retained_buffers" ->
                new ClientConfig(truth(key, value, DEFAULT.retainedBuffers), drawDistancePercent);
            case "draw_distance_percent" ->
                new ClientConfig(retainedBuffers, percent(key, value, DEFAULT.drawDistancePercent));
            default ->
                throw new IllegalArgumentException(
                        "there is no key '" + key + "', only retained_buffers and draw_distance_percent; ignored");
        };
    }

    private static boolean truth(String key, String value, boolean fallback) {
        return switch (value.toLowerCase(Locale.ROOT)) {
            case "true", "yes", "on", "1" -> true;
            case "false", "no", "off", "0" -> false;
            default -> throw refusal(key, "true or false", value, fallback);
        };
    }

    private static int percent(String key, String value, int fallback) {
        String digits = value.replaceFirst("\\s*%$", "");
        int percent = digits.matches("\\+?[0-9]{1,9}") ? Integer.parseInt(digits) : 0;
        if (percent < 10 || percent > 1000) {
            throw refusal(key, "a whole number from 10 to 1000", value, fallback);
        }
        return percent;
    }

    private static IllegalArgumentException refusal(String key, String wanted, String value, Object fallback) {
        return new IllegalArgumentException(key + " must be " + wanted + ", not '" + value + "'; using " + fallback);
    }
}
