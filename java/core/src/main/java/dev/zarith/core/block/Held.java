package dev.zarith.core.block;

/** What a hand holds, as far as a click on a group's block cares. */
public enum Held {
    NOTHING,
    BLOCK,
    /** A carrot or the like, which is planted or eaten. */
    EDIBLE_BLOCK,
    AXE,
    FLINT_AND_STEEL,
    FIRE_CHARGE,
    SHIELD,
    /** A compass, or whatever else launches and docks. */
    HELM_KEY,
    /** What a lectern takes. */
    BOOK,
    BUCKET,
    /** A hoe, bone meal or whatever else acts on a block. */
    IMPLEMENT,
    LEAD,
    SHEARS,
    OTHER;

    /** Whether the game's own logic decides what it does to a block. */
    public boolean worksOnBlocks() {
        return this == BUCKET || this == IMPLEMENT || this == SHEARS;
    }

    public boolean isLighter() {
        return this == FLINT_AND_STEEL || this == FIRE_CHARGE;
    }
}
