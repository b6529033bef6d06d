package dev.zarith.mixins;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.MixinEnvironment.Side;
import org.spongepowered.asm.util.Annotations;

class OurMixinsTest {

    @ParameterizedTest
    @CsvSource({"fabric, SERVER", "fabric, CLIENT", "neoforge, SERVER", "neoforge, CLIENT"})
    void everyMixinInTheJarApplies(String loader, Side side) throws Exception {
        String path = Outcome.path(loader + ".jar");
        try (ZipFile jar = new ZipFile(path)) {
            Outcome outcome = Outcome.of(path, loader, side, namesIn(jar, ".mixins.json"));

            assertEquals("", String.join("\n", outcome.faults()));
            List<String> expected = mixinsIn(jar);
            expected.removeIf(name -> side == Side.SERVER && name.contains(".client."));
            assertFalse(expected.isEmpty());
            assertEquals(expected, outcome.applied());
            assertEquals(
                    expected.stream()
                            .map(name -> name.replaceAll(".*\\.", "") + " []")
                            .sorted()
                            .toList(),
                    outcome.recorded());
        }
    }

    /** Found by their annotation, so that one which no configuration lists fails the test. */
    private static List<String> mixinsIn(ZipFile jar) throws IOException {
        List<String> mixins = new ArrayList<>();
        for (String name : namesIn(jar, ".class")) {
            ClassNode type = new ClassNode();
            new ClassReader(jar.getInputStream(jar.getEntry(name))).accept(type, ClassReader.SKIP_CODE);
            if (Annotations.getInvisible(type, Mixin.class) != null) {
                mixins.add(type.name.replace('/', '.'));
            }
        }
        return mixins;
    }

    private static List<String> namesIn(ZipFile jar, String ending) {
        return jar.stream()
                .map(ZipEntry::getName)
                .filter(name -> name.endsWith(ending))
                .sorted()
                .toList();
    }
}
