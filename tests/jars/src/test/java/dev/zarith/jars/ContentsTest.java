package dev.zarith.jars;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import java.lang.reflect.Executable;
import java.lang.reflect.Modifier;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ContentsTest {
    /** NeoForge refuses two jars that share a package, so a stray class could stop the game from starting. */
    @ParameterizedTest
    @EnumSource
    void holdsNothingOfTheGameOrOfTheOtherLoader(ModJar jar) {
        String metadata = jar == ModJar.FABRIC ? "fabric.mod.json" : "META-INF/neoforge.mods.toml";
        Pattern ours = Pattern.compile(
                "(dev/zarith/(api|core|game|structures|" + jar.id() + ")|(assets|data)/zarith|natives)/.*");
        assertEquals(
                List.of("LICENSE", "META-INF/MANIFEST.MF", metadata, "zarith.looks.mixins.json", "zarith.mixins.json"),
                jar.entries().keySet().stream()
                        .filter(ours.asMatchPredicate().negate())
                        .toList());
    }

    @ParameterizedTest
    @EnumSource
    void holdsTheLibraryOfThisPlatform(ModJar jar) {
        String library = System.mapLibraryName("zarith_bridge");
        assertEquals(
                List.of("natives/" + System.getProperty("zarith.platform") + "/" + library),
                jar.entries().keySet().stream()
                        .filter(name -> name.startsWith("natives/"))
                        .toList());
    }

    /** As in the game, the jar is in a class loader of its own, which the library must find its classes through. */
    @ParameterizedTest
    @EnumSource
    void theLibraryLoadsOutOfTheJarAndAnswers(ModJar jar) throws Exception {
        // Not a temporary folder: Windows cannot delete a loaded library.
        Path folder = Path.of("build", "natives", jar.id());
        try (URLClassLoader loader = jar.loader("jar")) {
            Class<?> library = loader.loadClass("dev.zarith.core.bridge.NativeLibrary");
            assertNull(library.getMethod("load", Path.class).invoke(null, folder));
            Class<?> server = loader.loadClass("dev.zarith.core.bridge.NativeServer");
            IntFunction<?> noFacts = _ -> null;
            AutoCloseable open =
                    (AutoCloseable) server.getConstructor(IntFunction.class).newInstance(noFacts);
            assertEquals(1L, library.getMethod("openHandles").invoke(null));
            open.close();
        }
    }

    @ParameterizedTest
    @EnumSource
    void theLanguageFileNamesTheEntity(ModJar jar) {
        JsonObject english = jar.json("assets/zarith/lang/en_us.json");
        assertEquals("Block Group", english.get("entity.zarith.block_group").getAsString());
    }

    @Test
    void theApiShowsNoBufferAndNoInternalType() throws Exception {
        List<String> declarations = new ArrayList<>();
        try (URLClassLoader loader = ModJar.FABRIC.loader("jar", "server", "client")) {
            for (String name : ModJar.FABRIC.classes().keySet()) {
                if (name.startsWith("dev/zarith/api/")) {
                    declarations.addAll(visibleDeclarations(Class.forName(name.replace('/', '.'), false, loader)));
                }
            }
        }
        assertTrue(declarations.stream().anyMatch(line -> line.contains("BlockGroupEntity.renderPose(")));
        Pattern hidden = Pattern.compile("dev\\.zarith\\.(?!api\\.)|java\\.nio\\.\\w*Buffer|java\\.lang\\.foreign");
        assertEquals(
                List.of(), declarations.stream().filter(hidden.asPredicate()).toList());
    }

    private static List<String> visibleDeclarations(Class<?> type) {
        int visible = Modifier.PUBLIC | Modifier.PROTECTED;
        List<String> lines = new ArrayList<>();
        if ((type.getModifiers() & visible) != 0) {
            lines.add(type + " extends " + type.getGenericSuperclass() + Arrays.toString(type.getGenericInterfaces()));
            Stream.concat(Stream.of(type.getDeclaredConstructors()), Stream.<Executable>of(type.getDeclaredMethods()))
                    .filter(member -> (member.getModifiers() & visible) != 0)
                    .forEach(member -> lines.add(member.toGenericString()));
            Stream.of(type.getDeclaredFields())
                    .filter(field -> (field.getModifiers() & visible) != 0)
                    .forEach(field -> lines.add(field.toGenericString()));
        }
        return lines;
    }
}
