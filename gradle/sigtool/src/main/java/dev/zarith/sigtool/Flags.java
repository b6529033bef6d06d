package dev.zarith.sigtool;

import java.lang.reflect.AccessFlag;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Translates between a table's flag words and a class file's access bits. */
final class Flags {
    private static final List<AccessFlag> SPELLED = List.of(
            AccessFlag.PUBLIC,
            AccessFlag.PROTECTED,
            AccessFlag.PRIVATE,
            AccessFlag.ABSTRACT,
            AccessFlag.STATIC,
            AccessFlag.FINAL,
            AccessFlag.SYNCHRONIZED,
            AccessFlag.NATIVE,
            AccessFlag.VOLATILE,
            AccessFlag.TRANSIENT,
            AccessFlag.VARARGS,
            AccessFlag.BRIDGE,
            AccessFlag.SYNTHETIC,
            AccessFlag.INTERFACE,
            AccessFlag.ANNOTATION,
            AccessFlag.ENUM);
    private static final List<String> WORDS =
            SPELLED.stream().map(flag -> flag.name().toLowerCase(Locale.ROOT)).toList();

    private Flags() {}

    /** Words that stand for attributes, such as {@code record}, have no bit. */
    static int bits(List<String> words) {
        int bits = 0;
        for (String word : words) {
            int index = WORDS.indexOf(word);
            bits |= index < 0 ? 0 : SPELLED.get(index).mask();
        }
        return bits;
    }

    static List<String> words(Set<AccessFlag> flags) {
        List<String> words = new ArrayList<>();
        for (int index = 0; index < SPELLED.size(); index++) {
            if (flags.contains(SPELLED.get(index))) {
                words.add(WORDS.get(index));
            }
        }
        return words;
    }
}
