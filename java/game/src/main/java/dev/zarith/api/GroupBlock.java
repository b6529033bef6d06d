package dev.zarith.api;

import net.minecraft.core.BlockPos;
import net.minecraft.world.level.block.state.BlockState;

/**
 * A block of a group, as a {@link BlockDevice} is told of it. Its group and its position together tell it from all
 * others.
 *
 * <p><b>Side and thread:</b> server only. Any thread may read it, but its group belongs to the server thread.
 *
 * @param group the group that it is, or was, part of
 * @param position where it is in that group's grid
 * @param state what it is; its directions are those of the grid
 */
public record GroupBlock(BlockGroupEntity group, BlockPos position, BlockState state) {}
