package dev.zarith.core.settings;

import java.util.Locale;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One key of a settings file.
 *
 * @param meaning the comment above it in a new file
 * @param expected what a value must be, in words
 * @param parser gives null for any other value
 */
public record Setting<T>(
        String key, T fallback, String meaning, String expected, Function<String, @Nullable T> parser) {
    public static Setting<Boolean> truth(String key, boolean fallback, String meaning) {
        return new Setting<>(key, fallback, meaning, "true or false", Setting::parseTruth);
    }

    /** In a key that ends in {@code percent}, the sign may follow the number. */
    public static Setting<Integer> whole(String key, int fallback, int least, int most, String meaning) {
        return new Setting<>(key, fallback, meaning, "a whole number from " + least + " to " + most, value -> {
            String digits = key.endsWith("percent") && value.endsWith("%")
                    ? value.substring(0, value.length() - 1).strip()
                    : value;
            Integer number = digits.matches("\\+?[0-9]{1,9}") ? Integer.valueOf(digits) : null;
            return number == null || number < least || number > most ? null : number;
        });
    }

    private static @Nullable Boolean parseTruth(String value) {
        return switch (value.toLowerCase(Locale.ROOT)) {
            case "true", "yes", "on", "1" -> true;
            case "false", "no", "off", "0" -> false;
            default -> null;
        };
    }
}
