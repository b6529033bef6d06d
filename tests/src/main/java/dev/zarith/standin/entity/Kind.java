package dev.zarith.standin.entity;

/**
 * What an entity's type says of it.
 *
 * @param trackingChunks how far away players see it
 * @param updateTicks how often they are told where it is
 * @param isLiving whether it keeps blocks from being placed, and clients ease it between its positions
 * @param isCarried whether groups move it at all
 */
public record Kind(
        String id,
        double width,
        double height,
        int trackingChunks,
        int updateTicks,
        boolean isLiving,
        boolean isCarried) {
    public static final Kind PLAYER = new Kind("minecraft:player", 0.6, 1.8, 32, 2, true, true);
    public static final Kind ZOMBIE = new Kind("minecraft:zombie", 0.6, 1.95, 8, 3, true, true);
    public static final Kind HORSE = new Kind("minecraft:horse", 1.3964844, 1.6, 10, 3, true, true);
    public static final Kind BOAT = new Kind("minecraft:oak_boat", 1.375, 0.5625, 10, 3, false, true);
    public static final Kind ITEM = new Kind("minecraft:item", 0.25, 0.25, 6, 20, false, true);
    public static final Kind TNT = new Kind("minecraft:tnt", 0.98, 0.98, 10, 10, false, true);
    public static final Kind ARROW = new Kind("minecraft:arrow", 0.5, 0.5, 4, 20, false, false);
    public static final Kind GROUP = group("zarith:block_group");

    /** A mod's type of group. */
    public static Kind group(String id) {
        return new Kind(id, 1, 1, 32, 20, false, false);
    }
}
