package dev.zarith.core.server.group;

import dev.zarith.core.server.storage.Reoriented;

/** Follows what a structure does to a group's entity between loading it and adding it to the level. */
public final class StructurePlacing {
    private final ServerGroup group;
    private int quarterTurns;

    public StructurePlacing(ServerGroup group) {
        this.group = group;
    }

    /** Clockwise as seen from above. */
    public void turn(int quarterTurns) {
        this.quarterTurns = quarterTurns;
        group.load(Reoriented.read(group.save()).turned(quarterTurns).bytes());
    }

    /**
     * The game turns an entity before it mirrors it, but the structure's blocks after. The group goes with the blocks.
     */
    public void mirror(boolean eastForWest) {
        Reoriented unturned = Reoriented.read(group.save()).turned(-quarterTurns);
        group.load(
                unturned.mirrored().turned(quarterTurns + (eastForWest ? 0 : 2)).bytes());
    }
}
