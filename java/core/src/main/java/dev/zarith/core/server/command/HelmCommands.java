package dev.zarith.core.server.command;

import dev.zarith.core.bridge.generated.ServerCalls.Picked;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Side;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.level.LevelGroups;
import dev.zarith.core.server.port.Block;
import dev.zarith.core.server.port.PlayerPort;
import dev.zarith.core.server.port.SenderPort;
import dev.zarith.core.text.Refusal;
import dev.zarith.core.text.Text;

/** The helms that commands fit. */
record HelmCommands(LevelGroups groups, SenderPort sender) {
    /** The middle post of the quarterdeck's rail. */
    private static final Pos DEMO_HELM = new Pos(11, 11, 8);

    /** At the block that the sender looks at, facing the way they look. A player takes it. */
    void fit(ServerGroup group, double sight) throws Refusal {
        Picked picked = groups.server().pick(sender.eye(), sender.look(), sight);
        Pos aimedAt = picked == null ? null : picked.position();
        new Spawning(groups, sender).requirePermission(group);
        if (aimedAt == null || !group.isActive()) {
            throw Text.NO_SUCH_GROUP.refusal(group.id());
        }
        Side facing = Side.nearest(group.pose().directionToLocal(sender.look()), Side.AROUND);
        groups.helms().fit(group, aimedAt, facing).forEach(sender::reply);
        PlayerPort player = sender.player();
        if (player != null && !player.isSpectator()) {
            group.seating().offBenches().stream()
                    .filter(driver -> driver != player.id())
                    .forEach(group.entity()::dismount);
            group.seating().seatDriver(player);
        }
    }

    /** A lectern, so that the ship can be launched again once it is docked. */
    void fitDemo(ServerGroup ship) throws Refusal {
        ship.setBlock(DEMO_HELM, new Block(groups.states().vanilla("lectern[facing=west]")));
        groups.helms().fit(ship, DEMO_HELM, Side.EAST).forEach(sender::reply);
    }
}
