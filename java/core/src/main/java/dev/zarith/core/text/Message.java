package dev.zarith.core.text;

import java.util.List;

/** Something to tell a player: a key of the language file, and the plain text that fills its {@code %s} marks. */
public record Message(Text text, List<String> arguments) {
    public Message {
        arguments = arguments.stream().map(PlainText::excerpt).toList();
    }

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
