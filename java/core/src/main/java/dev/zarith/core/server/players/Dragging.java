package dev.zarith.core.server.players;

import dev.zarith.core.bridge.generated.PhysicsCalls;
import dev.zarith.core.math.Pos;
import dev.zarith.core.server.group.Access;
import dev.zarith.core.server.group.Actor;
import dev.zarith.core.server.group.GroupHost;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.port.Block;
import dev.zarith.core.server.port.PlayerPort;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The players of one level who are in drag mode. */
public final class Dragging {
    private final GroupHost host;
    private final PlayerLink link;
    private final Map<Integer, PlayerPort> players = new TreeMap<>();

    public Dragging(GroupHost host, PlayerLink link) {
        this.host = host;
        this.link = link;
    }

    public static boolean hasHands(PlayerPort player) {
        return player.isAlive() && !player.isSpectator();
    }

    public boolean isOn(PlayerPort player) {
        return players.containsKey(player.id());
    }

    public void set(PlayerPort player, boolean on) {
        if (on) {
            players.put(player.id(), player);
            link.meet(player);
        } else {
            players.remove(player.id());
        }
        physics().setDragMode(player.id(), on);
        link.flush();
    }

    /** Call it before absent players are forgotten: the client of one who respawns must hear that the mode is off. */
    public void tick() {
        for (PlayerPort player : List.copyOf(players.values())) {
            if (player.isPresent() && hasHands(player)) {
                aim(player);
            } else {
                set(player, false);
            }
        }
    }

    public void aim(PlayerPort player) {
        if (isOn(player) && Double.isFinite(player.eye().dot(player.look()))) {
            physics().updateAim(player.id(), player.eye(), player.reach(), player.look(), player.isSneaking());
        }
    }

    /** The player has right-clicked the block at a grid position. */
    public void pickUp(PlayerPort player, ServerGroup group, Pos position) {
        Block block = group.block(position);
        Access access = new Access(group);
        if (block != null
                && access.mayUse(Actor.of(player), group.pose().worldBlockOf(position), block.state())
                && access.mayMove(Actor.of(player))
                && physics().pickUp(player.id(), group.id())) {
            host.server().rights().handleGroup(group.id(), player.uuid());
        }
    }

    private PhysicsCalls physics() {
        return host.server().physics();
    }
}
