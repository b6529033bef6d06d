package dev.zarith.scene;

import dev.zarith.standin.Player;
import java.nio.file.Files;
import java.nio.file.Path;

/** The steps that draw. */
final class PictureSteps {
    private PictureSteps() {}

    static Step.Action picture(Stage stage, Words words) {
        Path file = output(stage, words);
        return () -> new Camera(stage).shoot().develop(file, 1);
    }

    static Step.Action view(Stage stage, Words words) {
        Player player = stage.player();
        Path file = output(stage, words);
        return () -> new Camera(stage).shoot().developFrom(player, file);
    }

    static Step.Action vertices(Stage stage, Words words) {
        Path file = output(stage, words);
        return () -> new Camera(stage).shoot().write(file, 1);
    }

    static Step.Action film(Stage stage, Words words) {
        int ticks = words.count("TICKS");
        Path file = output(stage, words);
        return () -> stage.films.add(new Film(new Camera(stage), file, ticks));
    }

    private static Path output(Stage stage, Words words) {
        Path file = stage.settings.folder().resolve(words.text("FILE")).toAbsolutePath();
        if (file.getParent() == null || !Files.isDirectory(file.getParent())) {
            throw new IllegalArgumentException("there is no folder to write " + file + " in");
        }
        return file;
    }
}
