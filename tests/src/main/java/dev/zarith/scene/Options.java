package dev.zarith.scene;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A command line: at most one file, and options that each take a path. */
record Options(@Nullable Path file, Map<String, List<Path>> paths, boolean help) {
    static Options parse(String command, Set<String> known, String... arguments) {
        Queue<String> rest = new ArrayDeque<>(List.of(arguments));
        Path file = null;
        Map<String, List<Path>> paths = new HashMap<>();
        while (!rest.isEmpty()) {
            String word = rest.remove();
            String[] parts = word.split("=", 2);
            if (word.equals("--help") || word.equals("-h")) {
                return new Options(null, Map.of(), true);
            } else if (known.contains(parts[0])) {
                paths.computeIfAbsent(parts[0], _ -> new ArrayList<>())
                        .add(path(parts.length == 1 ? rest.poll() : parts[1], parts[0]));
            } else if (word.startsWith("-")) {
                throw new IllegalArgumentException("unknown option '" + word + "'; see ./dev " + command + " --help");
            } else if (file != null) {
                throw new IllegalArgumentException("it takes one file, and '" + word + "' is a second");
            } else {
                file = path(word, "FILE");
            }
        }
        return new Options(file, paths, false);
    }

    List<Path> all(String option) {
        return paths.getOrDefault(option, List.of());
    }

    private static Path path(@Nullable String text, String owner) {
        if (text == null || text.isEmpty()) {
            throw new IllegalArgumentException(owner + " needs a path");
        }
        return Path.of(text);
    }
}
