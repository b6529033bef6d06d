package dev.zarith.core.server.port;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * A block state as text.
 *
 * @param block such as {@code minecraft:oak_log}
 */
public record StateName(String block, Map<String, String> properties) {
    public StateName {
        properties = Collections.unmodifiableMap(new TreeMap<>(properties));
    }

    /** Reads {@code minecraft:oak_log[axis=y]}. */
    public static StateName parse(String text) {
        int open = text.indexOf('[');
        if (open < 0 || !text.endsWith("]")) {
            return new StateName(text, Map.of());
        }
        Map<String, String> properties = new TreeMap<>();
        for (String property : text.substring(open + 1, text.length() - 1).split(",", -1)) {
            int equals = property.indexOf('=');
            if (equals > 0) {
                properties.put(property.substring(0, equals), property.substring(equals + 1));
            }
        }
        return new StateName(text.substring(0, open), properties);
    }

    /** A property's value, or the empty string if the state has no such property. */
    public String get(String property) {
        return properties.getOrDefault(property, "");
    }

    /** As {@link #parse} reads it, with the properties in order of name. */
    @Override
    public String toString() {
        if (properties.isEmpty()) {
            return block;
        }
        return properties.entrySet().stream()
                .map(entry -> entry.getKey() + "=" + entry.getValue())
                .collect(Collectors.joining(",", block + "[", "]"));
    }
}
