package dev.zarith.scene;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.stream.IntStream;

/** An animation that is taken while other steps let time pass. */
final class Film {
    private static final int TICKS_PER_SECOND = 20;
    /** Of the groups, in all frames together. Large ones get fewer frames. */
    private static final long MAX_BYTES = 160_000_000;
    /** Each frame holds the terrain again, so it is made of tiles: this many from its middle to its rim. */
    private static final int TILES = 20;

    /** A longer film is sped up to this many ticks. */
    private static final int LONGEST = 200;

    private final Camera camera;
    private final Path file;
    private final int length;
    private final int ticksPerFrame;
    private final int pace;
    private int ticks;

    Film(Camera camera, Path file, int length) {
        this.camera = camera;
        this.file = file;
        this.length = length;
        pace = Math.max(1, Math.ceilDiv(length, LONGEST));
        long bytes = camera.shoot().bytes() * length / pace;
        ticksPerFrame = IntStream.range(2, TICKS_PER_SECOND)
                .filter(step -> TICKS_PER_SECOND % step == 0 && bytes / step <= MAX_BYTES)
                .findFirst()
                .orElse(TICKS_PER_SECOND);
    }

    /** Call it after each tick. Returns whether the film is over, and has been written. */
    boolean roll() {
        if (++ticks >= length) {
            try {
                end();
            } catch (IOException failure) {
                throw new UncheckedIOException(failure.getMessage(), failure);
            }
        } else if (ticks % (ticksPerFrame * pace) == 0) {
            camera.shoot();
        }
        return ticks >= length;
    }

    void end() throws IOException {
        int tile = Math.ceilDiv(camera.terrain().radius(), TILES);
        camera.develop(file, tile, "--size=480x300", "--fps=" + TICKS_PER_SECOND / ticksPerFrame);
    }
}
