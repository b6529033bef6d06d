package dev.zarith.jars;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.classfile.ClassModel;
import java.lang.classfile.constantpool.StringEntry;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** The self test is in the core, so it can name the game's adapters only as text. */
class SuspectsTest {
    private static final Pattern SUSPECTS = Pattern.compile("[A-Z][a-z]\\w+(\\.\\w+)?(, [A-Z]\\w+(\\.\\w+)?)*");

    private final Map<String, ClassModel> classes = ModJar.FABRIC.classes();

    @Test
    void everySuspectExists() {
        Set<String> known = new TreeSet<>();
        classes.forEach((name, type) -> {
            known.add(simple(name));
            type.methods().forEach(method -> known.add(simple(name) + "." + method.methodName()));
        });
        Set<String> suspects = suspects();
        assertTrue(suspects.contains("LevelAdapter.readSection"), suspects::toString);
        suspects.removeAll(known);
        assertEquals(Set.of(), suspects);
    }

    @Test
    void everyAdapterOfTheServerIsTheSuspectOfSomeStep() {
        List<String> suspected =
                suspects().stream().map(name -> name.replaceFirst("\\..*", "")).toList();
        List<String> adapters = classes.keySet().stream()
                .filter(name -> name.matches("dev/zarith/game/.*Adapter") && !ModJar.isOurClientClass(name))
                .map(SuspectsTest::simple)
                .toList();
        assertTrue(adapters.contains("ArrowAdapter"), adapters::toString);
        assertEquals(
                List.of(),
                adapters.stream().filter(name -> !suspected.contains(name)).toList());
    }

    private Set<String> suspects() {
        Set<String> suspects = new TreeSet<>();
        classes.forEach((name, type) -> {
            if (name.startsWith("dev/zarith/core/server/selftest/")) {
                for (var entry : type.constantPool()) {
                    if (entry instanceof StringEntry text
                            && SUSPECTS.matcher(text.stringValue()).matches()) {
                        suspects.addAll(List.of(text.stringValue().split(", ")));
                    }
                }
            }
        });
        return suspects;
    }

    private static String simple(String name) {
        return name.substring(name.lastIndexOf('/') + 1);
    }
}
