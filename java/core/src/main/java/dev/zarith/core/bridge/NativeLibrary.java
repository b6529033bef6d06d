package dev.zarith.core.bridge;

import dev.zarith.core.bridge.generated.LibraryCalls;
import dev.zarith.core.bridge.loading.Extraction;
import dev.zarith.core.bridge.loading.Platform;
import dev.zarith.xz.XZInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Loads the native library, once. The system property {@code zarith.library} overrides the jar's. */
public final class NativeLibrary {
    private static final String PROPERTY = "zarith.library";

    // NeoForge defines the mods' modules after Java has read its options, too late for the first option to name ours.
    private static final String ACCESS_DENIED = "Java denies it native access. On Fabric, add"
            + " --enable-native-access=ALL-UNNAMED to the JVM's arguments; on NeoForge, --illegal-native-access=allow";

    private static boolean attempted;
    private static @Nullable Failure failure;

    private NativeLibrary() {}

    /**
     * Extracts this platform's library into {@code folder}, or failing that a temporary folder, and loads it.
     *
     * @return why there is no usable library, or null if there is one; later calls give the first call's answer
     */
    public static synchronized @Nullable Failure load(Path folder) {
        if (!attempted) {
            attempted = true;
            Platform platform = Platform.current();
            List<String> problems = new ArrayList<>();
            String chosen = System.getProperty(PROPERTY);
            boolean loaded =
                    chosen == null ? loadBundled(platform, folder, problems) : link(() -> Path.of(chosen), problems);
            failure = loaded ? null : new Failure(platform.toString(), List.copyOf(problems));
        }
        return failure;
    }

    /** How many servers and clients are open in this process. */
    public static long openHandles() {
        return new NativeObject().library().countHandles();
    }

    /** Names the library's version and protocol. */
    public static String version() {
        return new NativeObject().library().version();
    }

    /** Fails unless the library is loaded. The file that the property names needs no call of {@link #load}. */
    static synchronized void require() {
        if (!attempted && System.getProperty(PROPERTY) == null) {
            throw new IllegalStateException("call NativeLibrary.load first, or set the property " + PROPERTY);
        }
        Failure cause = load(Path.of(""));
        if (cause != null) {
            throw new IllegalStateException(cause.message());
        }
    }

    private static boolean loadBundled(Platform platform, Path folder, List<String> problems) {
        try (InputStream stream = NativeLibrary.class.getResourceAsStream(platform.resource())) {
            if (stream == null) {
                problems.add("this jar has no " + platform.resource());
                return false;
            }
            byte[] library = new XZInputStream(stream).readAllBytes();
            String name = platform.fileName();
            // The game's folder may be read-only, or on a disk that runs no code.
            return link(() -> Extraction.extract(library, folder, name), problems)
                    || spareFolders()
                            .anyMatch(spare ->
                                    link(() -> Extraction.extractForThisRun(library, Path.of(spare), name), problems));
        } catch (IOException unreadable) {
            problems.add("this jar is damaged: " + unreadable);
            return false;
        }
    }

    /**
     * Java on Windows loads from no path with letters outside the system's code page. A user's name may put such
     * letters into both the game's folder and the temporary one, but not into ProgramData.
     */
    private static Stream<String> spareFolders() {
        return Stream.of(System.getProperty("java.io.tmpdir"), System.getenv("ProgramData"))
                .filter(Objects::nonNull);
    }

    @SuppressWarnings("restricted")
    private static boolean link(Source source, List<String> problems) {
        try {
            System.load(source.file().toAbsolutePath().toString());
            Bridge.forwardLog();
            requireSameBuild();
            return true;
        } catch (IllegalCallerException denied) {
            if (!problems.contains(ACCESS_DENIED)) {
                problems.add(ACCESS_DENIED);
            }
            return false;
        } catch (IOException | RuntimeException | LinkageError problem) {
            problems.add(problem.getClass().getSimpleName() + ": " + problem.getMessage());
            return false;
        }
    }

    /** The calls were generated from one build of the library, and mean nothing to another. */
    private static void requireSameBuild() {
        if (new NativeObject().library().digest() != LibraryCalls.DIGEST) {
            throw new IllegalStateException("the library is of another build than the Java code");
        }
    }

    private interface Source {
        Path file() throws IOException;
    }

    /** Why no library could be loaded: one problem for each attempt. */
    public record Failure(String platform, List<String> problems) {
        /** One sentence for the log or the screen. */
        public String message() {
            return "Zarith has no usable native library for " + platform + ": " + String.join("; then ", problems);
        }
    }
}
