package dev.zarith.demo;

import dev.zarith.core.bridge.BridgeException;
import dev.zarith.core.bridge.NativeLibrary;
import dev.zarith.core.math.Pos;
import dev.zarith.standin.BakedBuild;
import dev.zarith.standin.Tool;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The demo's entry point. */
public final class Demo {
    private Demo() {}

    public static void main(String[] arguments) {
        Path folder = Path.of(System.getProperty("zarith.root", ""), "build");
        System.exit(run(folder, System.out, System.err, arguments));
    }

    /** Leaves {@code demo.zvtx}, {@code demo.png} and {@code demo-drop.png} in {@code folder}; returns the status. */
    static int run(Path folder, PrintStream out, PrintStream err, String... arguments) {
        try {
            Options options = Options.parse(arguments);
            if (options.help()) {
                out.print(Options.USAGE);
            } else {
                show(options, folder, new Report(out), new Tool(options.assets(), err::println));
            }
            return 0;
        } catch (IOException | IllegalArgumentException | BridgeException problem) {
            // These name only the path, and leave the cause to their class.
            boolean terse = problem instanceof FileSystemException;
            String cause = terse ? problem.toString() : String.valueOf(problem.getMessage());
            err.println("demo: " + cause.replaceAll("\\R", " "));
            return 1;
        }
    }

    private static void show(Options options, Path folder, Report report, Tool tool) throws IOException {
        NativeLibrary.Failure failure = NativeLibrary.load(folder.resolve("natives"));
        if (failure != null) {
            throw new IOException(failure.message());
        }
        Stopwatch baking = new Stopwatch();
        BakedBuild build = tool.bake(options.file(), Seascape.WATER, Seascape.SAND, Seascape.AIR);
        Seascape scape = new Seascape(build);
        Pos size = build.size();
        report.line(
                "load",
                "%s: %,d blocks in %d x %d x %d, baked in %s",
                options.file() == null ? "the built-in ship" : options.file(),
                build.blocks().size(),
                size.x(),
                size.y(),
                size.z(),
                baking);
        int seaBlocks = build.blocks().size() - scape.ship().size();
        if (seaBlocks > 0) {
            report.line("", "%,d of them are the sea around it, and stay behind", seaBlocks);
        }

        try (Studio studio = new Studio(build, scape)) {
            Voyage.sail(build, scape, studio, report);
            develop(studio, Files.createDirectories(folder), report, tool);
        }
    }

    private static void develop(Studio studio, Path folder, Report report, Tool tool) throws IOException {
        Stopwatch drawing = new Stopwatch();
        Path vertices = folder.resolve("demo.zvtx");
        Path picture = folder.resolve("demo.png");
        studio.still().write(vertices);
        tool.render(vertices, picture, "--pitch=16", "--zoom=0.94");
        report.line("draw", "%,d bytes of those buffers, drawn in %s to %s", Files.size(vertices), drawing, picture);

        Stopwatch filming = new Stopwatch();
        Path frames = Files.createTempFile(folder, "demo-drop", ".zvtx");
        Path animation = folder.resolve("demo-drop.png");
        try {
            studio.film().write(frames);
            tool.render(frames, animation, "--pitch=16", "--size=480x300", "--fps=" + studio.framesPerSecond());
        } finally {
            Files.delete(frames);
        }
        report.line(
                "film",
                "%d frames of the drop, drawn in %s to %s",
                studio.film().frames(),
                filming,
                animation);
    }
}
