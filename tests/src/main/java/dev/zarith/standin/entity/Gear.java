package dev.zarith.standin.entity;

import dev.zarith.standin.block.BlockState;
import dev.zarith.standin.block.Stack;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A player's game mode and hands. The server and the client share one, so a change is seen at once on both. */
public final class Gear {
    public Mode mode = Mode.SURVIVAL;
    public boolean isOperator;
    /** What a permission mod has granted and denied them, by node. */
    public final Map<String, Boolean> permissions = new HashMap<>();

    public Stack mainHand = Stack.EMPTY;
    public Stack offHand = Stack.EMPTY;

    /** The rest of the inventory. */
    public final List<Stack> pockets = new ArrayList<>();

    /** Takes the place of the share of any breakable block that the player mines in a tick. */
    public @Nullable Float breakProgress;

    /** Each item that has been used up, and the durability that tools have lost. */
    public final List<String> consumed = new ArrayList<>();

    public int wear;

    /** Whether their boots have Soul Speed I, and whether it is in effect. */
    public boolean hasSoulSpeed;

    public boolean isSoulSpeeding;

    public Stack hand(boolean isOffHand) {
        return isOffHand ? offHand : mainHand;
    }

    /** Puts a full stack into the main hand. A block may have properties and data, as in {@code chest{gold}}. */
    public void hold(String item) {
        mainHand = Stack.full(item);
    }

    public void consume(boolean isOffHand) {
        if (mode != Mode.CREATIVE) {
            consumed.add(hand(isOffHand).item());
            mainHand = isOffHand ? mainHand : mainHand.lessOne();
            offHand = isOffHand ? offHand.lessOne() : offHand;
        }
    }

    public void wearOut() {
        wear += mode == Mode.CREATIVE ? 0 : 1;
    }

    /** For blocks. */
    public double reach() {
        return mode == Mode.CREATIVE ? 5 : 4.5;
    }

    /** Whether the server kicks them for flying. */
    public boolean mustStand() {
        return mode == Mode.SURVIVAL || mode == Mode.ADVENTURE;
    }

    public boolean mayBuild() {
        return mode == Mode.SURVIVAL || mode == Mode.CREATIVE;
    }

    public boolean mayHandle(BlockState state) {
        return !state.path().matches(".*command_block|structure_block|jigsaw") || (isOperator && mode == Mode.CREATIVE);
    }

    public boolean toolCanBreak() {
        return mode != Mode.CREATIVE || !mainHand.item().endsWith("sword");
    }

    /** The game modes. */
    public enum Mode {
        SURVIVAL,
        CREATIVE,
        ADVENTURE,
        SPECTATOR
    }
}
