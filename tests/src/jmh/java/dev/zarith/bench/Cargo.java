package dev.zarith.bench;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** One of the Rust benchmarks, each of which prints a JSON object as its last line. */
record Cargo(String crate, String name) {
    static final Cargo MESH = new Cargo("zarith-server", "mesh");

    /** The keys that it can measure alone, if they are its arguments. */
    List<String> keys() {
        return name.equals("ships") ? List.of("overlap_over_apart", "mine_afloat_10x", "collapse_10x") : List.of();
    }

    /** Those that make their own scenes: all but {@link #MESH}. */
    static List<Cargo> selfContained(Path root) throws IOException {
        Path crates = root.resolve("native");
        try (Stream<Path> paths =
                Files.find(crates, 3, (path, _) -> path.getParent().endsWith("benches"))) {
            return paths.sorted()
                    .map(path -> new Cargo(
                            "zarith-" + crates.relativize(path).getName(0),
                            path.getFileName().toString().replace(".rs", "")))
                    .filter(bench -> !bench.equals(MESH))
                    .toList();
        }
    }

    JsonObject run(String... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of("cargo", "bench", "-q", "-p", crate, "--bench", name, "--"));
        command.addAll(List.of(arguments));
        Process process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        List<String> lines;
        try (BufferedReader output = process.inputReader()) {
            lines = output.lines().toList();
        }
        if (process.onExit().join().exitValue() != 0 || lines.isEmpty()) {
            throw new IOException("no figures came from: " + String.join(" ", command));
        }
        return JsonParser.parseString(lines.getLast()).getAsJsonObject();
    }
}
