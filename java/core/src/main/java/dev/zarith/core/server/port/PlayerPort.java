package dev.zarith.core.server.port;

import dev.zarith.core.block.Held;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.text.Message;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A player, as met in one level. Adapters are cheap and need not be cached. */
public interface PlayerPort {
    /** The entity's id. */
    int id();

    UUID uuid();

    String name();

    /** False once the player has logged out, respawned or gone to another level than the one they were met in. */
    boolean isPresent();

    Vec3 eye();

    /** A unit vector. */
    Vec3 look();

    /** The block interaction range. */
    double reach();

    boolean isCreative();

    boolean isSpectator();

    boolean isAlive();

    boolean isSneaking();

    void send(byte[] payload);

    void disconnect(Message reason);

    /** Writes a line in their chat. */
    void tell(Message line);

    /** Shows them alone a mark at each point, for about a second. */
    void showOutline(List<Vec3> points);

    /** Gives them the advancement for a first launch. */
    void awardLaunch();

    boolean isOperator();

    /** As the loader's permission mod says, or else by its default. */
    boolean has(Permission permission);

    /** Whether spawn protection and the world border let the player touch that world position. */
    boolean mayInteract(Pos position);

    /** Whether the game mode lets the player build there. Adventure mode does not. */
    boolean mayBuild(Pos position);

    /** Fires the loader's break event for {@code state} at that world position. False if a listener cancels it. */
    boolean passesBreakEvent(Pos position, int state);

    /** The same for the loader's place event, if it has one. */
    boolean passesPlaceEvent(Pos position, int state);

    /** False for a command block or the like, unless the player may use those. */
    boolean mayHandle(int state);

    /** Whether the item in the main hand breaks blocks at all. A sword in creative mode does not. */
    boolean toolCanBreak(int state, Pos position);

    /** The share of the block that the player breaks in a tick, with the item in the main hand. */
    float breakProgress(int state, Pos position);

    /** As in survival mode: wears the tool, tires the player, counts it, and drops the loot if the tool is right. */
    void harvest(int state, byte @Nullable [] data, Vec3 place);

    /** Drops the loot of a block that goes with a mined one, as the other half of a door does. */
    void dropLoot(int state, byte @Nullable [] data, Vec3 place);

    /** As in creative mode: drops the block only if it still holds something, as a shulker box or a hive may. */
    void handOver(int state, byte[] data, Vec3 place);

    /** The block of the item in that hand, if it has one, with the data that the item gives its block entity. */
    @Nullable
    Block heldBlock(boolean offHand);

    /** Counts a use of the item in that hand, and takes one unless the player has infinite materials. */
    void consumeHeld(boolean offHand);

    Held held(boolean offHand);

    /** One who sneaks with an item uses that, and not the block. */
    default boolean clicksPastBlocks() {
        return isSneaking() && (held(false) != Held.NOTHING || held(true) != Held.NOTHING);
    }

    /** Counts a use of the item in that hand, and takes one from its durability. */
    void wearHeld(boolean offHand);
}
