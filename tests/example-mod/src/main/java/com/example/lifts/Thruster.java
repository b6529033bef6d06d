package com.example.lifts;

import dev.zarith.api.BlockDevice;
import dev.zarith.api.BlockGroupEntity;
import dev.zarith.api.GroupBlock;
import net.minecraft.core.BlockPos;
import net.minecraft.core.Direction;
import net.minecraft.sounds.SoundEvents;
import net.minecraft.sounds.SoundSource;
import net.minecraft.world.level.block.Blocks;
import net.minecraft.world.level.block.DispenserBlock;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.phys.Vec3;

/** A dropper aboard pushes away from its opening while it has redstone power, and harder under water. */
final class Thruster implements BlockDevice {
    private static final double NEWTONS_IN_AIR = 20_000;
    private static final double NEWTONS_IN_WATER = 60_000;

    static void register() {
        BlockDevice.register(Blocks.DROPPER, new Thruster());
    }

    /** Both sides may ask this. */
    static boolean isBlocked(BlockGroupEntity group, BlockPos position, BlockState state) {
        return !group.blocks()
                .get(position.relative(state.getValue(DispenserBlock.FACING)))
                .isAir();
    }

    @Override
    public void onChange(GroupBlock block, BlockState before) {
        if (block.state().getValue(DispenserBlock.TRIGGERED) && !before.getValue(DispenserBlock.TRIGGERED)) {
            Vec3 at = block.group().toWorld(Vec3.atCenterOf(block.position()));
            block.group().level().playSound(null, at.x, at.y, at.z, SoundEvents.BLAZE_SHOOT, SoundSource.BLOCKS, 1, 1);
        }
    }

    @Override
    public Vec3 force(GroupBlock block) {
        BlockGroupEntity group = block.group();
        if (!block.state().getValue(DispenserBlock.TRIGGERED) || isBlocked(group, block.position(), block.state())) {
            return Vec3.ZERO;
        }
        Direction exhaust = block.state().getValue(DispenserBlock.FACING);
        Vec3 nozzle = group.toWorld(Vec3.atCenterOf(block.position().relative(exhaust)));
        return exhaust.getUnitVec3().scale(group.body().isUnderWater(nozzle) ? -NEWTONS_IN_WATER : -NEWTONS_IN_AIR);
    }
}
