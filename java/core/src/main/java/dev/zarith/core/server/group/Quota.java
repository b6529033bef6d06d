package dev.zarith.core.server.group;

import dev.zarith.core.server.ServerConfig;
import dev.zarith.core.server.port.Permission;
import dev.zarith.core.server.port.PlayerPort;
import dev.zarith.core.text.Refusal;
import dev.zarith.core.text.Text;
import java.util.UUID;

/** How many ships a player may have, and how large. A ship counts once it has had a helm or a seat. */
public record Quota(GroupHost host) {
    /** For a step of {@code actor} that gives {@code owner} one ship more. */
    public void requireRoom(PlayerPort actor, UUID owner) throws Refusal {
        int limit = host.setting(ServerConfig.SHIPS_PER_PLAYER);
        if (limit > 0 && !actor.has(Permission.BYPASS_LIMITS)) {
            long ships = host.store().countVehicles(owner);
            if (ships >= limit) {
                throw Text.TOO_MANY_SHIPS.refusal(host.level().people().nameOf(owner), ships, limit);
            }
        }
    }

    /** Whether a block may be added to a group. If not, a player is told why. A flame is no block of a group. */
    boolean mayGrow(ServerGroup group, Actor actor, int state) {
        try {
            if (group.membership().title().isShip()
                    && !host.states().name(state).block().equals("minecraft:fire")) {
                requireSize(actor.player(), group.blockCount() + 1);
            }
            return true;
        } catch (Refusal full) {
            if (actor.isPresent()) {
                actor.player().tell(full.reason());
            }
            return false;
        }
    }

    /** Whether a group of that many blocks may get no more. */
    public boolean isFull(ServerGroup group, int blocks) {
        return blocks >= host.setting(ServerConfig.MAX_LAUNCH_BLOCKS)
                && group.membership().title().isShip();
    }

    /** For a step that leaves a ship with that many blocks. */
    public void requireSize(PlayerPort actor, int blocks) throws Refusal {
        int limit = host.setting(ServerConfig.MAX_LAUNCH_BLOCKS);
        if (blocks > limit && !actor.has(Permission.BYPASS_LIMITS)) {
            throw Text.SHIP_TOO_LARGE.refusal(limit);
        }
    }
}
