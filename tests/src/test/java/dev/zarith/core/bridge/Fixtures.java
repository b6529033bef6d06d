package dev.zarith.core.bridge;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrowsExactly;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.function.Executable;

/** What the bridge's tests share. */
public final class Fixtures {
    static final Path ROOT = Path.of(System.getProperty("zarith.root"));
    static final Path LIBRARY = Path.of(System.getProperty("zarith.library"));
    static final Path INCLUDE = ROOT.resolve("native/bridge/include");
    static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    private Fixtures() {}

    /** The constants of the Java twin of each enum of operations in the header. */
    static List<Op> operations() {
        List<Op> ops = new ArrayList<>();
        try {
            Matcher name = Pattern.compile("(?m)^enum Zarith(\\w+Op)$").matcher(header());
            while (name.find()) {
                Class<?> twin = Class.forName(Op.class.getPackageName() + "." + name.group(1));
                ops.addAll(List.of(twin.asSubclass(Op.class).getEnumConstants()));
            }
        } catch (IOException | ClassNotFoundException problem) {
            throw new AssertionError(problem);
        }
        return ops;
    }

    static boolean isOnClient(Op op) {
        return op instanceof ClientOp
                || op instanceof ClientRideOp
                || op instanceof DrivingOp
                || op instanceof SceneryOp;
    }

    static String header() throws IOException {
        return Files.readString(INCLUDE.resolve("zarith.h"));
    }

    /** Runs {@code call}, which must throw exactly {@code type} with {@code words} in its message. */
    static void assertFails(Class<? extends Throwable> type, String words, Executable call) {
        String message = assertThrowsExactly(type, call).getMessage();
        assertTrue(message.contains(words), () -> "'" + message + "' lacks '" + words + "'");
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
