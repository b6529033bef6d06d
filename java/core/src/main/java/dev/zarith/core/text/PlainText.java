package dev.zarith.core.text;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Keeps a name from breaking a line, steering a terminal, or colouring or reversing the text after it. */
public final class PlainText {
    /** Far more than a chat line shows. The game drops a player who is sent 64 KiB in one string. */
    private static final int EXCERPT = 1000;

    /** Controls, line breaks, halves of surrogate pairs, the game's format sign, and the controls of direction. */
    private static final Pattern STEERING = Pattern.compile(
            "[\\p{Cc}\\p{Zl}\\p{Zp}\\p{Cs}\\xa7\\x{61c}\\x{200e}\\x{200f}\\x{202a}-\\x{202e}\\x{2066}-\\x{2069}]");

    private PlainText() {}

    /** With each such character as a backslash, {@code u} and four hexadecimal digits. */
    public static String line(String text) {
        return STEERING.matcher(text)
                .replaceAll(match -> Matcher.quoteReplacement(
                        "\\u%04x".formatted((int) match.group().charAt(0))));
    }

    /** As {@link #line}, and cut short if it is very long. */
    public static String excerpt(String text) {
        return line(text.length() <= EXCERPT ? text : text.substring(0, EXCERPT) + "...");
    }
}
