package dev.zarith.standin.plots;

import static dev.zarith.standin.plots.HiddenLevel.NEIGHBOURS;
import static dev.zarith.standin.plots.HiddenLevel.NO_SHAPES;
import static dev.zarith.standin.plots.HiddenLevel.NO_SPILL;
import static dev.zarith.standin.plots.HiddenLevel.facing;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Side;
import dev.zarith.standin.block.BlockState;
import dev.zarith.standin.block.Containers;
import dev.zarith.standin.block.Items;
import java.util.ArrayList;
import java.util.List;
import net.kyori.adventure.nbt.CompoundBinaryTag;

/**
 * Pistons, without slime. For two ticks a moved block is only in the data of a {@code moving_piston}. As in the game,
 * nothing asks whether a block could be set.
 */
record Pistons(HiddenLevel level) {
    private static final int MOST = 12;

    void check(Pos position, BlockState piston) {
        if (wantsOut(position, piston) != piston.is("extended", "true")) {
            level.events.add(position);
        }
    }

    void move(Pos position) {
        BlockState piston = level.state(position);
        if (piston.path().matches("(sticky_)?piston") && wantsOut(position, piston) != piston.is("extended", "true")) {
            if (piston.is("extended", "true")) {
                retract(position, piston);
            } else {
                extend(position, piston);
            }
        }
    }

    void tick(Pos position, Inventory moving) {
        if (moving.number("progress") >= 2) {
            finish(position);
        } else {
            moving.setNumber("progress", moving.number("progress") + 1);
        }
    }

    private boolean wantsOut(Pos position, BlockState piston) {
        Redstone redstone = new Redstone(level);
        return redstone.isPowered(position, facing(piston)) || redstone.isPowered(position.beside(Side.UP), Side.DOWN);
    }

    private void extend(Pos position, BlockState piston) {
        Side way = facing(piston);
        List<Pos> row = new ArrayList<>();
        Pos end = position.beside(way);
        for (; !level.state(end).facts().collision().isEmpty() || isMoving(end); end = end.beside(way)) {
            if (!isMovable(end) || row.size() == MOST) {
                return;
            }
            row.addFirst(end);
        }
        level.drop(Items.loot(level.state(end), null), end.centre());
        row.forEach(cell -> start(cell.beside(way), level.state(cell), way));
        String type = piston.path().equals("piston") ? "normal" : "sticky";
        start(position.beside(way), level.block("piston_head[facing=" + way.word() + ",type=" + type + "]"), way);
        level.set(position, piston.with("extended", true), NEIGHBOURS);
        level.sound("piston out", position);
    }

    private void retract(Pos position, BlockState piston) {
        Side way = facing(piston);
        Pos arm = position.beside(way);
        Pos held = arm.beside(way);
        finish(arm);
        start(position, piston.with("extended", false), way);
        boolean pulls = piston.path().equals("sticky_piston")
                && !level.state(held).facts().collision().isEmpty()
                && isMovable(held);
        finish(held);
        if (pulls) {
            start(arm, level.state(held), way);
        }
        level.set(pulls ? held : arm, level.block("air"), NEIGHBOURS);
    }

    private boolean isMoving(Pos cell) {
        return level.state(cell).path().equals("moving_piston");
    }

    private boolean isMovable(Pos cell) {
        BlockState state = level.state(cell);
        return !level.entities.containsKey(cell)
                && !state.is("extended", "true")
                && !state.path().matches("bedrock|obsidian|piston_head");
    }

    private void start(Pos cell, BlockState moved, Side way) {
        level.set(cell, level.block("moving_piston[facing=" + way.word() + "]"), NO_SHAPES | NO_SPILL);
        if (isMoving(cell)) {
            level.put(
                    cell,
                    level.state(cell),
                    Containers.write(CompoundBinaryTag.builder()
                            .putString("id", "minecraft:piston")
                            .putString("moved", moved.toString())
                            .putByte("facing", (byte) way.index())
                            .build()));
        }
    }

    private void finish(Pos cell) {
        Inventory moving = level.entities.get(cell);
        if (moving != null && isMoving(cell)) {
            level.set(cell, level.block(moving.fields.getString("moved")), NEIGHBOURS);
            new Redstone(level).neighbourChanged(cell);
        }
    }
}
