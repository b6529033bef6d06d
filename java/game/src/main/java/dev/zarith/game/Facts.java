package dev.zarith.game;

import dev.zarith.core.block.BlockFacts;
import dev.zarith.core.block.BlockTag;
import dev.zarith.core.constants.BlockFlags;
import dev.zarith.core.constants.FluidIds;
import dev.zarith.core.math.GridBox;
import dev.zarith.game.mixin.TrapDoorBlockAccess;
import java.util.Arrays;
import java.util.List;
import net.minecraft.core.BlockPos;
import net.minecraft.core.Direction;
import net.minecraft.core.registries.BuiltInRegistries;
import net.minecraft.tags.BlockTags;
import net.minecraft.world.level.BlockGetter;
import net.minecraft.world.level.EmptyBlockGetter;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.CampfireBlock;
import net.minecraft.world.level.block.DoorBlock;
import net.minecraft.world.level.block.FenceGateBlock;
import net.minecraft.world.level.block.LecternBlock;
import net.minecraft.world.level.block.ShelfBlock;
import net.minecraft.world.level.block.entity.BannerBlockEntity;
import net.minecraft.world.level.block.entity.BellBlockEntity;
import net.minecraft.world.level.block.entity.BlockEntity;
import net.minecraft.world.level.block.entity.DecoratedPotBlockEntity;
import net.minecraft.world.level.block.entity.LidBlockEntity;
import net.minecraft.world.level.block.entity.ShulkerBoxBlockEntity;
import net.minecraft.world.level.block.entity.SignBlockEntity;
import net.minecraft.world.level.block.entity.SkullBlockEntity;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.material.FlowingFluid;
import net.minecraft.world.level.material.Fluid;
import net.minecraft.world.level.material.FluidState;
import net.minecraft.world.level.material.Fluids;
import net.minecraft.world.phys.AABB;
import net.minecraft.world.phys.shapes.VoxelShape;
import org.jspecify.annotations.Nullable;

/** Reads a block state's facts off the game, on either side, as if the block stood alone at {@link #PLACE}. */
public final class Facts {
    /** The game shifts plants by position. Here they stand in the middle of the cell; at the origin, in a corner. */
    public static final BlockPos PLACE = new BlockPos(17, 0, 15);

    private static final BlockGetter NOWHERE = EmptyBlockGetter.INSTANCE;

    private Facts() {}

    /** A mod's block may throw; the core then takes it for a cube. */
    public static BlockFacts of(BlockState state) {

        return new BlockFacts(
                BuiltInRegistries.BLOCK.getKey(state.getBlock()).toString(),
                flags(state),
                fluid(state.getFluidState().getType()),
                fluidLevel(state.getFluidState()),
                state.getLightEmission(),
                state.getLightDampening(),
                Zarith.loader().igniteOdds(state, NOWHERE, PLACE),
                Zarith.loader().burnOdds(state, NOWHERE, PLACE),
                state.getDestroySpeed(NOWHERE, PLACE),
                state.getBlock().getExplosionResistance(),
                boxes(state.getShape(NOWHERE, PLACE)),
                boxes(state.getCollisionShape(NOWHERE, PLACE)),
                boxes(state.getOcclusionShape()));
    }

    /** Whether it is a door, trapdoor or fence gate that needs no redstone. */
    public static boolean opensByHand(BlockState state) {
        return switch (state.getBlock()) {
            case DoorBlock door -> door.type().canOpenByHand();
            case TrapDoorBlockAccess trapdoor -> trapdoor.zarith$type().canOpenByHand();
            case Block other -> other instanceof FenceGateBlock;
        };
    }

    /** Whether it is drawn by its own renderer aboard. These read nothing of the world around them that matters. */
    public static boolean isFitting(@Nullable BlockEntity entity) {
        return entity instanceof SignBlockEntity
                || entity instanceof BannerBlockEntity
                || entity instanceof SkullBlockEntity
                || entity instanceof LidBlockEntity
                || entity instanceof ShulkerBoxBlockEntity
                || entity instanceof DecoratedPotBlockEntity
                || entity instanceof BellBlockEntity
                || (entity != null && showsItems(entity.getBlockState()));
    }

    /** Whether its renderer draws what lies on it, which a minecart would not show. */
    public static boolean showsItems(BlockState state) {
        Block block = state.getBlock();
        return block instanceof CampfireBlock
                || block instanceof ShelfBlock
                || (block instanceof LecternBlock && state.getValue(LecternBlock.HAS_BOOK));
    }

    private static int flags(BlockState state) {
        boolean skipsFaces = Arrays.stream(Direction.values()).anyMatch(side -> state.skipRendering(state, side));
        return (state.is(BlockTags.LEAVES) ? BlockFlags.SOFT : 0)
                | (state.getShadeBrightness(NOWHERE, PLACE) < 1 ? BlockFlags.DARKENS : 0)
                | (state.emissiveRendering(NOWHERE, PLACE) ? BlockFlags.EMISSIVE : 0)
                | BlockTag.flags(tag -> Tags.isIn(state, tag))
                | (skipsFaces ? BlockFlags.SKIPS_FACES : 0)
                | (state.is(BlockTags.CLIMBABLE) ? BlockFlags.CLIMBABLE : 0)
                | (state.is(BlockTags.INFINIBURN_OVERWORLD) ? BlockFlags.BURNS_FOREVER : 0)
                | (state.canBeReplaced() ? BlockFlags.REPLACEABLE : 0);
    }

    private static int fluid(Fluid fluid) {
        Fluid source = fluid instanceof FlowingFluid flowing ? flowing.getSource() : fluid;
        if (source == Fluids.EMPTY) {
            return FluidIds.NONE;
        }
        if (source == Fluids.WATER) {
            return FluidIds.WATER;
        }
        // The game's own five fluids come first, so a modded one's id is above ours.
        return source == Fluids.LAVA ? FluidIds.LAVA : BuiltInRegistries.FLUID.getId(source);
    }

    /** Only a fluid that falls fills its cell as a source does. */
    private static int fluidLevel(FluidState fluid) {
        if (fluid.isEmpty() || fluid.isSource()) {
            return 0;
        }
        return fluid.getAmount() >= 8 ? 8 : 8 - fluid.getAmount();
    }

    private static List<GridBox> boxes(VoxelShape shape) {
        return shape.toAabbs().stream().map(Facts::box).toList();
    }

    private static GridBox box(AABB b) {
        return new GridBox(
                (float) b.minX, (float) b.minY, (float) b.minZ, (float) b.maxX, (float) b.maxY, (float) b.maxZ);
    }
}
