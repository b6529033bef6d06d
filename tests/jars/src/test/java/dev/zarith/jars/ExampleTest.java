package dev.zarith.jars;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.tomlj.Toml;
import org.tomlj.TomlParseResult;

/** The example mod is this module's main source. */
class ExampleTest {
    private static final Path ROOT = Path.of(System.getProperty("zarith.root"));
    private static final Path EXAMPLE = ROOT.resolve("tests/example-mod");

    @Test
    void theGuidesSnippetsAreLinesOfTheExample() throws IOException {
        assertQuoted("(?s)```\\w+\n(.*?)```", Files.readString(ROOT.resolve("docs/mod/blocks.md")));
        assertQuoted("(?s)```\\w+\n(.*?)```", Files.readString(ROOT.resolve("docs/mod/java.md")));
        assertQuoted("(?s)```\\w+\n(.*?)```", Files.readString(ROOT.resolve("docs/mod/world.md")));
    }

    /** The example is compiled and linked, and so they are too. */
    @Test
    void theSnippetsOfTheFirstReleasesGuideStillAre() throws IOException {
        Path guide = ROOT.resolve("tests/jars/src/test/resources/guide-0.1.0.txt");
        assertQuoted("(?s)```\\w+\n(.*?)```", Files.readString(guide));
    }

    @Test
    void theJavadocsSnippetsAreLinesOfTheExample() throws IOException {
        String sources = readAll(ROOT.resolve("java/game/src/main/java/dev/zarith/api"));
        assertQuoted("(?s)\\{@snippet :\n(.*?)\n }", sources.replaceAll("(?m)^ *\\*", ""));
    }

    @Test
    void itUsesNothingInternal() throws IOException {
        assertFalse(Pattern.compile("dev\\.zarith\\.(?!api\\.)")
                .matcher(readAll(EXAMPLE.resolve("src")))
                .find());
    }

    @Test
    void itsFabricMetadataNamesItsEntryPointsAndZarith() throws IOException {
        JsonObject mod = JsonParser.parseString(readAll(EXAMPLE.resolve("src/fabric/resources")))
                .getAsJsonObject();
        assertTrue(mod.getAsJsonObject("depends").has("zarith"));
        for (var entry : Map.of("main", "ModInitializer", "client", "ClientModInitializer")
                .entrySet()) {
            ClassModel type = compiled(
                    mod.getAsJsonObject("entrypoints").get(entry.getKey()).getAsString());
            assertEquals(
                    "net/fabricmc/api/" + entry.getValue(),
                    type.interfaces().getFirst().asInternalName());
        }
    }

    @Test
    void itsNeoForgeMetadataNamesItsIdAndZarith() throws IOException {
        TomlParseResult toml = Toml.parse(readAll(EXAMPLE.resolve("src/neoforge/resources")));
        assertEquals(List.of(), toml.errors());
        String id = toml.getArray("mods").getTable(0).getString("modId");
        assertEquals("zarith", toml.getArray("dependencies." + id).getTable(0).getString("modId"));
        assertTrue(readAll(EXAMPLE.resolve("src/neoforge/java")).contains("@Mod(\"" + id + "\")"));
    }

    private static void assertQuoted(String snippetPattern, String text) throws IOException {
        String example = words(readAll(EXAMPLE.resolve("src")) + Files.readString(EXAMPLE.resolve("build.gradle")));
        List<String> snippets = Pattern.compile(snippetPattern)
                .matcher(text)
                .results()
                .map(found -> found.group(1))
                .toList();
        assertFalse(snippets.isEmpty());
        snippets.forEach(it -> assertTrue(example.contains(words(it)), "The example mod lacks this:\n" + it));
    }

    /** Line breaks and indents are the formatter's. */
    private static String words(String code) {
        return code.replaceAll("\\s+", "");
    }

    private static ClassModel compiled(String name) throws IOException {
        try (var bytes = ClassLoader.getSystemResourceAsStream(name.replace('.', '/') + ".class")) {
            return ClassFile.of().parse(bytes.readAllBytes());
        }
    }

    private static String readAll(Path folder) throws IOException {
        List<String> texts = new ArrayList<>();
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                texts.add(Files.readString(file));
            }
        }
        return String.join("\n", texts);
    }
}
