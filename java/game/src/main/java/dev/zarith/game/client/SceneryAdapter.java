package dev.zarith.game.client;

import dev.zarith.core.bridge.generated.ArrowsCalls.ArrowPose;
import dev.zarith.core.client.port.SceneryPort;
import dev.zarith.core.client.port.Shade;
import dev.zarith.core.math.Vec3;
import dev.zarith.game.Convert;
import net.minecraft.client.multiplayer.ClientLevel;
import net.minecraft.core.BlockPos;
import net.minecraft.core.SectionPos;
import net.minecraft.tags.FluidTags;
import net.minecraft.world.entity.projectile.arrow.AbstractArrow;
import net.minecraft.world.level.LightLayer;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.Blocks;
import net.minecraft.world.level.chunk.DataLayer;
import net.minecraft.world.level.material.FluidState;

/** The world around the groups. */
public record SceneryAdapter(ClientLevel level) implements SceneryPort {
    /** A section's sky light, shaded for those who ask cell by cell. Its array, which groups copy, is as stored. */
    public static DataLayer shaded(DataLayer stored, SectionPos at, Shade shade) {
        // getData() would give the game's own layer an array for good.
        return new DataLayer((stored.isDefinitelyHomogenous() ? stored.copy() : stored).getData()) {
            @Override
            public int get(int x, int y, int z) {
                return shade.skyLight(super.get(x, y, z), at.minBlockX() + x, at.minBlockY() + y, at.minBlockZ() + z);
            }
        };
    }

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
