package dev.zarith.core.text;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlainTextTest {
    @ParameterizedTest
    @ValueSource(strings = {"0000", "000a", "000d", "001b", "009b", "00a7", "200f", "2028", "202e", "2067", "d83d"})
    void whatSteersIsSpelledOut(String digits) {
        String steering = Character.toString(Integer.parseInt(digits, 16));
        assertEquals("a\\u" + digits + "b", PlainText.line("a" + steering + "b"));
    }

    @Test
    void lettersOfAnyScriptAndPatternsStay() {
        String text = "Floß 船 سفينة 🚢 %s {} ${env:HOME} $1 \\";
        assertEquals(text, PlainText.excerpt(text));
    }

    @Test
    void onlyAnExcerptIsCut() {
        assertEquals("x".repeat(1000) + "...", PlainText.excerpt("x".repeat(70_000)));
        assertEquals(70_000, PlainText.line("x".repeat(70_000)).length());
    }
}
