package dev.zarith.core.server.blocks;

import dev.zarith.core.bridge.BridgeException;
import dev.zarith.core.bridge.generated.EditsCalls.Found;
import dev.zarith.core.bridge.generated.ServerCalls.Intent;
import dev.zarith.core.math.GridBox;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import dev.zarith.core.server.group.Access;
import dev.zarith.core.server.group.Actor;
import dev.zarith.core.server.group.BlockEdit;
import dev.zarith.core.server.group.GroupHost;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.port.Block;
import dev.zarith.core.server.port.PlayerPort;
import dev.zarith.core.server.vehicle.ServerVehicle;
import java.util.List;
import java.util.Map;

/** What one player does to the blocks of one group. The library has checked the reach; a refusal is silent. */
public final class PlayerActions {
    /** Keeps a block from being refused for a player who only stands against it, on a tilted deck. */
    private static final float SLACK = 0.05f;

    private final GroupHost host;
    private final BlockEdit edit;
    private final PlayerPort player;
    private final Pose pose;

    public PlayerActions(GroupHost host, ServerGroup group, PlayerPort player) {
        this.host = host;
        this.player = player;
        edit = new BlockEdit(group);
        pose = edit.pose();
    }

    public void carryOut(Intent intent) {
        Tools tools = new Tools(host, edit, player);
        switch (intent) {
            case Intent.Mine mine -> new MiningCause(host, player, mine).carryOut(edit);
            case Intent.Place place -> place(place);
            case Intent.Use use -> {
                BlockEdit.readAround(Map.of(edit, List.of(use.position())));
                if (!tools.use(use)) {
                    use(use.position());
                }
            }
            case Intent.PutOut punch -> tools.putOut(punch.spot());
        }
    }

    private void use(Pos target) {
        Map<Pos, Found> parts = edit.whole(target);
        Found clicked = parts.get(target);
        if (clicked != null && !host.states().game().opensByHand(clicked.state())) {
            new ServerVehicle(edit.group()).offerSeat(player, target, clicked.state(), host.states());
            return;
        }
        if (clicked == null || !parts.entrySet().stream().allMatch(this::mayUse) || !edit.stillHas(parts)) {
            return;
        }
        boolean opens = !host.states().get(clicked.state(), "open").equals("true");
        Side heading = Side.nearest(look(), Side.AROUND);
        parts.forEach((position, part) -> {
            int state = host.states().with(part.state(), "open", opens);
            // A gate swings away from whoever opens it.
            if (opens && host.states().has(state, "in_wall") && host.states().facing(state) == heading.opposite()) {
                state = host.states().with(state, "facing", heading);
            }
            edit.set(position, new Block(state));
        });
        if (edit.apply()) {
            host.level().playSwing(clicked.state(), opens, pose.centreOf(target));
        }
    }

    private boolean mayUse(Map.Entry<Pos, Found> part) {
        Pos there = pose.worldBlockOf(part.getKey());
        return new Access(edit.group())
                .mayUse(Actor.of(player), there, part.getValue().state());
    }

    private void place(Intent.Place place) {
        Block held = player.heldBlock(place.offHand());
        if (held == null) {
            return;
        }
        BlockEdit.readAround(
                Map.of(edit, List.of(place.against(), place.against().beside(place.side()))));
        PlacementRules placement = new PlacementRules(host.states(), edit, place, look());
        Map<Pos, Integer> parts = placement.plan(held.state());
        boolean isAllowed = !parts.isEmpty()
                && parts.entrySet().stream()
                        .allMatch(part -> hasRoom(part.getKey(), part.getValue())
                                && new Access(edit.group())
                                        .mayPlace(Actor.of(player), pose.worldBlockOf(part.getKey()), part.getValue()));
        if (isAllowed && placement.plan(held.state()).equals(parts) && put(parts, held)) {
            Map.Entry<Pos, Integer> first = parts.entrySet().iterator().next();
            host.level().playPlace(first.getValue(), pose.centreOf(first.getKey()));
            player.consumeHeld(place.offHand());
            host.features().forEach(feature -> feature.placed(edit.group(), player, first.getKey()));
        }
    }

    private boolean put(Map<Pos, Integer> parts, Block held) {
        parts.forEach((position, state) -> edit.set(position, new Block(state, held.data())));
        parts.keySet().forEach(position -> BlockConnections.update(host.states(), edit, position));
        try {
            return edit.apply();
        } catch (BridgeException.Refused full) {
            return false;
        }
    }

    private boolean hasRoom(Pos position, int state) {
        Pos there = pose.worldBlockOf(position);
        if (!host.level().isLoaded(there)) {
            return false;
        }
        List<GridBox> shape = host.states().facts(state).collision();
        boolean isInTerrain = host.level().isReadable(there)
                && host.states().facts(host.level().state(there)).collision().contains(GridBox.UNIT);
        Pose cell = new Pose(pose.toWorld(position.corner()), pose.rotation());
        return shape.isEmpty()
                || (!isInTerrain
                        && shape.stream()
                                .noneMatch(box -> host.level().isOccupied(WorldBox.around(shrunk(box), cell))));
    }

    /** In the grid's frame. */
    private Vec3 look() {
        return pose.directionToLocal(player.look());
    }

    private static GridBox shrunk(GridBox box) {
        return new GridBox(
                box.minX() + SLACK,
                box.minY() + SLACK,
                box.minZ() + SLACK,
                box.maxX() - SLACK,
                box.maxY() - SLACK,
                box.maxZ() - SLACK);
    }
}
