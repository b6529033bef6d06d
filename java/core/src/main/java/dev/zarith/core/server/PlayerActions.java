package dev.zarith.core.server;

import dev.zarith.core.bridge.BridgeException;
import dev.zarith.core.bridge.Intent;
import dev.zarith.core.bridge.NativeBuilds.Found;
import dev.zarith.core.math.GridBox;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import dev.zarith.core.server.port.Block;
import dev.zarith.core.server.port.LevelPort;
import dev.zarith.core.server.port.PlayerPort;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What one player does to the blocks of one group. The library has checked the reach; a refusal is silent. */
final class PlayerActions {
    /** Keeps a block from being refused for a player who only stands against it, on a tilted deck. */
    private static final float SLACK = 0.05f;

    private final LevelGroups groups;
    private final LevelPort level;
    private final States states;
    private final ServerGroup group;
    private final PlayerPort player;
    private final Pose pose;

    PlayerActions(LevelGroups groups, ServerGroup group, PlayerPort player) {
        this.groups = groups;
        this.group = group;
        this.player = player;
        level = groups.level();
        states = groups.states();
        pose = group.pose();
    }

    void carryOut(Intent intent) {
        switch (intent) {
            case Intent.Mine mine -> mine(mine);
            case Intent.Place place -> place(place);
            case Intent.Use use -> {
                if (!new Tools(groups, group, player).use(use)) {
                    use(use.position());
                }
            }
            case Intent.PutOut punch -> new Tools(groups, group, player).putOut(punch.spot());
        }
    }

    private void mine(Intent.Mine mine) {
        Pos target = Pos.containing(pose.toLocal(mine.place()));
        Map<Pos, Found> parts = whole(target);
        Found mined = parts.get(target);
        boolean isAllowed = mined != null
                && mined.cell() == mine.cell()
                && hasBroken(mine)
                && mayAll(parts, Protection::mayChange)
                && parts.entrySet().stream()
                        .allMatch(part -> group.entity()
                                .mayBreak(player, part.getKey(), part.getValue().state()));
        if (!isAllowed || !Halves.areUnchanged(group, parts)) {
            return;
        }
        groups.server().commit(mine);
        group.moved();
        parts.keySet().forEach(group::removeBlock);
        parts.forEach((position, part) -> {
            BlockConnections.update(states, group, position);
            boolean isTarget = position.equals(target);
            level.showBreak(part.state(), pose.centreOf(position), isTarget ? player : null);
            // A stand-in is no block that anybody has owned.
            if (part.extra().unknownState() == null) {
                drop(part, pose.centreOf(position), isTarget);
            }
        });
        parts.forEach((position, part) -> group.entity()
                .broken(player, position, new Block(part.state(), part.extra().data())));
    }

    private boolean hasBroken(Intent.Mine mine) {
        Pos position = Pos.containing(mine.place());
        if (!player.toolCanBreak(mine.state(), position)) {
            return false;
        }
        float progress = player.isCreative() ? 1 : player.breakProgress(mine.state(), position);
        return progress >= 1 || (progress > 0 && 1 / progress <= mine.longestBreakTicks());
    }

    private void drop(Found part, Vec3 place, boolean isTarget) {
        byte[] data = part.extra().data();
        if (data != null) {
            data = level.spill(part.state(), data, place);
        }
        if (player.isCreative()) {
            if (data != null) {
                player.handOver(part.state(), data, place);
            }
        } else if (isTarget) {
            player.harvest(part.state(), data, place);
        } else {
            player.dropLoot(part.state(), data, place);
        }
    }

    private void use(Pos target) {
        Map<Pos, Found> parts = whole(target);
        Found clicked = parts.get(target);
        if (clicked != null && !states.game().opensByHand(clicked.state())) {
            new ServerVehicle(group).offerSeat(player, target, clicked.state());
            return;
        }
        if (clicked == null || !mayAll(parts, Protection::mayUse) || !Halves.areUnchanged(group, parts)) {
            return;
        }
        boolean opens = !states.get(clicked.state(), "open").equals("true");
        Side heading = Side.nearest(look(), Side.AROUND);
        parts.forEach((position, part) -> {
            int state = states.with(part.state(), "open", opens);
            // A gate swings away from whoever opens it.
            if (opens && states.has(state, "in_wall") && states.facing(state) == heading.opposite()) {
                state = states.with(state, "facing", heading);
            }
            group.setBlock(position, new Block(state));
        });
        level.playSwing(clicked.state(), opens, pose.centreOf(target));
    }

    private void place(Intent.Place place) {
        Block held = player.heldBlock(place.offHand());
        if (held == null) {
            return;
        }
        PlacementRules placement = new PlacementRules(states, group, place, look());
        Map<Pos, Integer> parts = placement.plan(held.state());
        boolean isAllowed = !parts.isEmpty()
                && parts.entrySet().stream()
                        .allMatch(part -> hasRoom(part.getKey(), part.getValue())
                                && Protection.mayChange(player, pose.worldBlockOf(part.getKey()), part.getValue()));
        if (isAllowed && placement.plan(held.state()).equals(parts) && put(parts, held)) {
            parts.keySet().forEach(position -> BlockConnections.update(states, group, position));
            Map.Entry<Pos, Integer> first = parts.entrySet().iterator().next();
            level.playPlace(first.getValue(), pose.centreOf(first.getKey()));
            player.consumeHeld(place.offHand());
        }
    }

    /** All parts, or none if the grid is at one of its limits. */
    private boolean put(Map<Pos, Integer> parts, Block held) {
        Map<Pos, Block> replaced = new HashMap<>();
        boolean isWhole;
        try {
            isWhole = parts.entrySet().stream().allMatch(part -> {
                Block old = group.block(part.getKey());
                replaced.put(part.getKey(), old == null ? new Block(states.vanilla("air")) : old);
                return group.setBlock(part.getKey(), new Block(part.getValue(), held.data()));
            });
        } catch (BridgeException full) {
            isWhole = false;
        }
        if (!isWhole) {
            replaced.forEach(group::setBlock);
        }
        return isWhole;
    }

    private boolean hasRoom(Pos position, int state) {
        Pos there = pose.worldBlockOf(position);
        if (!level.isLoaded(there)) {
            return false;
        }
        List<GridBox> shape = states.facts(state).collision();
        boolean isInTerrain = level.isReadable(there)
                && states.facts(level.state(there)).collision().contains(GridBox.UNIT);
        Pose cell = new Pose(pose.toWorld(position.corner()), pose.rotation());
        return shape.isEmpty()
                || (!isInTerrain
                        && shape.stream().noneMatch(box -> level.isOccupied(WorldBox.around(shrunk(box), cell))));
    }

    private Map<Pos, Found> whole(Pos position) {
        Found block = group.find(position);
        return block == null ? Map.of() : Halves.whole(states, group, position, block);
    }

    private boolean mayAll(Map<Pos, Found> parts, Permission permission) {
        return !parts.isEmpty()
                && parts.entrySet().stream().allMatch(part -> {
                    Pos there = pose.worldBlockOf(part.getKey());
                    return level.isLoaded(there)
                            && permission.holds(player, there, part.getValue().state());
                });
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

    private interface Permission {
        boolean holds(PlayerPort player, Pos position, int state);
    }
}
