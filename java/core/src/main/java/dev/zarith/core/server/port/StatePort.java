package dev.zarith.core.server.port;

import dev.zarith.core.block.BlockFacts;
import dev.zarith.core.block.BlockTag;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** The game's block states and data fixers. */
public interface StatePort {
    /** The running game's data version. */
    int dataVersion();

    BlockFacts facts(int state);

    /** The state with its namespace and all its properties: {@code minecraft:oak_log[axis=y]}. */
    String name(int state);

    /**
     * The block's default state, with each of the properties that it has and whose value it accepts. Empty if the game
     * has no such block, or the name is malformed.
     */
    OptionalInt find(String block, Map<String, String> properties);

    /** The state after 1 to 3 quarter turns, clockwise as seen from above. */
    int turn(int state, int quarterTurns);

    /** The data of a block that a piston is moving, after such turns. It holds a direction and a state. */
    byte[] turnMoving(byte[] data, int quarterTurns);

    /** The state with east and west swapped. */
    int mirror(int state);

    boolean isIn(int state, BlockTag tag);

    boolean hasBlockEntity(int state);

    /** The block tags of the namespace {@code zarith} whose paths begin so: the rest of each path, and its blocks. */
    Map<String, List<String>> tagsIn(String folder);

    /** Whether it is a door, trapdoor or fence gate that needs no redstone. */
    boolean opensByHand(int state);

    /** Runs the data fixers on a state of an older data version. The game need not know its block. */
    StateName upgradeState(StateName state, int fromVersion);

    /** Runs the data fixers on block entity data of an older data version. */
    byte[] upgradeData(byte[] data, int fromVersion);

    /** What an axe makes of it, if anything. */
    @Nullable
    Axed axed(int state);

    /** A block that has been stripped, scraped or unwaxed, as {@code cue} says. */
    record Axed(int state, FirePort.Cue cue) {}
}
