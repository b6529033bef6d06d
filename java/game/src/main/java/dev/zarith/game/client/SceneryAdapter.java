package dev.zarith.game.client;

import dev.zarith.core.bridge.generated.ArrowsCalls.ArrowPose;
import dev.zarith.core.client.port.SceneryPort;
import dev.zarith.core.client.port.Shade;
import dev.zarith.core.math.Vec3;
import dev.zarith.game.Convert;
import net.minecraft.client.multiplayer.ClientLevel;
import net.minecraft.core.BlockPos;
import net.minecraft.tags.FluidTags;
import net.minecraft.world.entity.projectile.arrow.AbstractArrow;
import net.minecraft.world.level.LightLayer;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.Blocks;
import net.minecraft.world.level.material.FluidState;

record SceneryAdapter(ClientLevel level) implements SceneryPort {
    @Override
    public void show(Shade shade) {
        Shade.publish(level.getLightEngine().getLayerListener(LightLayer.SKY), shade);
    }

    @Override
    public void rebuild(int x, int y, int z) {
        level.setSectionRangeDirty(x, y, z, x, y, z);
    }

    /** {@code snapTo} sets the old position too, so the game has nothing to interpolate. */
    @Override
    public void placeArrow(int id, ArrowPose pose) {
        if (level.getEntity(id) instanceof AbstractArrow arrow) {
            arrow.snapTo(Convert.toGame(pose.point()), pose.yaw(), pose.pitch());
        }
    }

    @Override
    public void launchArrow(int id, Vec3 motion) {
        if (level.getEntity(id) instanceof AbstractArrow arrow) {
            arrow.lerpMotion(Convert.toGame(motion));
        }
    }

    @Override
    public double waterHeight(int x, int y, int z) {
        FluidState fluid = level.getFluidState(new BlockPos(x, y, z));
        return fluid.is(FluidTags.WATER) ? fluid.getOwnHeight() : 0;
    }

    @Override
    public int water() {
        return Block.getId(Blocks.WATER.defaultBlockState());
    }
}
