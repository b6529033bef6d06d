package dev.zarith.standin.plots;

import static dev.zarith.standin.plots.HiddenLevel.NEIGHBOURS;
import static dev.zarith.standin.plots.HiddenLevel.facing;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.port.Block;
import dev.zarith.core.server.port.PlotPort;
import dev.zarith.core.server.port.Tenant;
import dev.zarith.standin.block.BlockState;
import dev.zarith.standin.block.Containers;
import dev.zarith.standin.block.Items;
import dev.zarith.standin.block.Stack;
import dev.zarith.standin.entity.Boxes;
import dev.zarith.standin.entity.Gear;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The game's {@code useItemOn}: the block first, unless the player sneaks with an item, and then the item. */
public record Clicks(HiddenLevel level, Gear gear, boolean isSneaking, PlotPort.Click click) {

    /** Whether a click on it is for the block. */
    public static boolean isTakenBy(BlockState state) {
        return Containers.isContainer(state)
                || state.path()
                        .matches("lever|.*_button|.*_sign|.*_machine|respawn_anchor|crafting_table|anvil|dragon_egg");
    }

    /** Returns the menu that opens. {@code eye} is where the player's eye is in the world, whenever it is asked. */
    public @Nullable Menu carryOut(Supplier<Vec3> eye) {
        Pos position = click.position();
        BlockState state = level.state(position);
        boolean holds = !gear.mainHand.isEmpty() || !gear.offHand.isEmpty();
        if (click.usesBlock() && !click.offHand() && !(isSneaking && holds) && isTakenBy(state)) {
            if (state.path().endsWith("_sign")) {
                Objects.requireNonNull(level.tenantAt(position)).editSign(position, isInFront(position, state));
            } else if (state.path().equals("lever")) {
                new Redstone(level).power(position, state.is("powered", "false"));
            } else if (state.path().equals("dragon_egg")) {
                // It leaves whether or not it has arrived.
                level.set(position.beside(Side.EAST), state, NEIGHBOURS);
                level.set(position, level.block("air"), NEIGHBOURS);
            } else if (!state.path().endsWith("_button")) {
                return new Menu(level, position, gear, eye);
            } else if (state.is("powered", "false")) {
                new Redstone(level).power(position, true);
                level.schedule(position, state.path().equals("stone_button") ? 20 : 30);
            }
        } else if (click.usesItem() && gear.mayBuild()) {
            useItem(gear.hand(click.offHand()), state);
        }
        return null;
    }

    private boolean isInFront(Pos position, BlockState sign) {
        Vec3 front = sign.name().properties().containsKey("facing")
                ? facing(sign).step().corner()
                : turned(Integer.parseInt(sign.name().get("rotation")));
        return click.eye().minus(position.centre()).dot(front) >= 0;
    }

    private static Vec3 turned(int sixteenths) {
        return new Vec3(-Math.sin(sixteenths * Math.TAU / 16), 0, Math.cos(sixteenths * Math.TAU / 16));
    }

    private void useItem(Stack held, BlockState clicked) {
        Pos beside = click.position().beside(click.side());
        Block block = Items.block(held, level.outside.states());
        if (held.item().equals("water_bucket")
                && level.isFree(beside)
                && level.set(beside, level.block("water"), NEIGHBOURS)) {
            gear.mainHand = new Stack("bucket", 1);
        } else if (held.item().equals("bucket") && level.state(beside).equals(level.block("water"))) {
            level.set(beside, level.block("air"), NEIGHBOURS);
            gear.mainHand = new Stack("water_bucket", 1);
        } else if (held.item().equals("bone_meal") && clicked.path().equals("wheat") && !clicked.is("age", "7")) {
            int age = Integer.parseInt(clicked.name().get("age"))
                    + level.outside.random().nextInt(2, 6);
            level.set(click.position(), clicked.with("age", Math.min(age, 7)), 0);
            gear.consume(click.offHand());
        } else if (held.item().equals("bone_meal") && clicked.path().equals("oak_sapling")) {
            level.set(click.position(), level.block("air"), 0);
            for (int height = 0; height < 5; height++) {
                level.set(click.position().plus(new Pos(0, height, 0)), level.block("oak_log"), NEIGHBOURS);
            }
            gear.consume(click.offHand());
        } else if (held.item().equals("firework_rocket")) {
            level.launch(new Stack(held.item(), 1), click.point(), Vec3.ZERO, true);
            gear.consume(click.offHand());
        } else if (block != null
                && clicked.path().equals(held.item())
                && clicked.is("type", click.side() == Side.UP ? "bottom" : "top")
                && !click.side().isUpright()) {
            level.set(click.position(), clicked.with("type", "double"), NEIGHBOURS);
            gear.consume(click.offHand());
        } else if (block != null) {
            place(level.isFree(click.position()) ? click.position() : beside, block);
        }
    }

    private void place(Pos position, Block held) {
        BlockState state = oriented(position, halved(level.outside.states().get(held.state())));
        Pos second = state.is("half", "lower")
                ? position.beside(Side.UP)
                : state.is("part", "foot") ? position.beside(facing(state)) : null;
        Tenant tenant = Objects.requireNonNull(level.tenantAt(position));
        if (level.isFree(position)
                && (second == null || level.isFree(second))
                && new Behaviour(level).survives(position, state)
                && state.facts().collision().stream().noneMatch(box -> tenant.isObstructed(Boxes.at(position, box)))
                && level.set(position, state, NEIGHBOURS)) {
            if (level.state(position).path().equals(state.path())) {
                level.put(position, level.state(position), held.data());
            }
            if (second != null) {
                level.set(second, state.with("half", "upper").with("part", "head"), NEIGHBOURS);
            }
            if (state.path().endsWith("_sign")) {
                tenant.editSign(position, true);
            }
            level.sound("place " + state, position);
            gear.consume(click.offHand());
        }
    }

    /** Slabs, stairs and trapdoors go by the height of the click, and logs by its side. */
    private BlockState halved(BlockState state) {
        Side side = click.side();
        boolean isHigh = side == Side.DOWN
                || (side != Side.UP && click.point().y() - click.position().y() > 0.5);
        String half = isHigh ? "top" : "bottom";
        return state.path().matches(".*_(slab|stairs|trapdoor)")
                ? state.with("half", half).with("type", half)
                : state.with("axis", side.step().x() != 0 ? "x" : side.isUpright() ? "z" : "y");
    }

    private BlockState oriented(Pos position, BlockState state) {
        Side side = click.side();
        Side heading = Side.nearest(click.look(), Side.AROUND);
        if (state.path().equals("torch") && side.isUpright()) {
            return level.block("wall_torch[facing=" + side.word() + "]");
        } else if (state.name().properties().containsKey("face")) {
            return state.with("face", side.isUpright() ? "wall" : side == Side.UP ? "floor" : "ceiling")
                    .with("facing", (side.isUpright() ? side : heading).word());
        } else if (state.path().endsWith("_stairs")) {
            return new Behaviour(level).cornered(position, state.with("facing", heading.word()));
        } else if (state.path().endsWith("_sign")) {
            double yaw = Math.atan2(-click.look().x(), click.look().z()) / Math.TAU * 16;
            return side.isUpright()
                    ? level.block(state.path().replace("_sign", "_wall_sign")).with("facing", side.word())
                    : state.with("rotation", Math.floorMod(Math.round(yaw) + 8, 16));
        } else if (state.path().endsWith("_fence")) {
            return new Behaviour(level).joined(position, state);
        } else if (state.path().matches("ladder|.*_trapdoor") && side.isUpright()) {
            return state.with("facing", side.word());
        } else if (state.path().equals("hopper")) {
            return state.with("facing", (side.isUpright() ? side.opposite() : Side.DOWN).word());
        }
        BlockState faced = state.with(
                "facing", (state.path().matches(".*_(door|bed|gate)") ? heading : heading.opposite()).word());
        for (String type : List.of("left", "right")) {
            Side other =
                    faced.path().equals("chest") && !isSneaking ? Behaviour.otherChest(faced.with("type", type)) : null;
            if (other != null && level.state(position.beside(other)).equals(faced)) {
                return faced.with("type", type);
            }
        }
        return faced;
    }
}
