package dev.zarith.game.riding;

import dev.zarith.core.bridge.generated.RidingCalls.Footing;
import dev.zarith.core.bridge.generated.RidingCalls.Touch;
import dev.zarith.core.constants.FluidIds;
import dev.zarith.core.riding.Pool;
import dev.zarith.core.riding.Rider;
import dev.zarith.game.Convert;
import java.util.Objects;
import java.util.function.Function;
import net.minecraft.core.BlockPos;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.tags.FluidTags;
import net.minecraft.tags.TagKey;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.InsideBlockEffectApplier;
import net.minecraft.world.entity.InsideBlockEffectType;
import net.minecraft.world.level.BlockGetter;
import net.minecraft.world.level.Level;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.Blocks;
import net.minecraft.world.level.block.BubbleColumnBlock;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.material.Fluid;
import net.minecraft.world.phys.Vec3;
import org.jspecify.annotations.Nullable;

/** The blocks of a group that an entity stands on and in, in place of those that the game has read in the world. */
public final class DeckBlocks {
    /** For the descriptors of the mixins that call this. */
    public static final String GET_BLOCK_STATE = "Lnet/minecraft/world/level/Level;getBlockState("
            + "Lnet/minecraft/core/BlockPos;)Lnet/minecraft/world/level/block/state/BlockState;";

    private DeckBlocks() {}

    public static BlockState support(Object entity, BlockState inWorld) {
        return read(entity, Footing::support, inWorld);
    }

    public static BlockState ground(Object entity, BlockState inWorld) {
        return read(entity, Footing::ground, inWorld);
    }

    /** For the block's own code, which only some of a group's blocks may run. */
    public static BlockState actingGround(Object entity, BlockState inWorld) {
        return read(entity, footing -> footing.groundActs() ? footing.ground() : null, inWorld);
    }

    public static BlockState bed(Object entity, BlockState inWorld) {
        return read(entity, Footing::bed, inWorld);
    }

    /** The sea around a hold would hide the soul sand on its floor. */
    public static BlockState inside(Object entity, BlockState inWorld) {
        Rider rider = riderOf(entity);
        boolean isKeptOut = rider != null && rider.footing().stands() && inWorld.is(Blocks.WATER);
        return read(entity, Footing::inside, isKeptOut ? Blocks.AIR.defaultBlockState() : inWorld);
    }

    /** What a fall ends on. Farmland that is not in the world must not turn the world's block to dirt. */
    public static BlockState landing(Object entity, BlockState read) {
        Rider rider = riderOf(entity);
        boolean isInert = rider != null
                && rider.footing().ground() != null
                && !rider.footing().groundActs();
        return isInert ? Blocks.STONE.defaultBlockState() : read;
    }

    public static Pool pool(Object entity, TagKey<Fluid> fluid) {
        Rider rider = riderOf(entity);
        boolean isWater = fluid.equals(FluidTags.WATER);
        return rider == null || !(isWater || fluid.equals(FluidTags.LAVA))
                ? Pool.NONE
                : rider.pool(isWater ? FluidIds.WATER : FluidIds.LAVA);
    }

    /** Lets the blocks and fluids that it reaches into act on it. */
    public static void touch(Entity entity, InsideBlockEffectApplier effects) {
        Rider rider = riderOf(entity);
        if (rider == null || !entity.isAlive()) {
            return;
        }
        if (rider.pool(FluidIds.WATER).depth() > 0) {
            // That of a flooded room is in no cell.
            effects.apply(InsideBlockEffectType.EXTINGUISH);
        }
        for (Touch touch : rider.footing().touches()) {
            // Over the world's top nothing can be changed, and honey takes an entity beside and below it to slide.
            int height = Math.max(entity.level().getMaxY(), entity.getBlockY()) + 1;
            BlockPos nowhere = new BlockPos(entity.getBlockX() + 32, height, entity.getBlockZ());
            BlockState state = Block.stateById(touch.state());
            if (touch.acts()) {
                withOwnMovement(entity, () -> state.entityInside(entity.level(), nowhere, entity, effects, true));
            } else if (state.is(Blocks.BUBBLE_COLUMN)) {
                // Its own code would ask the world what is above it.
                boolean dragsDown = state.getValue(BubbleColumnBlock.DRAG_DOWN);
                if (touch.isFull()) {
                    entity.onInsideBubbleColumn(dragsDown);
                } else {
                    entity.onAboveBubbleColumn(dragsDown, entity.blockPosition());
                }
            }
            if ((touch.fluid() == FluidIds.WATER || touch.fluid() == FluidIds.LAVA)
                    && rider.pool(touch.fluid()).depth() > 0) {
                state.getFluidState().entityInside(entity.level(), nowhere, entity, effects);
            }
        }
    }

    /** Has a visitor of the world's cells pass over those that hold a fluid. */
    public static BlockGetter.BlockStepVisitor skippingFluids(Level level, BlockGetter.BlockStepVisitor visitor) {
        return (position, step) -> !level.getFluidState(position).isEmpty() || visitor.visit(position, step);
    }

    public static boolean isSheltered(Object entity) {
        Rider rider = riderOf(entity);
        return rider != null && rider.isSheltered();
    }

    /** The block that bears it, if that is a group's. */
    public static @Nullable BlockState bearer(Object entity) {
        return find(entity, footing -> footing.stands() ? footing.support() : null);
    }

    /** The group's block whose friction counts. */
    public static @Nullable BlockState bedIfAny(Object entity) {
        return find(entity, Footing::bed);
    }

    /** What the game knows of a player's last move, less the deck's travel. */
    public static Vec3 ownMovement(Object entity, Vec3 known) {
        Rider rider = riderOf(entity);
        return rider == null ? known : Convert.toGame(rider.withoutDeck(Convert.toCore(known)));
    }

    /** A berry bush pricks those who move. */
    private static void withOwnMovement(Entity entity, Runnable effect) {
        if (!(entity instanceof ServerPlayer player) || player.isPassenger()) {
            effect.run();
            return;
        }
        withKnownMovement(player, ownMovement(player, player.getKnownMovement()), effect);
    }

    static void withKnownMovement(ServerPlayer player, Vec3 movement, Runnable effect) {
        Vec3 known = player.getKnownMovement();
        player.setKnownMovement(movement);
        try {
            effect.run();
        } finally {
            player.setKnownMovement(known);
        }
    }

    private static BlockState read(Object entity, Function<Footing, @Nullable Integer> place, BlockState inWorld) {
        return Objects.requireNonNullElse(find(entity, place), inWorld);
    }

    private static @Nullable BlockState find(Object entity, Function<Footing, @Nullable Integer> place) {
        Rider rider = riderOf(entity);
        Integer state = rider == null ? null : place.apply(rider.footing());
        return state == null ? null : Block.stateById(state);
    }

    private static @Nullable Rider riderOf(Object entity) {
        return ((HasRider) entity).zarith$riderIfAny();
    }
}
