package dev.zarith.mixins;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.spongepowered.asm.mixin.MixinEnvironment.Side;

/** What {@link Apply} printed. Mixin's state is static, so each run has a JVM of its own. */
record Outcome(List<String> lines) {

    /** One of the class paths that the build names. */
    static String path(String name) {
        String path = System.getProperty("zarith." + name);
        assumeTrue(path != null, "the full signature tables of the game are not there");
        return path;
    }

    static Outcome of(String mod, String loader, Side side, List<String> configurations)
            throws IOException, InterruptedException {
        List<String> game = new ArrayList<>(List.of(mod, path(loader + ".server")));
        if (side == Side.CLIENT) {
            game.add(path(loader + ".client"));
        }
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        List<String> command = new ArrayList<>(List.of(java, "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1"));
        command.addAll(List.of("-Dmixin.debug.countInjections=true", "-cp", path("apply"), Apply.class.getName()));
        command.addAll(List.of(side.name(), String.join(File.pathSeparator, game)));
        command.addAll(configurations);
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertEquals(0, process.waitFor(), output);
        return new Outcome(output.lines().toList());
    }

    List<String> applied() {
        return after("applied ");
    }

    List<String> faults() {
        return after("fault ");
    }

    List<String> recorded() {
        return after("recorded ");
    }

    private List<String> after(String prefix) {
        return lines.stream()
                .filter(line -> line.startsWith(prefix))
                .map(line -> line.substring(prefix.length()))
                .sorted()
                .toList();
    }
}
