package dev.zarith.core.server.living;

import dev.zarith.core.math.Pos;
import dev.zarith.core.server.ServerConfig;
import dev.zarith.core.server.States;
import dev.zarith.core.server.group.Quota;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.port.Permission;
import dev.zarith.core.server.port.PlayerPort;
import dev.zarith.core.server.port.PlotPort;
import dev.zarith.core.text.Text;

/** Keeps fluids, plants and dispensers from taking a ship past the size that players may build it to. */
final class Growth {
    private final Means means;
    private final ServerGroup group;
    private final Mirror mirror;
    private boolean isExempt;
    private boolean hasRefused;

    Growth(Means means, ServerGroup group, Mirror mirror) {
        this.means = means;
        this.group = group;
        this.mirror = mirror;
    }

    /** A block in the hand has been allowed already, and a door must get both its halves. */
    void beginClick(PlayerPort player, PlotPort.Click click) {
        isExempt =
                (click.usesItem() && player.heldBlock(click.offHand()) != null) || player.has(Permission.BYPASS_LIMITS);
        hasRefused = false;
    }

    void endClick(PlayerPort player) {
        isExempt = false;
        if (hasRefused) {
            player.tell(Text.SHIP_TOO_LARGE.with(means.host().setting(ServerConfig.MAX_LAUNCH_BLOCKS)));
        }
    }

    boolean hasRoomAt(Pos cell) {
        return mirror.at(cell) != null || !new Quota(means.host()).isFull(group, mirror.blockCount());
    }

    /** Counts the change if it is allowed. The position is the grid's. */
    boolean admits(Pos cell, int before, int state) {
        States states = means.host().states();
        int gain = (states.isAir(before) ? 1 : 0) - (states.isAir(state) ? 1 : 0);
        // A piston fills the new cells before it clears the old, and a sapling that cannot grow is put back.
        if (gain > 0 && !isExempt && !states.isMovedByPiston(state) && !hasRoomAt(cell)) {
            hasRefused = true;
            return false;
        }
        mirror.count(gain);
        return true;
    }
}
