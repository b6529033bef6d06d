package dev.zarith.jars;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ContentsTest {
    /** NeoForge refuses two jars that share a package, so a stray class could stop the game from starting. */
    @ParameterizedTest
    @EnumSource
    void holdsNothingOfTheGameOrOfTheOtherLoader(ModJar jar) {
        String metadata = jar == ModJar.FABRIC ? "fabric.mod.json" : "META-INF/neoforge.mods.toml";
        Pattern ours = Pattern.compile("(dev/zarith/(api|core|game|" + jar.id() + ")|(assets|data)/zarith|natives)/.*");
        assertEquals(
                List.of("LICENSE", "META-INF/MANIFEST.MF", metadata, "zarith.mixins.json"),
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
}
