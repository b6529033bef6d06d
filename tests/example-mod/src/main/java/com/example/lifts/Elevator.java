package com.example.lifts;

import dev.zarith.api.BlockGroupBuilder;
import dev.zarith.api.BlockGroupEntity;
import net.minecraft.core.BlockPos;
import net.minecraft.core.registries.Registries;
import net.minecraft.resources.Identifier;
import net.minecraft.resources.ResourceKey;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.level.Level;
import net.minecraft.world.level.block.Blocks;
import net.minecraft.world.level.storage.ValueInput;
import net.minecraft.world.level.storage.ValueOutput;
import net.minecraft.world.phys.Vec3;

/** Rides up and down its shaft, however tall that is, and waits two seconds at each end. */
final class Elevator extends BlockGroupEntity {
    static final Identifier ID = Identifier.fromNamespaceAndPath("lifts", "elevator");

    private boolean isRising;
    private int ticksToWait;

    Elevator(EntityType<Elevator> type, Level level) {
        super(type, level);
    }

    static EntityType<Elevator> buildType() {
        return BlockGroupEntity.typeBuilder(Elevator::new).build(ResourceKey.create(Registries.ENTITY_TYPE, ID));
    }

    static void spawn(EntityType<Elevator> type, ServerLevel level, Vec3 origin) {
        new BlockGroupBuilder()
                .fill(BlockPos.ZERO, new BlockPos(2, 0, 2), Blocks.IRON_BLOCK.defaultBlockState())
                .fill(new BlockPos(0, 3, 0), new BlockPos(2, 3, 2), Blocks.IRON_BLOCK.defaultBlockState())
                .spawn(new Elevator(type, level), Vec3.atLowerCornerOf(BlockPos.containing(origin)));
    }

    @Override
    protected void serverTick() {
        Vec3 next = origin().add(0, isRising ? 0.125 : -0.125, 0);
        if (ticksToWait > 0) {
            ticksToWait--;
        } else if (body().wouldHitTerrain(next, rotation()) || level().isOutsideBuildHeight((int) next.y)) {
            isRising = !isRising;
            ticksToWait = 40;
        } else {
            driveTo(next, rotation());
        }
    }

    @Override
    protected void addAdditionalSaveData(ValueOutput output) {
        output.putBoolean("rising", isRising);
    }

    @Override
    protected void readAdditionalSaveData(ValueInput input) {
        isRising = input.getBooleanOr("rising", false);
    }
}
