package dev.zarith.core.server;

import java.util.List;

/** Something to tell a player: a key of the language file, and what fills its {@code %s} marks. */
public record Message(Text text, List<String> arguments) {
    public String key() {
        return text.key();
    }

    /** The English pattern, for a receiver that lacks the language file. */
    public String fallback() {
        return English.pattern(key());
    }

    /** The English sentence. */
    @Override
    public String toString() {
        return fallback().formatted(arguments.toArray());
    }
}
