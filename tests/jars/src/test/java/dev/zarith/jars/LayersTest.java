package dev.zarith.jars;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.lang.constant.ClassDesc;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** A class may name those of its own part and of lower layers. So no two parts can form a cycle. */
class LayersTest {
    private static final int MAX_FILES = 25;
    private static final List<Part> PARTS = List.of(
            new Part(0, "dev/zarith/xz/.*"),
            new Part(0, "dev/zarith/core/bytes/"),
            new Part(0, "dev/zarith/core/constants/"),
            new Part(0, "dev/zarith/core/files/"),
            new Part(0, "dev/zarith/core/text/"),
            new Part(1, "dev/zarith/core/math/"),
            new Part(1, "dev/zarith/core/settings/"),
            new Part(2, "dev/zarith/core/block/"),
            new Part(3, "dev/zarith/core/bridge/call/"),
            new Part(3, "dev/zarith/core/bridge/frame/"),
            new Part(3, "dev/zarith/core/bridge/loading/"),
            new Part(4, "dev/zarith/core/bridge/generated/"),
            new Part(5, "dev/zarith/core/bridge/generated/client/"),
            new Part(6, "dev/zarith/core/bridge/"),
            new Part(7, "dev/zarith/core/riding/"),
            new Part(8, "dev/zarith/core/client/port/"),
            new Part(9, "dev/zarith/core/client/card/"),
            new Part(9, "dev/zarith/core/client/view/"),
            new Part(10, "dev/zarith/core/client/"),
            new Part(8, "dev/zarith/core/server/port/"),
            new Part(9, "dev/zarith/core/server/"),
            new Part(9, "dev/zarith/core/server/store/files/"),
            new Part(10, "dev/zarith/core/server/storage/"),
            new Part(10, "dev/zarith/core/server/store/"),
            new Part(11, "dev/zarith/core/server/group/"),
            new Part(12, "dev/zarith/core/server/arrows/"),
            new Part(12, "dev/zarith/core/server/attached/"),
            new Part(12, "dev/zarith/core/server/mods/"),
            new Part(12, "dev/zarith/core/server/players/"),
            new Part(12, "dev/zarith/core/server/vehicle/"),
            new Part(13, "dev/zarith/core/server/assembly/"),
            new Part(13, "dev/zarith/core/server/beds/"),
            new Part(13, "dev/zarith/core/server/blocks/"),
            new Part(13, "dev/zarith/core/server/joints/"),
            new Part(13, "dev/zarith/core/server/looks/"),
            new Part(14, "dev/zarith/core/server/helm/"),
            new Part(14, "dev/zarith/core/server/living/"),
            new Part(14, "dev/zarith/core/server/physics/"),
            new Part(15, "dev/zarith/core/server/level/"),
            new Part(16, "dev/zarith/core/server/selftest/"),
            new Part(17, "dev/zarith/core/server/command/"),
            new Part(18, "(net/minecraft|com/mojang|com/llamalad7|io/netty|org/(joml|slf4j|spongepowered))/.*"),
            new Part(18, "net/(irisshaders|caffeinemc)/.*"),
            new Part(19, "dev/zarith/(api|game)/.*"),
            new Part(20, "(dev/zarith/fabric|net/fabricmc)/.*"),
            new Part(20, "(dev/zarith/neoforge|net/neoforged)/.*"));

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
        "dev/zarith/core/server/level/A, dev/zarith/core/client/port/B",
        "dev/zarith/core/server/port/A, dev/zarith/core/server/B",
        "dev/zarith/core/server/group/A, dev/zarith/core/server/level/B",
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

    @Test
    void noPackageOfTheCoreIsCrowded() {
        Map<String, Long> files = ModJar.FABRIC.classes().keySet().stream()
                .filter(name -> name.matches("dev/zarith/core/[^$]*"))
                .collect(groupingBy(name -> name.substring(0, name.lastIndexOf('/')), counting()));
        assertTrue(Collections.max(files.values()) <= MAX_FILES, files::toString);
    }

    private static List<String> trespasses(ClassModel model) {
        String name = model.thisClass().asInternalName();
        Part own = partOf(name).orElseThrow(() -> new AssertionError("give the package of " + name + " a layer"));
        return ModJar.mentions(model).stream()
                .filter(other ->
                        partOf(other).filter(part -> !own.mayName(part)).isPresent())
                .map(other -> name + " names " + other)
                .toList();
    }

    private static Optional<Part> partOf(String name) {
        return PARTS.stream()
                .filter(part -> name.matches(part.packages() + "[^/]*"))
                .findFirst();
    }

    private record Part(int layer, String packages) {
        boolean mayName(Part other) {
            String both = packages + other.packages;
            boolean crossesSides = both.contains("core/client/") && both.contains("core/server/");
            return equals(other) || (other.layer < layer && !crossesSides);
        }
    }
}
