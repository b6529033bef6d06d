package dev.zarith.jars;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import com.google.gson.JsonObject;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ContentsTest {
    /** NeoForge refuses two jars that share a package, so a stray class could stop the game from starting. */
    @ParameterizedTest
    @EnumSource
    void holdsNothingOfTheGameOrOfTheOtherLoader(ModJar jar) {
        String metadata = jar == ModJar.FABRIC ? "fabric.mod.json" : "META-INF/neoforge.mods.toml";
        Pattern ours = Pattern.compile(
                "(dev/zarith/(api|core|game|structures|xz|" + jar.id() + ")|(assets|data)/zarith|natives)/.*");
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
                List.of("natives/" + System.getProperty("zarith.platform") + "/" + library + ".xz"),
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
}
