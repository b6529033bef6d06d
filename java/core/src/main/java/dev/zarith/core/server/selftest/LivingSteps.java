package dev.zarith.core.server.selftest;

import static dev.zarith.core.server.selftest.Fault.expect;
import static dev.zarith.core.server.selftest.Fault.expectEqual;
import static dev.zarith.core.server.selftest.Result.after;
import static dev.zarith.core.server.selftest.Result.passed;
import static dev.zarith.core.server.selftest.Result.until;

import dev.zarith.core.block.BlockTag;
import dev.zarith.core.bridge.generated.ServerCalls.Intent;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.ServerConfig;
import dev.zarith.core.server.group.Access;
import dev.zarith.core.server.group.Actor;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.living.Living;
import dev.zarith.core.server.port.Block;
import dev.zarith.core.server.selftest.Result.NotTried;
import dev.zarith.core.text.Refusal;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** A hopper fuels a furnace aboard, and the loader's fake player presses a button on a lamp. */
final class LivingSteps {
    private static final Pos PLACE = new Pos(4, 8, 5);
    private static final Pos FURNACE = Pos.ZERO;
    private static final Pos HOPPER = new Pos(1, 0, 0);
    private static final Pos LAMP = new Pos(0, 0, 2);
    private static final Pos BUTTON = new Pos(0, 1, 2);

    /** The first plot has some hundred chunks to make. */
    private static final int WAKING_TICKS = 600;

    private static final int SMELTING_TICKS = 210;

    private final Trial trial;
    private @Nullable ServerGroup group;

    LivingSteps(Trial trial) {
        this.trial = trial;
    }

    Result smelt() throws Refusal {
        Living living = trial.groups().living();
        if (living == null || !trial.groups().setting(ServerConfig.LIVING_BLOCKS)) {
            return new NotTried("blocks aboard are switched off");
        }
        // The game drops a whole tag that has one bad entry.
        expect(isIn("respawn_anchor", BlockTag.INERT), "Tags", "the data packs have lost zarith:inert");
        expect(isIn("stone_pressure_plate", BlockTag.TRIGGERS), "Tags", "the data packs have lost zarith:triggers");
        ServerGroup kitchen = trial.spawn("stone", PLACE, new Pos(1, 1, 2));
        group = kitchen;
        kitchen.setBlock(FURNACE, filled("furnace", "minecraft:raw_iron"));
        kitchen.setBlock(HOPPER, filled("hopper[facing=west]", "minecraft:coal"));
        kitchen.setBlock(LAMP, new Block(trial.states().vanilla("redstone_lamp")));
        kitchen.setBlock(BUTTON, new Block(trial.states().vanilla("stone_button[face=floor]")));
        return until(WAKING_TICKS, () -> is(FURNACE, "lit"), () -> {
            if (!living.isLive(kitchen) && living.isFull()) {
                return new NotTried("other groups have all the plots");
            }
            expect(living.isLive(kitchen), "PlotAdapter, PlotLevel", "no plot comes to life; see the log");
            expect(is(FURNACE, "lit"), "PlotAdapter.tick, PlotLevel.setBlock", "a hopper with coal lights no furnace");
            return after(SMELTING_TICKS, this::takeOut);
        });
    }

    Result press() {
        ServerGroup kitchen = Objects.requireNonNull(group);
        Living living = Objects.requireNonNull(trial.groups().living());
        AtomicBoolean isAllowed = new AtomicBoolean();
        trial.stage().withFakePlayer("minecraft:air", player -> {
            int stone = trial.states().vanilla("stone");
            isAllowed.set(
                    new Access(kitchen).mayUse(Actor.of(player), kitchen.pose().worldBlockOf(BUTTON), stone));
            living.click(
                    player,
                    kitchen,
                    new Intent.Place(player.id(), kitchen.id(), BUTTON, Side.UP, new Vec3(0.5, 0.1, 0.5), false));
        });
        if (!isAllowed.get()) {
            return new NotTried("a claim or the spawn's protection lets no player press a button here");
        }
        expect(
                is(BUTTON, "powered") && is(LAMP, "lit"),
                "PlotAdapter.visit, Visitor",
                "a click on a button lights no lamp");
        return until(60, () -> !is(LAMP, "lit"), () -> {
            expect(!is(LAMP, "lit"), "PlotLevel.shouldTickBlocksAt", "the button does not come up again");
            return passed("a button aboard lights a lamp, and comes up");
        });
    }

    private Result takeOut() {
        Block furnace = block(FURNACE);
        Pos cell = trial.site().at(PLACE.plus(new Pos(0, 3, 0)));
        trial.level().set(cell, trial.states().vanilla("furnace"), furnace.data());
        int ingots = trial.stage().countIn(cell, "minecraft:iron_ingot");
        trial.level().set(cell, trial.states().vanilla("air"), null);
        expectEqual(1, ingots, "PlotAdapter.data", "the number of ingots in the furnace");
        return passed("a furnace aboard takes coal from a hopper, and smelts iron");
    }

    /** The game itself fills it, in the world. */
    private Block filled(String block, String item) {
        Pos cell = trial.site().at(PLACE.plus(new Pos(0, 3, 0)));
        int state = trial.states().vanilla(block);
        trial.level().set(cell, state, null);
        trial.stage().fill(cell, item, 1);
        Block full = new Block(state, trial.level().data(cell));
        trial.level().set(cell, trial.states().vanilla("air"), null);
        return full;
    }

    private boolean is(Pos position, String property) {
        return trial.states().get(block(position).state(), property).equals("true");
    }

    private boolean isIn(String block, BlockTag tag) {
        return trial.states().isIn(trial.states().vanilla(block), tag);
    }

    private Block block(Pos position) {
        Block block = Objects.requireNonNull(group).block(position);
        if (block == null) {
            throw new Fault("PlotAdapter.state", "a block has gone from the group");
        }
        return block;
    }
}
