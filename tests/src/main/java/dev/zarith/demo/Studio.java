package dev.zarith.demo;

import dev.zarith.core.bridge.frame.GroupVertices;
import dev.zarith.core.math.Pose;
import dev.zarith.reference.Frames;
import dev.zarith.standin.BakedBuild;
import dev.zarith.standin.BuffersFile;
import dev.zarith.standin.Connection;
import dev.zarith.standin.LightWorld;
import java.util.Objects;
import java.util.stream.IntStream;

/** Puts the ship's vertices together with a sea, for a film of the drop and a still of the end. */
final class Studio implements AutoCloseable {
    static final int FILMED_TICKS = 100;

    private static final int TICKS_PER_SECOND = 1000 / Connection.TICK_MILLIS;
    /** Of the ship, in all frames together. A large one gets fewer frames. */
    private static final long MAX_QUADS = 1_500_000;
    /** Each frame holds the sea again, so the film's is made of tiles: this many from its middle to its rim. */
    private static final int TILES = 20;

    private static final int COARSE_SEA = 1;
    private static final int SEA = 2;

    private final Seascape scape;
    /** A server of its own, since on the ship's a group of water would be an obstacle. */
    private final Connection scenery;

    private final BuffersFile film = new BuffersFile();
    private final BuffersFile still = new BuffersFile();
    private final int tile;
    private int ticksPerFrame;

    Studio(BakedBuild build, Seascape scape) {
        this.scape = scape;
        scenery = new Connection(build, new LightWorld());
        tile = Math.ceilDiv(scape.radius(), TILES);
        flood(COARSE_SEA, tile);
    }

    /** Call it on each tick from 0 on. */
    void roll(long tick, GroupVertices ship) {
        if (tick == 0) {
            long quads = (long) ship.drawList().totalQuads() * FILMED_TICKS;
            ticksPerFrame = IntStream.range(2, TICKS_PER_SECOND)
                    .filter(ticks -> TICKS_PER_SECOND % ticks == 0 && quads / ticks <= MAX_QUADS)
                    .findFirst()
                    .orElse(TICKS_PER_SECOND);
        }
        if (tick < FILMED_TICKS && tick % ticksPerFrame == 0) {
            film.add(ship, false).add(sea(COARSE_SEA), true, tile).endFrame();
        }
    }

    void snap(GroupVertices ship) {
        flood(SEA, 1);
        still.add(ship, false).add(sea(SEA), true);
    }

    BuffersFile film() {
        return film;
    }

    int framesPerSecond() {
        return TICKS_PER_SECOND / ticksPerFrame;
    }

    BuffersFile still() {
        return still;
    }

    @Override
    public void close() {
        scenery.close();
    }

    private void flood(int group, int divisor) {
        scenery.spawn(group, scape.surface(divisor), Pose.at(0, Seascape.SEA_LEVEL - 1, 0));
        scenery.awaitArrival(group);
    }

    private GroupVertices sea(int group) {
        return Objects.requireNonNull(Frames.of(scenery.client(), group, 1, null));
    }
}
