package dev.zarith.core.bridge;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertIterableEquals;

import dev.zarith.core.bridge.loading.Extraction;
import dev.zarith.core.bridge.loading.Platform;
import dev.zarith.xz.XZInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.lang.classfile.ClassFile;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** Runs the libraries of a released jar on real and emulated machines. {@code ./dev smoke} provides those. */
@Tag("smoke")
class SmokeTest {
    private static final Path JAR = Path.of(System.getenv("ZARITH_SMOKE_JAR"));
    private static final String GLIBC = System.getenv("ZARITH_SMOKE_GLIBC");
    private static final String WINDOWS_JAVA = System.getenv("ZARITH_SMOKE_WINDOWS_JAVA");
    private static final Platform LINUX = new Platform("linux", "x86_64");
    private static final Platform WINDOWS = new Platform("windows", "x86_64");

    @TempDir
    static Path olderClasses;

    private static List<String> vertices;

    enum Machine {
        THIS_ONE(LINUX, "x86_64-linux-gnu.2.17"),
        GLIBC_2_17_WITHOUT_AVX(
                LINUX,
                "x86_64-linux-gnu.2.17",
                "qemu-x86_64",
                "-cpu",
                "qemu64",
                "-L",
                GLIBC + "/x86_64-conda-linux-gnu/sysroot",
                "-E",
                "LD_LIBRARY_PATH=/lib64"),
        GLIBC_2_17_ON_ARM(
                new Platform("linux", "aarch64"),
                "aarch64-linux-gnu.2.17",
                "qemu-aarch64",
                "-cpu",
                "cortex-a53",
                "-L",
                GLIBC + "/aarch64-conda-linux-gnu/sysroot"),
        MUSL(new Platform("linux-musl", "x86_64"), "x86_64-linux-musl"),
        WINE(WINDOWS, "x86_64-windows-gnu", "wine");

        private final Platform platform;
        private final String target;
        private final List<String> emulator;

        Machine(Platform platform, String target, String... emulator) {
            this.platform = platform;
            this.target = target;
            this.emulator = List.of(emulator);
        }

        String run(String name, Path folder) throws IOException, InterruptedException {
            Path library = Files.write(folder.resolve(platform.fileName()), released(platform));
            List<String> command = new ArrayList<>(emulator);
            // Zig's sanitizer needs a newer musl than the library does.
            List<String> compiler =
                    List.of("python-zig", "cc", "-fno-sanitize=all", "-Qunused-arguments", "-target", target);
            command.add(CPrograms.compile(compiler, name, library, folder));
            return Fixtures.run(command).replace("\r\n", "\n");
        }
    }

    @Nested
    @ParameterizedClass
    @EnumSource
    class FromC extends CPrograms {
        @Parameter
        Machine machine;

        @Override
        String run(String name) throws IOException, InterruptedException {
            return machine.run(name, folder);
        }

        @Test
        void verticesEqualThoseOfThisMachine() throws IOException, InterruptedException {
            assertIterableEquals(vertices, run("turned").lines().toList());
        }
    }

    @Nested
    class FromJavaOnLinux extends Starts {
        @Override
        List<String> java() {
            return Fixtures.java(List.of(Fixtures.JAVA), JAR + ":" + System.getProperty("java.class.path"));
        }

        @Override
        Platform platform() {
            return LINUX;
        }

        @Override
        byte[] library() throws IOException {
            return released(LINUX);
        }
    }

    @Nested
    class FromJavaUnderWine extends Starts {
        @Override
        List<String> java() throws IOException {
            // Wine 8 cannot list processor groups, which Java warns of, or network cards, which seed its random.
            Path security = Files.writeString(
                    folder.resolve("security"), "security.provider.1=SunMSCAPI\nsecurity.provider.2=SUN");
            return Fixtures.java(
                    List.of("wine", WINDOWS_JAVA, "-XX:-PrintWarnings", "-Djava.security.properties=" + security),
                    olderClasses + ";" + JAR);
        }

        @Override
        Platform platform() {
            return WINDOWS;
        }

        @Override
        byte[] library() throws IOException {
            return released(WINDOWS);
        }

        @Test
        void aGameThatLosesTheRaceUsesTheWinnersLoadedCopy() throws IOException, InterruptedException {
            Path copy = extracted();
            List<String> command = new ArrayList<>(java());
            command.addAll(List.of(Latecomer.class.getName(), copy.toString()));
            assertEquals("refused, then accepted", Fixtures.run(command));
            assertEquals(1, copy.getParent().toFile().list().length);
        }
    }

    /** Writes a library that is loaded: first by a plain rename, then as the mod does. */
    static final class Latecomer {
        @SuppressWarnings("restricted")
        public static void main(String[] args) throws IOException {
            Path file = Path.of(args[0]).toAbsolutePath();
            System.load(file.toString());
            Path twin = Files.copy(file, file.resolveSibling("twin"));
            try {
                Files.move(twin, file, StandardCopyOption.ATOMIC_MOVE);
            } catch (IOException expected) {
                Files.delete(twin);
                System.out.print("refused");
            }
            Extraction.replace(file, Files.readAllBytes(file));
            System.out.print(", then accepted");
        }
    }

    @BeforeAll
    static void meshOnThisMachine(@TempDir Path folder) throws IOException, InterruptedException {
        vertices = Machine.THIS_ONE.run("turned", folder).lines().toList();
        assertFalse(vertices.isEmpty());
    }

    /** The JDK for Windows is Java 24, so it gets the jar's classes, and the tests', marked as that version's. */
    @BeforeAll
    static void markClassesAsOlder() throws IOException {
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator)) {
            if (Files.isDirectory(Path.of(entry))) {
                copyAsOlder(Path.of(entry));
            }
        }
        try (FileSystem jar = FileSystems.newFileSystem(JAR)) {
            copyAsOlder(jar.getPath("/"));
        }
    }

    private static void copyAsOlder(Path root) throws IOException {
        try (Stream<Path> files = Files.walk(root)) {
            for (Path file :
                    files.filter(path -> path.toString().endsWith(".class")).toList()) {
                byte[] bytes = Files.readAllBytes(file);
                bytes[7] = ClassFile.JAVA_24_VERSION;
                Path copy = olderClasses.resolve(root.relativize(file).toString());
                Files.createDirectories(copy.getParent());
                Files.write(copy, bytes);
            }
        }
    }

    private static byte[] released(Platform platform) throws IOException {
        try (FileSystem jar = FileSystems.newFileSystem(JAR);
                InputStream library = new XZInputStream(Files.newInputStream(jar.getPath(platform.resource())))) {
            return library.readAllBytes();
        }
    }
}
