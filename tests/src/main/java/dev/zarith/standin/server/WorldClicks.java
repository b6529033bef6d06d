package dev.zarith.standin.server;

import dev.zarith.core.constants.BlockFlags;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Side;
import dev.zarith.core.server.port.Block;
import dev.zarith.standin.block.BlockState;
import dev.zarith.standin.block.Items;
import dev.zarith.standin.entity.Boxes;
import dev.zarith.standin.entity.Gear;
import java.util.List;

/** What a player's clicks do to the world's own blocks: enough to build by hand, open a door and light TNT. */
record WorldClicks(ServerPlayer player) {
    void use(Pos position, Side side) {
        Level level = player.level();
        // The loader's event comes first, for each hand that has an item, or else for the main one.
        boolean isOffHand = player.gear.mainHand.isEmpty() && !player.gear.offHand.isEmpty();
        if (level.groups().input().useInWorld(player.port(), position, isOffHand)) {
            return;
        }
        BlockState state = level.blockAt(position);
        Block held = Items.block(player.gear.mainHand, level.states());
        if (state.opensByHand() && !(player.isSneaking() && !player.gear.mainHand.isEmpty())) {
            if (mayTouch(position)) {
                for (Pos part : whole(position)) {
                    level.set(
                            part,
                            new Block(level.blockAt(part)
                                    .with("open", state.is("open", "false"))
                                    .number()));
                }
            }
        } else if (state.path().equals("tnt")
                && Items.held(player.gear.mainHand, level.states()).isLighter()) {
            if (mayChange(position) && level.fire.prime(position)) {
                level.put(position, "air");
            }
        } else if (held != null) {
            place(state.facts().has(BlockFlags.REPLACEABLE) ? position : position.beside(side), held);
        }
    }

    void mine(Pos position) {
        BlockState state = player.level().blockAt(position);
        if (!state.isAir() && player.gear.mayHandle(state) && player.gear.toolCanBreak() && mayChange(position)) {
            boolean drops = player.gear.mode != Gear.Mode.CREATIVE && Items.harvests(player.gear.mainHand, state);
            whole(position).forEach(part -> player.level().destroy(part, drops));
        }
    }

    /** Stairs, doors and gates face away from the player, and other blocks towards them. */
    private void place(Pos position, Block held) {
        Level level = player.level();
        BlockState state = level.states().get(held.state());
        Side ahead = Side.nearest(player.look(), Side.AROUND);
        state = state.with("facing", (state.path().matches(".*_(stairs|door|gate)") ? ahead : ahead.opposite()).word());
        List<Pos> cells = state.is("half", "lower") ? List.of(position, position.beside(Side.UP)) : List.of(position);
        boolean isClear =
                state.facts().collision().stream().noneMatch(box -> level.port().isOccupied(Boxes.at(position, box)));
        if (isClear && cells.stream().allMatch(cell -> isReplaceable(cell) && mayChange(cell))) {
            level.set(position, new Block(state.number(), held.data()));
            if (cells.size() > 1) {
                level.set(cells.getLast(), new Block(state.with("half", "upper").number()));
            }
            player.gear.consume(false);
        }
    }

    private boolean isReplaceable(Pos position) {
        BlockState state = player.level().blockAt(position);
        return player.level().port().isReadable(position)
                && (state.isAir() || state.facts().has(BlockFlags.REPLACEABLE));
    }

    /** With the other half of a door. */
    private List<Pos> whole(Pos position) {
        BlockState state = player.level().blockAt(position);
        Pos other = position.beside(state.is("half", "lower") ? Side.UP : Side.DOWN);
        boolean isPair = state.path().endsWith("_door")
                && player.level().blockAt(other).path().equals(state.path());
        return isPair ? List.of(position, other) : List.of(position);
    }

    private boolean mayChange(Pos position) {
        return player.gear.mayBuild() && mayTouch(position);
    }

    private boolean mayTouch(Pos position) {
        return player.port().mayInteract(position)
                && player.port()
                        .passesBreakEvent(
                                position, player.level().blockAt(position).number());
    }
}
