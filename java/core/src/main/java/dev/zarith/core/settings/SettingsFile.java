package dev.zarith.core.settings;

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
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A file of {@code key = value} lines. java.util.Properties knows no line numbers, and hides repeated keys. */
public final class SettingsFile {
    private static final int MAX_BYTES = 64 << 10;

    private final List<Setting<?>> settings;
    private final Map<String, Line> lines = new HashMap<>();

    private SettingsFile(List<Setting<?>> settings) {
        this.settings = settings;
    }

    /** Reads the file, or writes it if there is none. What is wrong goes to {@code problems} and keeps its default. */
    public static SettingsFile load(Path file, String heading, List<Setting<?>> settings, Consumer<String> problems) {
        SettingsFile values = new SettingsFile(settings);
        try {
            if (Files.notExists(file)) {
                Files.createDirectories(file.toAbsolutePath().getParent());
                Files.writeString(file, values.template(heading), StandardOpenOption.CREATE_NEW);
            }
            try (InputStream stream = Files.newInputStream(file)) {
                byte[] bytes = stream.readNBytes(MAX_BYTES + 1);
                String text = new String(bytes, StandardCharsets.UTF_8);
                if (bytes.length > MAX_BYTES) {
                    problems.accept(file + " is over " + (MAX_BYTES >> 10) + " KiB; using the defaults");
                } else if (text.contains("\0")) {
                    problems.accept(file + " must be saved as UTF-8 text; using the defaults");
                } else {
                    values.parse(text, problem -> problems.accept(file + ", " + PlainText.excerpt(problem)));
                }
            }
        } catch (IOException unusable) {
            problems.accept(file + " cannot be used (" + unusable + "); using the defaults");
        }
        return values;
    }

    @SuppressWarnings("unchecked") // A line holds what the parser of its key gave.
    public <T> T get(Setting<T> setting) {
        Line line = lines.get(setting.key());
        return line == null ? setting.fallback() : (T) line.value();
    }

    private String template(String heading) {
        return settings.stream()
                .map(one -> "\n# " + one.meaning() + "\n" + one.key() + " = " + one.fallback() + "\n")
                .collect(Collectors.joining("", "# " + heading + "\n", ""));
    }

    private void parse(String text, Consumer<String> problems) {
        // Editors add a byte order mark, and web pages no-break spaces.
        List<String> all =
                text.replace("\ufeff", "").replace('\u00a0', ' ').lines().toList();
        for (int number = 1; number <= all.size(); number++) {
            String line = all.get(number - 1).replaceFirst("^\\s*!.*|#.*", "").strip();
            String problem = line.isEmpty() ? null : take(line, number);
            if (problem != null) {
                problems.accept("line " + number + ": " + problem);
            }
        }
    }

    /** Returns what is wrong with the line, if anything. */
    private @Nullable String take(String line, int number) {
        String[] parts = line.split("[=:]", 2);
        if (parts.length < 2) {
            return "'" + line + "' is not of the form key = value; ignored";
        }
        String key = parts[0].strip().toLowerCase(Locale.ROOT);
        String value = parts[1].strip().replaceFirst("^([\"'])(.*)\\1$", "$2");
        List<String> keys = settings.stream().map(Setting::key).toList();
        Line first = lines.get(key);
        if (first != null) {
            return key + " is already set on line " + first.number() + "; ignored";
        } else if (!keys.contains(key)) {
            String others = String.join(", ", keys.subList(0, keys.size() - 1));
            return "there is no key '" + key + "', only " + others + " and " + keys.getLast() + "; ignored";
        }
        Setting<?> setting = settings.get(keys.indexOf(key));
        Object parsed = setting.parser().apply(value);
        if (parsed == null) {
            return key + " must be " + setting.expected() + ", not '" + value + "'; using " + setting.fallback();
        }
        lines.put(key, new Line(number, parsed));
        return null;
    }

    private record Line(int number, Object value) {}
}
