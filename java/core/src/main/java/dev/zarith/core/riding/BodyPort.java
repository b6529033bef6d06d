package dev.zarith.core.riding;

import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** An entity of the game, as groups move it. */
public interface BodyPort {
    int id();

    UUID uuid();

    Role role();

    /** The lowest of the entities that it sits on, if it sits on any. */
    @Nullable
    Rider vehicle();

    /** The player who steers it. */
    @Nullable
    Rider driver();

    /** The middle of the bottom of its box. */
    Vec3 feet();

    double width();

    double height();

    double stepHeight();

    Vec3 velocity();

    boolean onGround();

    /** Whether it stops at edges, as a sneaking player does. */
    boolean holdsEdges();

    /** Whether it wants to go down through scaffolding or powder snow. */
    boolean descends();

    /** Whether powder snow bears it. */
    boolean treadsSnow();

    /** Whether lava bears it. */
    boolean treadsLava();

    /** How far it has fallen so far. */
    double fall();

    Will will();

    double eyeHeight();

    /** How much of its cell the fluid of a block state fills, with none above it. */
    double fluidHeight(int state);

    /** The boxes that the game makes it collide with in a region: blocks, hard entities and the world's border. */
    List<WorldBox> terrain(WorldBox region);

    /** Sets its position. That is no move of its own: it makes no step and no fall. */
    void place(Vec3 feet);

    void setVelocity(Vec3 velocity);

    /** Sets the game's flag for a horizontal collision. */
    void setBlocked(boolean isBlocked);

    /** Turns its view, head and body by this much yaw, from the next frame on. */
    void turn(double degrees);

    /** On a client: has the frames of this tick start from there. */
    void drawFrom(Vec3 feet);

    /** On a client: has the game ease it towards there, in place of the server's last position. */
    void easeTowards(Vec3 feet);

    /**
     * On a server: puts it there, adds to its yaw and that of the players on it, tells the client that moves it, and
     * forgets any fall.
     */
    void teleport(Vec3 feet, double turnDegrees);

    /** What a mob that walks by itself is doing. */
    enum Will {
        WALKS,
        RESTS,
        /** It is no such mob, or is steered, led, or thrown by a blow. */
        NONE
    }

    /** Who moves an entity. */
    enum Role {
        /** This side does. */
        OWN,
        /** This client does, and it is the player. */
        LOCAL_PLAYER,
        /** A client does, and this server replays its moves: a player, or what one steers. */
        REPLAYED,
        /** The server does, and this client shows it. */
        SHOWN,
        /** No group does: it is a passenger, a spectator, a group itself, or fixed in its place. */
        EXEMPT;

        /**
         * The role of an entity that is not exempt.
         *
         * @param isMovedHere whether the game lets this side decide where it goes
         */
        public static Role of(boolean isOnClient, boolean isMovedHere, boolean isPlayer) {
            if (isMovedHere) {
                return isOnClient && isPlayer ? LOCAL_PLAYER : OWN;
            }
            return isOnClient ? SHOWN : REPLAYED;
        }
    }
}
