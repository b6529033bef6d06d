package dev.zarith.core.server;

import dev.zarith.core.bridge.BridgeException;
import dev.zarith.core.bridge.NativePhysics;
import dev.zarith.core.bridge.NativePhysics.Blasted;
import dev.zarith.core.server.port.ExplosionPort;
import dev.zarith.core.server.port.LevelPort;
import dev.zarith.core.text.Message;
import dev.zarith.core.text.Text;
import java.lang.System.Logger.Level;
import java.util.List;

/** The physics of one level: what it must hear of the world, and what it needs before each tick. */
public final class Simulation {
    /** The library's limit. A stronger explosion acts as one of this power. */
    private static final double MAX_POWER = 64;

    private final LevelGroups groups;
    private final LevelPort level;
    private final Terrain terrain;
    private final Dragging dragging;
    private boolean isPaused;
    /** What the library was last told, which the game's own freeze decides too. */
    private boolean isHalted;

    Simulation(LevelGroups groups, LevelPort level) {
        this.groups = groups;
        this.level = level;
        terrain = new Terrain(groups, level);
        dragging = new Dragging(groups);
    }

    /** Call it after each change of a block in the level. */
    public void blockChanged(int x, int y, int z) {
        try {
            terrain.blockChanged(x, y, z);
        } catch (BridgeException.Panic logged) {
            // The library has dropped its copy of the world, and asks for it again.
        }
    }

    /** Call it when a chunk is loaded, and when one is unloaded. */
    public void chunkChanged(int x, int z) {
        terrain.chunkChanged(x, z);
    }

    /** Call it before the explosion breaks the world's blocks, which shield groups. */
    public void explode(ExplosionPort explosion) {
        if (!groups.isUsable() || groups.index().isEmpty() || !(explosion.power() > 0)) {
            return;
        }
        LevelGroups.survive(terrain::flush);
        double power = Math.min(explosion.power(), MAX_POWER);
        List<Blasted> reached;
        try {
            reached = physics().explode(explosion.centre(), power, explosion.seed(), terrain);
        } catch (BridgeException refused) {
            LevelGroups.LOG.log(Level.WARNING, "Groups ignore an explosion: " + refused.getMessage());
            return;
        }
        if (explosion.breaksBlocks()) {
            new Blast(groups, explosion).shatter(reached);
        }
    }

    Dragging dragging() {
        return dragging;
    }

    /** Returns whether that is a change. */
    boolean setPaused(boolean paused) {
        boolean changes = paused != isPaused;
        isPaused = paused;
        return changes;
    }

    /** Brings the library up to date for its tick. */
    void prepare() {
        boolean halts = isPaused || level.isFrozen();
        if (halts != isHalted) {
            isHalted = halts;
            physics().setPaused(halts);
        }
        dragging.tick();
        Splits.commitAll(groups);
        LevelGroups.survive(terrain::flush);
        LevelGroups.survive(() -> physics().supplyTerrain(terrain));
    }

    List<Message> stats() {
        NativePhysics.Stats stats = physics().stats();
        Message pace = Text.STATS_PACE.with(Math.round(100 * stats.pace()));
        return List.of(
                Text.STATS_PHYSICS.with(stats.awake(), stats.asleep(), stats.waiting(), stats.sections()),
                isPaused ? Text.PAUSED.with() : level.isFrozen() ? Text.STATS_FROZEN.with() : pace);
    }

    private NativePhysics physics() {
        return groups.server().physics();
    }
}
