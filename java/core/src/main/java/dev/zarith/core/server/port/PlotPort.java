package dev.zarith.core.server.port;

import dev.zarith.core.bridge.generated.AttachedCalls.Tick;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * The hidden level in which the game runs copies of one level's groups. Positions are its own. Any call may throw, and
 * it is then not used again but to read what can be saved, and to close it.
 */
public interface PlotPort {
    /** Whether the game ticks the block entity of such a state on a server. It needs no hidden level. */
    boolean hasTicker(int state);

    /** Has a chunk load and tick. The first call makes the level. */
    void hold(Column column);

    /** Whether a held chunk has arrived. It may have blocks from an earlier use. */
    boolean isReady(Column column);

    /** Empties a chunk that is ready of its blocks, ticks and events. Nothing drops. */
    void wipe(Column column);

    void release(Column column);

    /** Completes when the chunk's light has caught up with the blocks that it has now. */
    CompletableFuture<?> light(Column column);

    /** One tick of the level. Nobody else ticks it. */
    void tick();

    int state(Pos position);

    byte @Nullable [] data(Pos position);

    /** As {@link LevelPort#set}. No {@link Tenant} hears of it. */
    void set(Pos position, int state, byte @Nullable [] data);

    /** Does all that {@link #set} has left out, for the block that is there now and those around it. */
    void update(Pos position, int before);

    /** Breaks a block, which drops with all that it holds. */
    void destroy(Pos position);

    /** In the order that they were asked for. */
    List<Tick> ticks(Collection<Column> columns);

    void schedule(Tick tick);

    /** The entities of the real level in a box of the world. No group is among them, and no spectator. */
    List<Body> bodiesIn(WorldBox box);

    /** Tells the block there that an entity is in its cell. */
    void touch(Pos position, Body body);

    /** Has the game carry out a click, with the player in the plot for that call. Returns the screen that opened. */
    @Nullable
    Screen visit(PlayerPort player, Click click);

    /** Ends the level, if it was made. */
    void close();

    /** An entity of the real level. */
    interface Body {
        /** In the world. */
        WorldBox box();

        @Nullable
        PlayerPort player();

        /** Whether no block can be placed where it is. */
        boolean isInTheWay();
    }

    /** A container's screen, a crafting table's or the like. */
    interface Screen {
        boolean isOpen();

        /** What the player holds in it goes back to them. */
        void close();
    }

    /**
     * A player's click on a block.
     *
     * @param point where the block was hit
     * @param look a unit vector
     * @param usesBlock whether the block may act
     * @param usesItem whether the item may act, if the block does not
     */
    record Click(
            Pos position,
            Side side,
            Vec3 point,
            boolean offHand,
            Vec3 eye,
            Vec3 look,
            boolean usesBlock,
            boolean usesItem) {}
}
