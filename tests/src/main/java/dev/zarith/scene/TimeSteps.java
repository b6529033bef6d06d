package dev.zarith.scene;

import dev.zarith.standin.Line;

/** The steps that let time pass, delay packets, and start the server again. */
final class TimeSteps {
    private static final int MAX_LAG = 1200;

    private TimeSteps() {}

    static Step.Action pass(Stage stage, Words words) {
        int ticks = words.count("TICKS");
        return () -> {
            for (int tick = 0; tick < ticks; tick++) {
                stage.tick();
            }
        };
    }

    static Step.Action stall(Stage stage, Words words) {
        Line line = stage.player().line;
        Step.Action pass = pass(stage, words);
        return () -> {
            line.isStalled = true;
            pass.run();
            line.isStalled = false;
            stage.game.deliver();
        };
    }

    static Step.Action lag(Stage stage, Words words) {
        Line line = stage.player().line;
        int latency = (int) words.whole("TICKS", 0, MAX_LAG);
        int jitter = words.isEmpty() ? 0 : (int) words.whole("JITTER", 0, MAX_LAG);
        return () -> {
            line.latency = latency;
            line.jitter = jitter;
        };
    }

    static void startAgain(Stage stage, Runnable stopAndStart) {
        stopAndStart.run();
        stage.game.online().forEach(player -> PlayerSteps.arrive(stage, player));
    }
}
