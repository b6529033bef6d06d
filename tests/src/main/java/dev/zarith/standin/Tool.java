package dev.zarith.standin;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs the {@code zarith} tool that the system property {@code zarith.tool} names. */
public final class Tool {
    private final List<Path> assets;
    private final Consumer<String> warnings;

    /** No {@code assets} means the built-in block set. */
    public Tool(List<Path> assets, Consumer<String> warnings) {
        this.assets = List.copyOf(assets);
        this.warnings = warnings;
    }

    /** The tool with the built-in block set. */
    public static Tool builtIn() {
        return new Tool(List.of(), System.err::println);
    }

    /** Bakes a structure file, or the built-in ship. {@code extraStates} take the last state numbers, in order. */
    public BakedBuild bake(@Nullable Path file, String... extraStates) throws IOException {
        Path baked = Files.createTempFile("zarith", ".zbak");
        try {
            bakeInto(baked, file, extraStates);
            return BakedBuild.read(baked);
        } finally {
            Files.delete(baked);
        }
    }

    /** The same, into a file for {@link BakedBuild#read}. */
    public void bakeInto(Path baked, @Nullable Path file, String... extraStates) throws IOException {
        List<String> arguments = new ArrayList<>(List.of("--output=" + baked));
        Stream.of(extraStates).forEach(state -> arguments.add("--state=" + state));
        if (file != null) {
            arguments.addAll(List.of("--", file.toString()));
        }
        run("bake", arguments);
    }

    /** Draws a {@link BuffersFile}. */
    public void render(Path buffers, Path picture, String... options) throws IOException {
        List<String> arguments = new ArrayList<>(List.of("--buffers=" + buffers, "--output=" + picture));
        arguments.addAll(List.of(options));
        run("render", arguments);
    }

    private void run(String subcommand, List<String> arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(System.getProperty("zarith.tool", "zarith"), subcommand));
        assets.forEach(pack -> command.add("--assets=" + pack));
        command.addAll(arguments);
        Process process = new ProcessBuilder(command)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        List<String> lines;
        try (InputStream errors = process.getErrorStream()) {
            lines = new String(errors.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .toList();
        }
        int status = process.onExit().join().exitValue();
        if (status != 0) {
            String cause = lines.isEmpty() ? "zarith " + subcommand + " ended with status " + status : lines.getLast();
            throw new IOException(cause.replaceFirst("^error: ", ""));
        }
        lines.forEach(warnings);
    }
}
