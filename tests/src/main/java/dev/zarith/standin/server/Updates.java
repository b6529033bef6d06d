package dev.zarith.standin.server;

import dev.zarith.core.constants.FluidIds;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Side;
import dev.zarith.core.server.port.Block;
import dev.zarith.standin.block.BlockState;
import dev.zarith.standin.world.WaitingTick;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What a few of the game's blocks do on a scheduled tick, and when a neighbour changes. */
record Updates(Level level) {
    private static final Pattern STANDS = Pattern.compile("torch|poppy|dandelion|(.*_)?(rail|carpet|pressure_plate)");
    private static final Pattern HANGS = Pattern.compile("wall_torch|ladder|.*_wall_sign");
    private static final Pattern SPRINGS_BACK = Pattern.compile("observer|.*_(button|pressure_plate)");

    /** A tick is lost if its block has gone. */
    void run(WaitingTick tick) {
        BlockState state = state(tick.position());
        if (tick.type().equals(typeAt(tick.position(), tick.type().equals(WaitingTick.FLUID)))) {
            level.ticked.add(BlockState.path(tick.type()) + " at " + tick.position());
            if (tick.type().equals(WorldFire.TYPE)) {
                new WorldFire(level).tick(tick.position());
            } else if (SPRINGS_BACK.matcher(state.path()).matches()) {
                level.set(
                        tick.position(), new Block(state.with("powered", false).number()));
            }
        }
    }

    /** Null if a fluid is asked for and there is none. */
    @Nullable
    String typeAt(Pos position, boolean isFluid) {
        BlockState state = state(position);
        return !isFluid ? state.name().block() : state.facts().fluid() == FluidIds.NONE ? null : WaitingTick.FLUID;
    }

    /** What has lost its hold drops, and a fence lets go. */
    void around(Pos changed) {
        if (!state(changed).facts().collision().isEmpty()) {
            return;
        }
        for (Side side : Side.ALL) {
            Pos next = changed.beside(side);
            BlockState state = state(next);
            if (STANDS.matcher(state.path()).matches()
                    ? side == Side.UP
                    : HANGS.matcher(state.path()).matches() && state.is("facing", side.word())) {
                level.note("unsupported", level.get(next), next.centre());
                level.destroy(next, true);
            } else if (state.path().endsWith("_fence")
                    && state.is(side.opposite().word(), "true")) {
                level.set(
                        next,
                        new Block(state.with(side.opposite().word(), false).number()));
            }
        }
    }

    private BlockState state(Pos position) {
        return level.blocks.get(position).state();
    }
}
