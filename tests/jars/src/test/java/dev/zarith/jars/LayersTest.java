package dev.zarith.jars;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.lang.constant.ClassDesc;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** A class may name those of its own part and of lower layers. So no two parts can form a cycle. */
class LayersTest {
    private static final List<Part> PARTS = List.of(
            new Part(0, "dev/zarith/core/bytes/"),
            new Part(0, "dev/zarith/core/files/"),
            new Part(0, "dev/zarith/core/text/"),
            new Part(1, "dev/zarith/core/math/"),
            new Part(2, "dev/zarith/core/block/"),
            new Part(3, "dev/zarith/core/bridge/"),
            new Part(4, "dev/zarith/core/riding/"),
            new Part(5, "dev/zarith/core/client/"),
            new Part(5, "dev/zarith/core/server/"),
            new Part(6, "(net/minecraft|com/mojang|com/llamalad7|io/netty|org/(joml|slf4j|spongepowered))/"),
            new Part(7, "dev/zarith/(api|game)/"),
            new Part(8, "(dev/zarith/fabric|net/fabricmc)/"),
            new Part(8, "(dev/zarith/neoforge|net/neoforged)/"));

    @ParameterizedTest
    @EnumSource
    void dependenciesPointDown(ModJar jar) {
        assertTrue(jar.classes().containsKey("dev/zarith/core/bridge/Bridge"));
        assertEquals(
                List.of(),
                jar.classes().values().stream()
                        .flatMap(model -> trespasses(model).stream())
                        .toList());
    }

    @ParameterizedTest
    @CsvSource({
        "dev/zarith/core/math/A, dev/zarith/core/bridge/B",
        "dev/zarith/core/riding/A, dev/zarith/core/server/B",
        "dev/zarith/core/client/A, dev/zarith/core/server/B",
        "dev/zarith/core/server/A, net/minecraft/B",
        "dev/zarith/core/client/A, org/joml/B",
        "dev/zarith/core/server/A, dev/zarith/api/B",
        "dev/zarith/game/A, dev/zarith/fabric/B",
        "dev/zarith/game/A, net/neoforged/B",
        "dev/zarith/fabric/A, net/neoforged/B"
    })
    void oneThatPointsUpOrAcrossIsFound(String user, String used) {
        byte[] bytes = ClassFile.of()
                .build(ClassDesc.ofInternalName(user), type -> type.withField("it", ClassDesc.ofInternalName(used), 0));
        assertEquals(List.of(user + " names " + used), trespasses(ClassFile.of().parse(bytes)));
    }

    private static List<String> trespasses(ClassModel model) {
        String name = model.thisClass().asInternalName();
        Part own = partOf(name).orElseThrow(() -> new AssertionError("give the package of " + name + " a layer"));
        return ModJar.mentions(model).stream()
                .filter(other -> partOf(other)
                        .filter(part -> !part.equals(own) && part.layer() >= own.layer())
                        .isPresent())
                .map(other -> name + " names " + other)
                .toList();
    }

    private static Optional<Part> partOf(String name) {
        return PARTS.stream()
                .filter(part -> name.matches(part.packages() + ".*"))
                .findFirst();
    }

    private record Part(int layer, String packages) {}
}
