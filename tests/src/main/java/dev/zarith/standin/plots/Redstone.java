package dev.zarith.standin.plots;

import static dev.zarith.standin.plots.HiddenLevel.NEIGHBOURS;
import static dev.zarith.standin.plots.HiddenLevel.facing;

import dev.zarith.core.math.GridBox;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;
import dev.zarith.standin.block.BlockState;
import dev.zarith.standin.block.Stack;
import org.jspecify.annotations.Nullable;

/** Levers, buttons, plates, observers and blocks of redstone, and what they switch. There is no wire. */
record Redstone(HiddenLevel level) {
    private static final GridBox PLATE = new GridBox(0.0625f, 0, 0.0625f, 0.9375f, 0.25f, 0.9375f);

    /** The side of the block that it needs. */
    static @Nullable Side hold(BlockState state) {
        if (state.name().properties().containsKey("face")) {
            return state.is("face", "wall")
                    ? facing(state).opposite()
                    : state.is("face", "floor") ? Side.DOWN : Side.UP;
        }
        return state.path().equals("wall_torch")
                ? facing(state).opposite()
                : state.path().equals("torch") || state.path().endsWith("_pressure_plate") ? Side.DOWN : null;
    }

    boolean isPowered(Pos position, @Nullable Side except) {
        return Side.ALL.stream().anyMatch(side -> side != except && gives(position.beside(side), side.opposite()));
    }

    void neighbourChanged(Pos position) {
        BlockState state = level.state(position);
        switch (state.path()) {
            case "redstone_lamp" -> {
                if (state.is("lit", "true") && !isPowered(position, null)) {
                    level.schedule(position, 4);
                } else if (isPowered(position, null)) {
                    level.set(position, state.with("lit", true), 0);
                }
            }
            case "dispenser", "dropper" -> {
                boolean isOn = isPowered(position, null) || isPowered(position.beside(Side.UP), null);
                if (isOn && state.is("triggered", "false")) {
                    level.schedule(position, 4);
                }
                switchTo(position, state.with("triggered", isOn));
            }
            case "hopper" -> switchTo(position, state.with("enabled", !isPowered(position, null)));
            case "piston", "sticky_piston" -> new Pistons(level).check(position, state);
            case "tnt" -> {
                if (isPowered(position, null)) {
                    level.launch(
                            new Stack("tnt", 1),
                            position.corner().plus(new Vec3(0.5, 0, 0.5)),
                            new Vec3(0, 0.2, 0),
                            true);
                    level.set(position, level.block("air"), NEIGHBOURS);
                }
            }
            default -> {}
        }
    }

    void removed(Pos position, BlockState before) {
        Side fed = feeds(before);
        if (fed != null && !level.state(position).path().equals(before.path())) {
            level.tellNeighbours(position.beside(fed));
        }
    }

    void tick(Pos position, BlockState state) {
        if (state.path().equals("redstone_lamp") && !isPowered(position, null)) {
            level.set(position, state.with("lit", false), 0);
        } else if (state.path().equals("observer")) {
            if (state.is("powered", "false")) {
                level.schedule(position, 2);
            }
            power(position, state.is("powered", "false"));
        } else if (state.path().endsWith("_button")) {
            power(position, false);
        } else {
            checkPlate(position, true);
        }
    }

    void checkPlate(Pos position, boolean isTick) {
        BlockState state = level.state(position);
        if (state.path().endsWith("_pressure_plate") && state.is("powered", String.valueOf(isTick))) {
            boolean isPressed = !level.bodiesIn(
                            position, PLATE, body -> state.path().startsWith("oak") || body.isInTheWay())
                    .isEmpty();
            power(position, isPressed);
            if (isPressed) {
                level.schedule(position, 20);
            }
        }
    }

    void power(Pos position, boolean isOn) {
        BlockState next = level.state(position).with("powered", isOn);
        if (level.set(position, next, NEIGHBOURS)) {
            Side fed = isOn ? feeds(next) : feeds(next.with("powered", true));
            if (fed != null) {
                level.tellNeighbours(position.beside(fed));
            }
            if (!next.path().equals("observer")) {
                level.sound(isOn ? "click on" : "click off", position);
            }
        }
    }

    private void switchTo(Pos position, BlockState next) {
        if (!next.equals(level.state(position))) {
            level.set(position, next, 0);
        }
    }

    private boolean gives(Pos from, Side towards) {
        BlockState state = level.state(from);
        if (state.path().equals("observer")) {
            return feeds(state) == towards;
        }
        return state.path().equals("redstone_block")
                || feeds(state) != null
                || (level.isSturdy(from)
                        && !state.path().matches(".*(glass|piston|hopper)")
                        && Side.ALL.stream()
                                .anyMatch(side -> feeds(level.state(from.beside(side))) == side.opposite()));
    }

    /** The side of the block that it powers strongly. */
    private static @Nullable Side feeds(BlockState state) {
        return !state.is("powered", "true")
                ? null
                : state.path().equals("observer") ? facing(state).opposite() : hold(state);
    }
}
