package dev.zarith.jars;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ApiTest {
    private static final Path GAME = Path.of(System.getProperty("zarith.root"), "java", "game");
    private static final Path LISTING = GAME.resolve("api.txt");
    private static final String HEADING = "# The public API, in dev.zarith.api. See docs/compatibility.md.\n";
    private static final List<Class<?>> TYPES = new ArrayList<>();

    private static URLClassLoader loader;

    @TempDir
    Path folder;

    @BeforeAll
    static void loadTheApi() throws Exception {
        loader = ModJar.FABRIC.loader("jar", "server", "client");
        for (String name : ModJar.FABRIC.classes().keySet()) {
            if (name.startsWith("dev/zarith/api/")) {
                TYPES.add(Class.forName(name.replace('/', '.'), false, loader));
            }
        }
    }

    @AfterAll
    static void close() throws IOException {
        loader.close();
    }

    @Test
    void theApiKeepsAllThatIsListedAndListsAllThatItHas() throws IOException {
        ApiListing now = ApiListing.of(TYPES);
        assertEquals(
                "",
                String.join("\n", now.breaks(ApiListing.parse(Files.readString(LISTING)))),
                "This would break other mods. Keep the old declaration beside the new one");
        if (System.getenv("ZARITH_BLESS") != null) {
            Files.writeString(LISTING, HEADING + String.join("\n", now.lines()) + "\n");
        }
        now.lines().removeAll(ApiListing.parse(Files.readString(LISTING)).lines());
        assertEquals(
                "",
                String.join("\n", now.lines()),
                "The API has grown. If that is meant, run ZARITH_BLESS=1 ./dev gradle :tests:jars:test");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            true  | class T { public void a() {} }                  | class T {}
            true  | class T { public void a(int b) {} }             | class T { public void a(long b) {} }
            true  | class T { public int a; }                       | class T { protected int a; }
            true  | class T { protected void a() {} }               | class T { protected final void a() {} }
            true  | class T { public void a() {} }                  | class T { public static void a() {} }
            true  | class T { public void a() {} }                  | class T { public void a() throws Exception {} }
            true  | class T { public Class<Long> a; }               | class T { public Class<Byte> a; }
            true  | interface T { String a(); }                     | interface T { @Nullable String a(); }
            true  | interface T { void a(); }                       | interface T { void a(); void b(); }
            true  | class T {}                                      | final class T {}
            true  | class T {}                                      | class T { T() {} }
            true  | class T extends Thread {}                       | class T {}
            true  | enum T { A, B }                                 | enum T { A }
            true  | class T {}                          | class T { public final String toString() { return ""; } }
            true  | class T { public T clone() { return this; } }   | class T {}
            false | class T { public int hashCode() { return 1; } } | class T {}
            false | class T { int a; private void b() {} }          | class T { public void c() {} }
            false | interface T { void a(); }                       | interface T { void a(); default void b() {} }
            false | class T {}                                      | class T { public interface U { void a(); } }
            """)
    void theComparisonKnowsWhatBreaks(boolean breaks, String before, String after) throws Exception {
        assertEquals(breaks, !compile(after).breaks(compile(before)).isEmpty());
    }

    @Test
    void theApiShowsNoBufferAndNoInternalType() {
        Pattern hidden = Pattern.compile("dev\\.zarith\\.|java\\.nio\\.\\w*Buffer|java\\.lang\\.foreign|io\\.netty");
        assertEquals(
                List.of(),
                ApiListing.of(TYPES).lines().stream()
                        .filter(hidden.asPredicate())
                        .toList());
    }

    @Test
    void everyPublicTypeStatesItsSideAndThread() throws IOException {
        for (Class<?> type : TYPES.stream().filter(ApiListing::isVisible).toList()) {
            String file = type.getNestHost().getName().replace('.', '/') + ".java";
            String source = Files.readString(GAME.resolve("src/main/java").resolve(file));
            String before = source.split(
                            "(?m)^ *public( [a-z]+)* (class|interface|record|enum) " + type.getSimpleName() + "\\b", 2)[
                    0];
            assertTrue(before.substring(before.lastIndexOf("/**")).contains("<b>Side and thread:</b>"), type::getName);
        }
    }

    @ParameterizedTest
    @EnumSource
    void everyOtherPackageIsMarkedInternalAndAllDeclareTheirNullness(ModJar jar) {
        for (String name : jar.classes().keySet()) {
            if (name.startsWith("dev/zarith/xz/")) {
                continue; // Another project's code.
            }
            String path = name.substring(0, name.lastIndexOf('/'));
            byte[] info = jar.entries().get(path + "/package-info.class");
            assertFalse(info == null, path + " has no package-info.java with annotations");
            ClassModel model = ClassFile.of().parse(info);
            assertTrue(ModJar.annotation(model, "NullMarked").isPresent(), path + " lacks @NullMarked");
            assertEquals(
                    !path.equals("dev/zarith/api"),
                    ModJar.annotation(model, "ApiStatus$Internal").isPresent(),
                    "whether " + path + " is @ApiStatus.Internal");
        }
    }

    private ApiListing compile(String declaration) throws Exception {
        Path output = Files.createTempDirectory(folder, "classes");
        Path source = Files.writeString(
                output.resolve("T.java"), "package p; import org.jspecify.annotations.*; public " + declaration);
        assertEquals(
                0,
                ToolProvider.getSystemJavaCompiler().run(null, null, null, "-d", output.toString(), source.toString()));
        try (URLClassLoader classes =
                new URLClassLoader(new URL[] {output.toUri().toURL()})) {
            return ApiListing.of(List.of(classes.loadClass("p.T").getNestMembers()));
        }
    }
}
