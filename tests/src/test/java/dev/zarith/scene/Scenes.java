package dev.zarith.scene;

import static org.junit.jupiter.api.Assumptions.assumeFalse;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.zarith.standin.block.BlockSet;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Makes scenes for a test, and closes them after it. Declare it as a field with {@code @RegisterExtension}. */
public final class Scenes implements AfterEachCallback {
    public static final Path ROOT = Path.of(System.getProperty("zarith.root"));
    /** Pictures stay there, to be looked at. */
    public static final Path OUTPUT = ROOT.resolve("build/scenes");

    private final List<Scene> open = new ArrayList<>();

    /** The path of {@code tests/scenes/NAME.scene}. */
    public static Path file(String name) {
        return ROOT.resolve("tests/scenes/" + name + ".scene");
    }

    /** Skips the test if the cause of a failure is that nothing can be drawn here. */
    public static void skipIfUndrawable(String cause) {
        assumeFalse(cause.contains("no graphics adapter was found"), "there is no graphics adapter");
    }

    /** Plays steps with the built-in blocks. */
    public Scene play(String steps) {
        return start(BlockSet.builtIn(), Map.of(), steps);
    }

    /** With the game's real blocks, and the reference builds to load. Without either, the test is skipped. */
    public Scene playReal(String steps) throws IOException {
        String assets = System.getProperty("zarith.assets");
        Path builds = Path.of(System.getProperty("zarith.shared", ""), "structures");
        assumeTrue(assets != null, "ZARITH_ASSETS is not set");
        assumeTrue(Files.isDirectory(builds), "there is no " + builds);
        return start(BlockSet.of(List.of(Path.of(assets))), Settings.structuresIn(builds), steps);
    }

    public Scene playReal(Path file) throws IOException {
        return playReal(Files.readString(file));
    }

    @Override
    public void afterEach(ExtensionContext context) {
        open.forEach(Scene::close);
        open.clear();
    }

    private Scene start(BlockSet blocks, Map<String, Path> structures, String steps) {
        try {
            open.add(new Scene(new Settings(blocks, structures, Files.createDirectories(OUTPUT), _ -> {})));
            return open.getLast().play(steps);
        } catch (StepFailure failure) {
            skipIfUndrawable(failure.getMessage());
            throw failure;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
