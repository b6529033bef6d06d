package dev.zarith.jars;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.lang.classfile.constantpool.StringEntry;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The names that worlds, command blocks and start scripts hold. Most are in classes that no test can run. */
class NamesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            game/Zarith               | zarith block_group
            game/server/EntityTag     | zarith:group zarith:mark zarith:missing
            game/mixin/ArrowMixin     | zarith:pin
            game/command/ZarithCommand | zarith assemble disassemble spawn car manual vehicle remove load save
            game/command/FleetCommand  | list
            game/command/ZarithCommand | clear restore drag pause resume stats selftest
            core/server/players/Visibility | zarith.vanillaBlocks
            core/bridge/NativeLibrary | zarith.library
            """)
    void aReleasedNameStays(String type, String names) {
        for (ModJar jar : ModJar.values()) {
            Set<String> missing = new TreeSet<>(Set.of(names.split(" ")));
            for (var entry : jar.classes().get("dev/zarith/" + type).constantPool()) {
                if (entry instanceof StringEntry text) {
                    missing.remove(text.stringValue());
                }
            }
            assertEquals(Set.of(), missing);
        }
    }
}
