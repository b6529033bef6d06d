package dev.zarith.api;

import net.minecraft.core.BlockPos;
import net.minecraft.core.Direction;
import net.minecraft.world.phys.Vec3;

/**
 * Where something meets a block of a group.
 *
 * <p><b>Side and thread:</b> a value, whose group belongs to the server thread.
 *
 * @param group the group that is hit
 * @param position the block, in the grid
 * @param side the block's side, in the grid
 * @param point where on that side, in the world
 */
public record GroupHit(BlockGroupEntity group, BlockPos position, Direction side, Vec3 point) {}
