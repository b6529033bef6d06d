package dev.zarith.core.bridge;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrowsExactly;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.constants.Status;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.function.Executable;

/** What the bridge's tests share. */
public final class Fixtures {
    static final Path ROOT = Path.of(System.getProperty("zarith.root"));
    static final Path LIBRARY = Path.of(System.getProperty("zarith.library"));
    static final Path INCLUDE = ROOT.resolve("native/bridge/include");
    static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    private Fixtures() {}

    /** Runs {@code call}, which must throw exactly {@code type} with {@code words} in its message. */
    static void assertFails(Class<? extends Throwable> type, String words, Executable call) {
        String message = assertThrowsExactly(type, call).getMessage();
        assertTrue(message.contains(words), () -> "'" + message + "' lacks '" + words + "'");
    }

    static void assertRefused(Status kind, String words, Executable call) {
        BridgeException refused = assertThrowsExactly(BridgeException.Refused.class, call);
        assertEquals(kind, refused.kind());
        assertTrue(refused.getMessage().contains(words), refused::getMessage);
    }

    static void assertBadCall(String words, Executable call) {
        assertFails(BridgeException.BadCall.class, words, call);
    }

    /** Runs a program, which must succeed, and returns all that it printed. */
    static String run(List<String> command) throws IOException, InterruptedException {
        return outputOf(new ProcessBuilder(command).redirectErrorStream(true).start());
    }

    static String outputOf(Process process) throws IOException, InterruptedException {
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertEquals(0, process.waitFor(), output);
        return output;
    }

    /** Runs {@code main} in a JVM of its own that checks every JNI call. */
    public static String runJava(Class<?> main, String extraClassPath, String... options)
            throws IOException, InterruptedException {
        String classPath = System.getProperty("java.class.path") + File.pathSeparator + extraClassPath;
        List<String> command = java(List.of(JAVA), classPath);
        command.add("-Dzarith.root=" + ROOT);
        command.addAll(List.of(options));
        command.add(main.getName());
        return run(command);
    }

    /** The start of the command for such a JVM. */
    static List<String> java(List<String> program, String classPath) {
        List<String> command = new ArrayList<>(program);
        command.addAll(List.of("-Xcheck:jni", "-XX:TieredStopAtLevel=1", "--enable-native-access=ALL-UNNAMED"));
        command.addAll(List.of("-cp", classPath));
        return command;
    }
}
