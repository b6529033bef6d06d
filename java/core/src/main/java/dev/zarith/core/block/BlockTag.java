package dev.zarith.core.block;

import dev.zarith.core.constants.BlockFlags;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The sets of blocks that data packs can change. */
public enum BlockTag {
    /** What a compass makes a helm of. */
    HELMS(0),
    /** What a helm leaves behind. */
    TERRAIN(0),
    /** Terrain that comes along if it touches no other. */
    GARDEN(0),
    /** What no helm launches. */
    FORBIDDEN(0),
    SEATS(0),
    /** What grows, and so keeps a group's blocks running. */
    WAKES(0),
    /** What an entity sets off by being in it. */
    TRIGGERS(0),
    /** What never runs aboard. */
    INERT(0),
    /** Mods' blocks with block entities that may be clicked aboard. */
    USABLE(0),
    /** What a lead moors to. */
    POSTS(0),
    /** Envelopes and sails. */
    CLOTH(BlockFlags.ENVELOPE),
    BURNERS(BlockFlags.BURNER),
    WHEELS(BlockFlags.WHEEL),
    /** What any group breaks. */
    FLIMSY(BlockFlags.FLIMSY),
    /** What a ship breaks. */
    FROZEN(BlockFlags.FROZEN);

    private final int flag;

    BlockTag(int flag) {
        this.flag = flag;
    }

    /** The {@link BlockFlags} by which the library knows a block's tags. */
    public static int flags(Predicate<BlockTag> isIn) {
        return Stream.of(values())
                .filter(tag -> tag.flag != 0 && isIn.test(tag))
                .mapToInt(tag -> tag.flag)
                .sum();
    }

    /** In the namespace {@code zarith}. */
    public String path() {
        return name().toLowerCase(Locale.ROOT);
    }
}
