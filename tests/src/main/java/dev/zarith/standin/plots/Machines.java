package dev.zarith.standin.plots;

import static dev.zarith.standin.plots.HiddenLevel.NEIGHBOURS;
import static dev.zarith.standin.plots.HiddenLevel.facing;

import dev.zarith.core.math.GridBox;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.port.PlotPort;
import dev.zarith.standin.block.BlockState;
import dev.zarith.standin.block.Containers;
import dev.zarith.standin.block.Stack;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/** Furnaces, hoppers and dispensers. A mod's {@code *_machine} counts its ticks. */
record Machines(HiddenLevel level) {
    private static final Map<String, String> RECIPES = Map.of("raw_iron", "iron_ingot", "sand", "glass");
    private static final int COOKING_TICKS = 200;
    private static final int COAL_TICKS = 1600;
    private static final String COOKED = "cooking_time_spent";
    private static final String LIT = "lit_time_remaining";
    private static final String COOLDOWN = "TransferCooldown";
    private static final GridBox FUNNEL = new GridBox(0, 11 / 16f, 0, 1, 2, 1);

    void tick(Pos position, Inventory entity) {
        BlockState state = level.state(position);
        switch (state.path()) {
            case "furnace" -> smelt(position, state, entity);
            case "hopper" -> funnel(position, state, entity);
            case "moving_piston" -> new Pistons(level).tick(position, entity);
            case String name when name.endsWith("_machine") -> entity.setNumber("ticks", entity.number("ticks") + 1);
            default -> {}
        }
    }

    void dispense(Pos position, BlockState state) {
        Inventory entity = Objects.requireNonNull(level.entities.get(position));
        int[] filled = IntStream.range(0, entity.slots.length)
                .filter(slot -> !entity.slots[slot].isEmpty())
                .toArray();
        if (filled.length == 0) {
            return;
        }
        int slot = filled[level.outside.random().nextInt(filled.length)];
        Stack one = one(entity.slots[slot]);
        Vec3 way = facing(state).step().corner();
        Vec3 mouth = position.centre().plus(way.times(0.7));
        Pos front = position.beside(facing(state));
        String action = state.path().equals("dispenser") ? one.item() : "";
        if (action.equals("flint_and_steel")) {
            level.set(front, level.block("fire"), NEIGHBOURS);
            return;
        }
        if (action.equals("shears")) {
            shear(front);
            return;
        }
        if (action.equals("powder_snow_bucket") && level.isEmptyBlock(front)) {
            level.set(front, level.block("powder_snow"), NEIGHBOURS);
            entity.slots[slot] = new Stack("bucket", 1);
            return;
        }
        entity.slots[slot] = entity.slots[slot].lessOne();
        switch (action) {
            case "arrow" -> level.launch(one, mouth, way.times(1.1), true);
            case "tnt" -> level.launch(one, front.corner().plus(new Vec3(0.5, 0, 0.5)), new Vec3(0, 0.2, 0), true);
            default -> level.launch(one, mouth, way.times(0.25).plus(new Vec3(0, 0.2, 0)), false);
        }
        level.sound("dispense", position);
    }

    /** Any mob does for a sheep. It drops at its own position, into the dispenser's level. */
    private void shear(Pos front) {
        level.bodiesIn(front, GridBox.UNIT, body -> body.isInTheWay() && body.player() == null).stream()
                .limit(1)
                .forEach(sheep ->
                        level.drop(new Stack("white_wool", 1), sheep.box().centre()));
    }

    private void smelt(Pos position, BlockState state, Inventory furnace) {
        Stack[] slots = furnace.slots;
        int lit = Math.max(furnace.number(LIT) - 1, 0);
        String made = RECIPES.get(slots[0].item());
        boolean canCook =
                made != null && (slots[2].isEmpty() || (slots[2].item().equals(made) && slots[2].count() < 64));
        if (canCook && lit == 0 && slots[1].item().equals("coal")) {
            lit = COAL_TICKS;
            slots[1] = slots[1].lessOne();
        }
        int cooked = canCook && lit > 0 ? furnace.number(COOKED) + 1 : 0;
        if (made != null && cooked == COOKING_TICKS) {
            cooked = 0;
            slots[0] = slots[0].lessOne();
            furnace.add(2, new Stack(made, 1));
        }
        if (lit != furnace.number(LIT) || cooked != furnace.number(COOKED)) {
            furnace.setNumber(LIT, lit);
            furnace.setNumber(COOKED, cooked);
        }
        if (state.is("lit", "true") != lit > 0) {
            level.set(position, state.with("lit", lit > 0), NEIGHBOURS);
        }
    }

    private void funnel(Pos position, BlockState state, Inventory hopper) {
        hopper.tickedAt = level.time;
        if (hopper.number(COOLDOWN) > 0) {
            hopper.setNumber(COOLDOWN, hopper.number(COOLDOWN) - 1);
        }
        if (hopper.number(COOLDOWN) > 0 || state.is("enabled", "false")) {
            return;
        }
        Pos above = position.beside(Side.UP);
        boolean hasPushed = pass(
                position,
                Side.DOWN,
                position.beside(facing(state)),
                facing(state).opposite());
        boolean hasPulled = Containers.isContainer(level.state(above))
                ? pass(above, Side.DOWN, position, Side.UP)
                : !level.isSturdy(above) && pickUp(position, hopper);
        if (hasPushed || hasPulled) {
            hopper.setNumber(COOLDOWN, 8);
        }
    }

    private boolean pass(Pos from, Side out, Pos to, Side in) {
        Inventory source = level.entities.get(from);
        Inventory target = level.entities.get(to);
        if (source == null || target == null) {
            return false;
        }
        for (int slot : slots(from, source, out)) {
            for (int into : slots(to, target, in)) {
                boolean wasEmpty = target.isEmpty();
                if (!source.slots[slot].isEmpty()
                        && target.add(into, one(source.slots[slot])).isEmpty()) {
                    source.slots[slot] = source.slots[slot].lessOne();
                    if (wasEmpty && level.state(to).path().equals("hopper")) {
                        target.setNumber(COOLDOWN, target.tickedAt >= source.tickedAt ? 7 : 8);
                    }
                    return true;
                }
            }
        }
        return false;
    }

    private boolean pickUp(Pos position, Inventory hopper) {
        for (PlotPort.Body body : level.bodiesIn(
                position, FUNNEL, any -> !level.outside.stackOf(any).isEmpty())) {
            Stack left = level.outside.stackOf(body);
            if (!left.isEmpty()) {
                for (int slot = 0; slot < hopper.slots.length && !left.isEmpty(); slot++) {
                    left = hopper.add(slot, left);
                }
                level.outside.setStack(body, left);
                if (left.isEmpty()) {
                    return true;
                }
            }
        }
        return false;
    }

    private int[] slots(Pos position, Inventory entity, Side side) {
        return level.state(position).path().equals("furnace")
                ? new int[] {side == Side.UP ? 0 : side == Side.DOWN ? 2 : 1}
                : IntStream.range(0, entity.slots.length).toArray();
    }

    private static Stack one(Stack stack) {
        return new Stack(stack.item(), 1, stack.contents());
    }
}
