package dev.zarith.core.server.physics;

import dev.zarith.core.bridge.BridgeException;
import dev.zarith.core.bridge.generated.CoverCalls.Scorched;
import dev.zarith.core.bridge.generated.ImpactsCalls.Blow;
import dev.zarith.core.bridge.generated.PhysicsCalls;
import dev.zarith.core.bridge.generated.PhysicsCalls.Blasted;
import dev.zarith.core.bridge.generated.PhysicsCalls.PhysicsStats;
import dev.zarith.core.bridge.generated.ServerCalls.ServerEvent;
import dev.zarith.core.constants.Limits;
import dev.zarith.core.riding.Scales;
import dev.zarith.core.server.ServerConfig;
import dev.zarith.core.server.arrows.ProjectileHit;
import dev.zarith.core.server.blocks.Blast;
import dev.zarith.core.server.blocks.Cover;
import dev.zarith.core.server.group.GroupHost;
import dev.zarith.core.server.port.ExplosionPort;
import dev.zarith.core.server.port.LevelPort.Splash;
import dev.zarith.core.text.Log;
import dev.zarith.core.text.Message;
import dev.zarith.core.text.Text;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** The physics of one level: what it must hear of the world, and what it needs before each tick. */
public final class Simulation {
    private static final int USUAL_BUDGET = 512;

    private final GroupHost host;
    private final Terrain terrain;
    private final RiderWeights weights;
    private final ProjectilePush push;
    private boolean isPaused;
    /** What the library was last told, which the game's own freeze decides too. */
    private boolean isHalted;

    private int sentSpeed;
    private int sentBudget;
    private boolean sentCollapse;
    private boolean sentCurrents = true;

    public Simulation(GroupHost host) {
        this.host = host;
        terrain = new Terrain(host);
        weights = new RiderWeights(host);
        push = new ProjectilePush(host);
    }

    /** Call it after each change of a block in the level. */
    public void blockChanged(int x, int y, int z) {
        terrain.blockChanged(x, y, z);
    }

    /** Call it when a chunk is loaded, and when one is unloaded. */
    public void chunkChanged(int x, int z) {
        terrain.chunkChanged(x, z);
    }

    /**
     * Carries out an explosion. All sides shield one another as they stand, and so groups lose their blocks last.
     *
     * @param inWorld called once, to do what the game does to its blocks and entities
     */
    public void explode(ExplosionPort explosion, Consumer<Cover> inWorld) {
        if (!host.library().isUsable() || host.index().isEmpty() || !(explosion.power() > 0)) {
            inWorld.accept(Cover.NONE);
            return;
        }
        terrain.flush();
        // A stronger explosion acts as one of the highest power.
        double power = Math.min(explosion.power(), Limits.EXPLOSION_POWER);
        List<Blasted> reached;
        try {
            terrain.supply(physics(), physics().explosionNeeds(explosion.centre(), power));
            reached = physics().explode(explosion.centre(), power, explosion.seed());
        } catch (BridgeException refused) {
            Log.warn("Groups ignore an explosion: " + refused.getMessage());
            inWorld.accept(Cover.NONE);
            return;
        }
        Blast blast = new Blast(host, explosion);
        blast.limitPush();
        List<Blow> nearMisses = blast.nearMisses();
        List<Scorched> scorched = blast.scorched(power);
        inWorld.accept(Cover.of(host, explosion.centre(), power));
        if (explosion.breaksBlocks()) {
            blast.shatter(reached, nearMisses);
        }
        blast.light(scorched);
    }

    /** Call it at the start, and after each reload of the data packs. */
    public void readDensities() {
        physics().setDensities(Densities.read(host.states().game()));
    }

    /** Whether it is paused, or the game frozen. */
    public boolean isHalted() {
        return isPaused || host.level().isFrozen();
    }

    /** Returns whether that is a change. */
    public boolean setPaused(boolean paused) {
        boolean changes = paused != isPaused;
        isPaused = paused;
        return changes;
    }

    /** The work that a tick may do, in the library's unit. */
    public int budget() {
        return USUAL_BUDGET * host.setting(ServerConfig.PHYSICS_BUDGET) / 100;
    }

    /** Tells the library of a changed setting. */
    public void followSettings() {
        int speed = host.setting(ServerConfig.MAX_SPEED);
        if (speed != sentSpeed || budget() != sentBudget) {
            sentSpeed = speed;
            sentBudget = budget();
            physics().setSpeedLimit(sentSpeed);
            physics().setBudget(sentBudget);
        }
        if (host.setting(ServerConfig.COLLAPSE) != sentCollapse) {
            sentCollapse = !sentCollapse;
            physics().setCollapsing(sentCollapse);
        }
        if (host.setting(ServerConfig.CURRENTS) != sentCurrents) {
            sentCurrents = !sentCurrents;
            host.server().floating().setCurrents(sentCurrents);
        }
    }

    /** Call it after the riders' tick. {@code occupied} are the groups that have passengers. */
    public void weighRiders(Scales scales, Set<Integer> occupied) {
        weights.tick(scales, occupied);
    }

    public void overloaded(ServerEvent.Overloaded event) {
        Collapses.settle(host, event.collapse());
    }

    public void struck(ProjectileHit hit) {
        push.hit(hit);
    }

    public void splashed(ServerEvent.Splashed entry) {
        if (host.setting(ServerConfig.SPLASHES)) {
            host.level().showSplash(Splash.of(entry.place(), entry.width(), entry.speed()));
        }
    }

    public void followPause() {
        boolean halts = isHalted();
        if (halts != isHalted) {
            isHalted = halts;
            physics().setPaused(halts);
        }
    }

    /** Gives the library what it needs of the world for its tick. */
    public void supplyTerrain() {
        terrain.flush();
        terrain.supply(physics(), physics().terrainNeeds());
    }

    public List<Message> stats() {
        PhysicsStats stats = physics().stats();
        Message pace = Text.STATS_PACE.with(Math.round(100 * stats.pace()));
        return List.of(
                Text.STATS_PHYSICS.with(stats.awake(), stats.asleep(), stats.waiting(), stats.sections()),
                isPaused ? Text.PAUSED.with() : host.level().isFrozen() ? Text.STATS_FROZEN.with() : pace);
    }

    private PhysicsCalls physics() {
        return host.server().physics();
    }
}
