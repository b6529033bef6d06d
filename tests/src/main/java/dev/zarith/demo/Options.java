package dev.zarith.demo;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** The demo's command line. No file means the built-in ship. */
record Options(@Nullable Path file, List<Path> assets, boolean help) {
    static final String USAGE = """
            Usage: ./dev demo [FILE] [--assets PATH]...

            Drops a ship into the sea on a server, sends it to a client over a jittery link,
            and breaks one of its blocks. Draws the client's vertex buffers to build/demo.png,
            and the drop to the animation build/demo-drop.png.

              FILE           a .schem, .litematic or structure .nbt file (default: the built-in ship)
              --assets PATH  a game jar or a resource pack (default: the built-in block set)
            """;

    private static final String ASSETS = "--assets";

    static Options parse(String... arguments) {
        Queue<String> rest = new ArrayDeque<>(List.of(arguments));
        Path file = null;
        List<Path> assets = new ArrayList<>();
        while (!rest.isEmpty()) {
            String word = rest.remove();
            if (word.equals("--help") || word.equals("-h")) {
                return new Options(null, List.of(), true);
            } else if (word.equals(ASSETS) || word.startsWith(ASSETS + "=")) {
                assets.add(path(word.equals(ASSETS) ? rest.poll() : word.substring(ASSETS.length() + 1), ASSETS));
            } else if (word.startsWith("-")) {
                throw new IllegalArgumentException("unknown option '" + word + "'; see ./dev demo --help");
            } else if (file != null) {
                throw new IllegalArgumentException("the demo takes one file, and '" + word + "' is a second");
            } else {
                file = path(word, "FILE");
            }
        }
        return new Options(file, assets, false);
    }

    private static Path path(@Nullable String text, String owner) {
        if (text == null || text.isEmpty()) {
            throw new IllegalArgumentException(owner + " needs a path");
        }
        return Path.of(text);
    }
}
