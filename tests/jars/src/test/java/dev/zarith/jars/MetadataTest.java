package dev.zarith.jars;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.lang.classfile.Annotation;
import java.lang.classfile.AnnotationValue;
import java.lang.classfile.Attributes;
import java.lang.classfile.ClassModel;
import java.lang.constant.ClassDesc;
import java.lang.reflect.AccessFlag;
import java.net.URLClassLoader;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.tomlj.Toml;
import org.tomlj.TomlArray;
import org.tomlj.TomlParseResult;
import org.tomlj.TomlTable;

class MetadataTest {
    private static final String VERSION = System.getProperty("zarith.version");
    private static final String MIXINS = "zarith.mixins.json";
    private static final String LOOKS = "zarith.looks.mixins.json";
    private static final int MAX_MIXINS = 24;

    @Test
    void fabricMetadataDescribesTheMod() {
        JsonObject mod = ModJar.FABRIC.json("fabric.mod.json");
        assertEquals(1, mod.get("schemaVersion").getAsInt());
        assertEquals("zarith", mod.get("id").getAsString());
        assertEquals(VERSION, mod.get("version").getAsString());
        assertEquals("*", mod.get("environment").getAsString());
        assertEquals(Set.of(MIXINS, LOOKS), strings(mod.get("mixins")));
        assertEquals(
                Set.of("fabricloader", "fabric-api", "minecraft", "java"),
                mod.getAsJsonObject("depends").keySet());
    }

    @Test
    void fabricEntryPointsAreTheJarsInitializers() throws Exception {
        JsonObject entryPoints = ModJar.FABRIC.json("fabric.mod.json").getAsJsonObject("entrypoints");
        Set<String> main = strings(entryPoints.get("main"));
        Set<String> client = strings(entryPoints.get("client"));
        assertEquals(1, main.size());
        assertEquals(names(ModJar.FABRIC, type -> implementsOne(type, "net/fabricmc/api/ModInitializer")), main);
        assertEquals(
                names(ModJar.FABRIC, type -> implementsOne(type, "net/fabricmc/api/ClientModInitializer")), client);
        try (URLClassLoader loader = ModJar.FABRIC.loader("jar", "server", "client")) {
            for (String name : union(main, client)) {
                assertEquals(client.contains(name), ModJar.isOurClientClass(name.replace('.', '/')), name);
                assertNotNull(Class.forName(name, false, loader).getConstructor());
            }
        }
    }

    @Test
    void neoForgeMetadataDescribesTheMod() {
        TomlParseResult toml = Toml.parse(ModJar.NEOFORGE.text("META-INF/neoforge.mods.toml"));
        assertEquals(List.of(), toml.errors());
        assertEquals("MIT", toml.getString("license"));
        assertEquals(List.of("zarith"), column(toml.getArray("mods"), "modId"));
        assertEquals(List.of(VERSION), column(toml.getArray("mods"), "version"));
        assertEquals(List.of(MIXINS, LOOKS), column(toml.getArray("mixins"), "config"));
        TomlArray dependencies = toml.getArray("dependencies.zarith");
        assertEquals(List.of("neoforge", "minecraft"), column(dependencies, "modId"));
        assertEquals(List.of("required", "required"), column(dependencies, "type"));

        JsonObject fabricDependencies = ModJar.FABRIC.json("fabric.mod.json").getAsJsonObject("depends");
        String game = fabricDependencies.get("minecraft").getAsString().substring(1);
        assertEquals("[" + game + "]", column(dependencies, "versionRange").get(1));
    }

    @Test
    void neoForgeEntryPointsCarryTheModIdAndTheirSide() {
        int common = 0;
        for (Map.Entry<String, ClassModel> type : ModJar.NEOFORGE.classes().entrySet()) {
            for (Annotation mod :
                    ModJar.annotation(type.getValue(), "Mod").stream().toList()) {
                Map<String, String> values = new HashMap<>();
                mod.elements().forEach(e -> values.put(e.name().stringValue(), spell(e.value())));
                boolean client = ModJar.isOurClientClass(type.getKey());
                assertEquals(client ? Map.of("value", "zarith", "dist", "CLIENT") : Map.of("value", "zarith"), values);
                // The loader refuses a class with any other number of public constructors.
                long constructors = type.getValue().methods().stream()
                        .filter(m -> m.methodName().equalsString("<init>")
                                && m.flags().has(AccessFlag.PUBLIC))
                        .count();
                assertEquals(1, constructors, type.getKey());
                common += client ? 0 : 1;
            }
        }
        assertEquals(1, common);
    }

    @ParameterizedTest
    @EnumSource
    void theMixinConfigsListExactlyTheJarsMixins(ModJar jar) {
        Set<String> listed = union(listed(jar, MIXINS, true), listed(jar, LOOKS, false));
        assertEquals(names(jar, type -> ModJar.annotation(type, "Mixin").isPresent()), listed);
        // An accessor changes nothing that the game does.
        assertTrue(listed.stream().filter(name -> !name.endsWith("Access")).count() <= MAX_MIXINS, listed::toString);
    }

    @ParameterizedTest
    @EnumSource
    void noMixinForLooksDemandsItsInjectionPoint(ModJar jar) {
        for (String name : listed(jar, LOOKS, false)) {
            List<String> elements = jar.classes().get(name.replace('.', '/')).methods().stream()
                    .flatMap(method -> method.findAttribute(Attributes.runtimeVisibleAnnotations()).stream())
                    .flatMap(attribute -> attribute.annotations().stream())
                    .flatMap(annotation -> annotation.elements().stream())
                    .map(element -> element.name().stringValue())
                    .toList();
            assertTrue(elements.contains("at") && !elements.contains("require"), name);
        }
    }

    /** A mixin of a config that is not required is skipped if it does not apply. */
    private static Set<String> listed(ModJar jar, String file, boolean isRequired) {
        JsonObject config = jar.json(file);
        assertEquals(isRequired, config.get("required").getAsBoolean());
        assertEquals("JAVA_25", config.get("compatibilityLevel").getAsString());
        assertEquals(
                isRequired ? 1 : 0,
                config.getAsJsonObject("injectors").get("defaultRequire").getAsInt());

        String prefix = config.get("package").getAsString() + ".";
        Set<String> listed = new TreeSet<>();
        for (String side : List.of("mixins", "client")) {
            for (String name : config.has(side) ? strings(config.get(side)) : Set.<String>of()) {
                listed.add(prefix + name);
                assertEquals(side.equals("client"), ModJar.isOurClientClass((prefix + name).replace('.', '/')), name);
            }
        }
        // Mixin refuses to load any other class of its package.
        assertEquals(names(jar, type -> dotted(type).startsWith(prefix)), listed);
        return listed;
    }

    private static String spell(AnnotationValue value) {
        return switch (value) {
            case AnnotationValue.OfString text -> text.stringValue();
            case AnnotationValue.OfEnum constant -> constant.constantName().stringValue();
            case AnnotationValue.OfArray array ->
                String.join(
                        ",", array.values().stream().map(MetadataTest::spell).toList());
            default -> value.toString();
        };
    }

    private static boolean implementsOne(ClassModel type, String name) {
        return type.interfaces().stream().anyMatch(entry -> entry.matches(ClassDesc.ofInternalName(name)));
    }

    private static String dotted(ClassModel type) {
        return type.thisClass().asInternalName().replace('/', '.');
    }

    private static Set<String> names(ModJar jar, Predicate<ClassModel> wanted) {
        return new TreeSet<>(jar.classes().values().stream()
                .filter(wanted)
                .map(MetadataTest::dotted)
                .toList());
    }

    private static Set<String> strings(JsonElement array) {
        return new TreeSet<>(array.getAsJsonArray().asList().stream()
                .map(JsonElement::getAsString)
                .toList());
    }

    private static Set<String> union(Set<String> first, Set<String> second) {
        Set<String> both = new TreeSet<>(first);
        both.addAll(second);
        return both;
    }

    private static List<String> column(TomlArray tables, String key) {
        return tables.toList().stream()
                .map(table -> ((TomlTable) table).getString(key))
                .toList();
    }
}
