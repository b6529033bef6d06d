package dev.zarith.core.server.port;

import dev.zarith.core.math.Deck;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The group that has a plot, as the hidden level asks and tells it. Positions are that level's. */
public interface Tenant {
    /** Whether blocks tick in that chunk. */
    boolean runs(Column column);

    /** Asked before the game sets any block. */
    boolean admits(Pos position, int state);

    /** Whether the game may take air there for room. Dispensers and plants do not ask if their block was set. */
    boolean hasRoomAt(Pos position);

    /** Asked before a block's event, its scheduled tick or its block entity's tick runs. A refused event waits. */
    boolean letsAct(Pos position);

    /** Asked before a fluid's tick runs. If it must not, the tenant sees to the next. */
    boolean letsFlow(Pos position);

    /** What clients see of a block entity has changed. */
    void shows(Pos position);

    /** The game's event by which a lid opens or a bell swings. */
    void blockEvent(Pos position, int action, int parameter);

    /** The player who is visiting is to write on a sign. */
    void editSign(Pos position, boolean isFront);

    Deck deck();

    /** A sound, particles or the like, to be made in the world once the game's call has returned. */
    void emit(Consumer<Deck> effect);

    /** As {@link #emit}, for what could do harm at that place. It is dropped where the owner may not act. */
    void strike(Vec3 place, Consumer<Deck> effect);

    /** The entities of the real level that the plot sees in a box. Claims are asked only about those wanted. */
    List<PlotPort.Body> bodiesIn(WorldBox box, Predicate<PlotPort.Body> isWanted);

    /** Whether an entity or the world's ground keeps a solid block from a box. */
    boolean isObstructed(WorldBox box);

    /** Code of the hidden level has thrown where the core had not called it, as a screen's may in a player's tick. */
    void fail(Throwable cause);

    /** Finds tenants. */
    interface Register {
        /** Null where no plot is near, and nothing may then happen there. */
        @Nullable
        Tenant at(int x, int z);

        /** Takes an entity that the game wants to add: none ever joins the hidden level. False if it is no plot's. */
        boolean launch(Newcomer entity);
    }

    /** An entity that was made in the plot. It is asked only once the game has finished setting it up. */
    interface Newcomer {
        Vec3 position();

        /** In blocks a tick. */
        Vec3 velocity();

        Kind kind();

        /** The state of sand or the like that has begun to fall. */
        OptionalInt fallingState();

        /** Adds its twin to the real level. */
        void enter(Vec3 place, Vec3 velocity, double turnDegrees);

        /** Drops the item that it was made of, in the real level. */
        void refund(Vec3 place, Vec3 velocity);
    }

    /** What a {@link Newcomer} could do in the world. */
    enum Kind {
        /** Items, experience, and peaceful mobs, which could as well walk in. */
        HARMLESS,
        /** A frame, a painting or a knot, which would find no wall there. */
        HANGING,
        /** A minecart, an armour stand, a rocket or a crystal. In a player's click, only their hand makes one. */
        PLACEABLE,
        /** Lit TNT. If it was a block, the game takes that away next. */
        TNT,
        OTHER
    }
}
