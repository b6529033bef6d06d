package dev.zarith.core.text;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The English language file, for logs and consoles. The file is flat and uses no escapes, which a test checks. */
final class English {
    private static final String FILE = "/assets/zarith/lang/en_us.json";
    private static final Pattern ENTRY = Pattern.compile("\"([^\"]+)\"\\s*:\\s*\"([^\"]*)\"");
    private static final Map<String, String> PATTERNS = read();

    private English() {}

    static String pattern(String key) {
        return PATTERNS.getOrDefault(key, key);
    }

    private static Map<String, String> read() {
        try (InputStream file = Objects.requireNonNull(English.class.getResourceAsStream(FILE), FILE)) {
            return ENTRY.matcher(new String(file.readAllBytes(), StandardCharsets.UTF_8))
                    .results()
                    .collect(Collectors.toUnmodifiableMap(entry -> entry.group(1), entry -> entry.group(2)));
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }
}
