package dev.zarith.core.client.port;

import dev.zarith.core.block.BlockTag;
import dev.zarith.core.block.Held;
import dev.zarith.core.bridge.frame.Hit;

/** The player at this client. */
public interface LocalPlayerPort {
    /** Whether the group's entity is in the level. */
    boolean knowsGroup(int group);

    boolean isSpectator();

    /** Whether blocks break at a touch. */
    boolean isCreative();

    boolean isSneaking();

    /** Whether the hands are on a boat's oars. */
    boolean isRowing();

    /** Whether the player is eating, drawing a bow or the like. */
    boolean isUsingItem();

    /** Whether the game mode lets the player build. Adventure mode does not, nor does a spectator's. */
    boolean mayBuild();

    /** Whether the game mode and the world border let the player build there. */
    boolean mayBuild(Hit hit);

    /** Whether the main hand holds a spear, which stabs and never mines. */
    boolean holdsSpear();

    /** False for a sword in creative mode, and for a command block unless the player may use those. */
    boolean canBreak(Hit hit);

    /** The share of the block that the player breaks in a tick. */
    float breakProgress(Hit hit);

    /** The game's own countdown between two breaks, so that one pause serves the world and groups. */
    int breakDelay();

    void setBreakDelay(int ticks);

    /** Notes the item in the main hand. */
    void rememberTool();

    boolean holdsRememberedTool();

    /** Whether the block is a door, trapdoor or gate that needs no redstone. */
    boolean opensByHand(int state);

    boolean isBed(int state);

    /** What the block may do with a click. Doors, beds and fences do nothing here. */
    Answer answerOf(int state);

    boolean isIn(int state, BlockTag tag);

    /** Whether an axe strips, scrapes or unwaxes the block. */
    boolean yieldsToAxe(int state);

    Held held(boolean offHand);

    InventoryPort inventory();

    /** Offers the click to the group's entity, which a subclass may take. Returns whether it did. */
    boolean interact(Hit hit, boolean offHand);

    /** Uses the item as if nothing were aimed at. Returns whether that did anything. */
    boolean useItem(boolean offHand);

    /** Tells the server of a hotbar change that the game has not sent yet. */
    void sendSelectedSlot();

    void swing(boolean offHand);

    /** Which clicks a block takes. */
    enum Answer {
        NONE,
        /** Some, by what the hand holds, as a campfire or a cauldron does. */
        SOME,
        /** All, as a chest or a lever does. */
        ALL
    }
}
