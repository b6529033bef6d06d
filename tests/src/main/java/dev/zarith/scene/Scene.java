package dev.zarith.scene;

import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.standin.Game;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Plays steps on a stand-in game of its own. */
public final class Scene implements AutoCloseable {
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    private final Settings settings;
    private final List<Report> reports = new ArrayList<>();
    private @Nullable Stage stage;

    public Scene(Settings settings) {
        this.settings = settings;
    }

    public Scene play(Path file) throws IOException {
        return play(new String(Files.readAllBytes(file), StandardCharsets.UTF_8));
    }

    /** Goes on from the steps before. Throws a {@link StepFailure} at the first that cannot be read or done. */
    public Scene play(String text) {
        int number = 0;
        for (String line : text.replace(BYTE_ORDER_MARK, "").lines().toList()) {
            number++;
            try {
                run(new Words(line));
            } catch (IOException | RuntimeException cause) {
                throw new StepFailure(number, cause);
            }
        }
        return this;
    }

    /** What the {@code report} steps have given so far. */
    public List<Report> reports() {
        return List.copyOf(reports);
    }

    /** As a {@code report} step. */
    public Report report() {
        return play("report").reports.getLast();
    }

    public Game game() {
        return stage().game;
    }

    /** The group with that number. It is another object after each restart or reload. */
    public ServerGroup group(int number) {
        return stage().groups.get(number).group();
    }

    /** Writes the films that are still running. */
    public void finish() throws IOException {
        stage().endFilms();
    }

    @Override
    public void close() {
        if (stage != null) {
            stage.close();
        }
    }

    private void run(Words words) throws IOException {
        if (words.isEmpty()) {
            return;
        }
        String name = words.next("a step");
        if (!name.equals("world")) {
            Steps.named(name).read(stage(), words).run(words);
        } else if (stage == null) {
            stage = new Stage(settings, WorldSteps.landscape(words), reports::add);
        } else {
            throw new IllegalArgumentException("only the first step can be 'world'");
        }
    }

    private Stage stage() {
        if (stage == null) {
            throw new IllegalArgumentException(
                    "the first step must be 'world flat', 'world sea' or 'world hills SEED'");
        }
        return stage;
    }
}
