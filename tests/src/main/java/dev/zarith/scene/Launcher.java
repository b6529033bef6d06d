package dev.zarith.scene;

import dev.zarith.core.bridge.NativeLibrary;
import dev.zarith.standin.Tool;
import dev.zarith.standin.block.BlockSet;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * {@code ./dev play} and {@code ./dev demo}.
 *
 * @param root the repository
 * @param build where the demo leaves its files
 * @param fetchedAssets what {@code play} uses if it is given none
 */
public record Launcher(Path root, Path build, List<Path> fetchedAssets, PrintStream out, PrintStream err) {
    private static final String PLAY_USAGE = """
            Usage: ./dev play FILE [--structures DIR] [--assets PATH]...

            Plays a scene on the stand-in game, and prints a line of JSON for each of its reports.
            docs/dev/scenes.md lists the steps.

              --structures DIR  the folder that /zarith load reads
              --assets PATH     a game jar or a resource pack (default: what ./dev assets fetches)
            """;
    private static final String DEMO_USAGE = """
            Usage: ./dev demo [FILE] [--assets PATH]...

            Plays tests/scenes/demo.scene: two players launch the built-in ship, sail 500 blocks and dock.
            Draws it to build/demo.png and the animation build/demo-voyage.png.
            With a FILE it drops that into the sea instead, and the animation is build/demo-drop.png.

              FILE           a .schem, .litematic or structure .nbt file
              --assets PATH  a game jar or a resource pack (default: the built-in block set)
            """;
    private static final String ASSETS = "--assets";
    private static final String STRUCTURES = "--structures";

    /** The first argument is {@code play} or {@code demo}. */
    public static void main(String[] arguments) {
        PrintStream out = new PrintStream(new FileOutputStream(FileDescriptor.out), true, StandardCharsets.UTF_8);
        // Standard output holds only reports, whatever else prints.
        System.setOut(System.err);
        Path root = Path.of(System.getProperty("zarith.root", ""));
        List<Path> assets = Stream.ofNullable(System.getenv("ZARITH_ASSETS"))
                .filter(path -> !path.isEmpty())
                .map(Path::of)
                .toList();
        System.exit(new Launcher(root, root.resolve("build"), assets, out, System.err)
                .run(arguments[0], Arrays.copyOfRange(arguments, 1, arguments.length)));
    }

    /** Returns the exit status. */
    int run(String command, String... arguments) {
        boolean isDemo = command.equals("demo");
        try {
            Options options = Options.parse(command, isDemo ? Set.of(ASSETS) : Set.of(ASSETS, STRUCTURES), arguments);
            if (options.help()) {
                out.print(isDemo ? DEMO_USAGE : PLAY_USAGE);
            } else if (isDemo) {
                demo(options);
            } else {
                play(options);
            }
            return 0;
        } catch (IOException | UncheckedIOException | IllegalArgumentException | StepFailure problem) {
            err.println(command + ": " + StepFailure.describe(problem));
            return 1;
        }
    }

    private void play(Options options) throws IOException {
        Path file = options.file();
        if (file == null) {
            throw new IllegalArgumentException("which scene? See ./dev play --help");
        }
        Map<String, Path> structures = new HashMap<>();
        for (Path folder : options.all(STRUCTURES)) {
            structures.putAll(Settings.structuresIn(folder));
        }
        List<Path> assets = options.all(ASSETS).isEmpty() ? fetchedAssets : options.all(ASSETS);
        play(file, new Settings(BlockSet.of(assets), structures, Path.of(""), out::println));
    }

    private void demo(Options options) throws IOException {
        BlockSet blocks = BlockSet.of(options.all(ASSETS));
        Path ship = options.file();
        // In the scene a file that cannot be loaded would be only a line of chat.
        if (ship != null
                && new Tool(blocks.assets(), _ -> {}).bake(ship).blocks().size() == 0) {
            throw new IllegalArgumentException(ship + " holds no blocks to sail");
        }
        Map<String, Path> structures = ship == null ? Map.of() : Map.of("demo_ship.schem", ship);
        play(
                root.resolve(ship == null ? "tests/scenes/demo.scene" : "tests/scenes/drop.scene"),
                new Settings(blocks, structures, Files.createDirectories(build), out::println));
        err.println("demo: see " + build.resolve("demo.png") + " and "
                + build.resolve(ship == null ? "demo-voyage.png" : "demo-drop.png"));
    }

    private void play(Path file, Settings settings) throws IOException {
        NativeLibrary.Failure failure = NativeLibrary.load(build.resolve("natives"));
        if (failure != null) {
            throw new IOException(failure.message());
        }
        try (Scene scene = new Scene(settings)) {
            scene.play(file).finish();
        }
    }
}
