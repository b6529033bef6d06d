package dev.zarith.game.client;

import com.mojang.blaze3d.buffers.GpuBuffer;
import com.mojang.blaze3d.systems.RenderSystem;
import com.mojang.blaze3d.vertex.DefaultVertexFormat;
import dev.zarith.core.client.port.GraphicsPort;
import dev.zarith.core.constants.VertexLayout;
import java.nio.ByteBuffer;
import net.minecraft.client.Minecraft;
import net.minecraft.client.multiplayer.ClientLevel;
import net.minecraft.client.renderer.rendertype.RenderTypes;
import net.minecraft.world.level.CardinalLighting;

record GraphicsAdapter(ClientLevel level, boolean hasShaderMod) implements GraphicsPort {
    @Override
    public boolean smoothLight() {
        return Minecraft.getInstance().options.ambientOcclusion().get();
    }

    @Override
    public boolean cutoutLeaves() {
        return Minecraft.getInstance().options.cutoutLeaves().get();
    }

    @Override
    public float[] faceShades() {
        CardinalLighting shades = level.cardinalLighting();
        return new float[] {shades.down(), shades.up(), shades.north(), shades.south(), shades.west(), shades.east()};
    }

    @Override
    public boolean takesOurVertices() {
        return RenderTypes.solidMovingBlock().format() == DefaultVertexFormat.BLOCK
                && RenderTypes.cutoutMovingBlock().format() == DefaultVertexFormat.BLOCK
                && DefaultVertexFormat.BLOCK.getVertexSize() == VertexLayout.VERTEX_BYTES;
    }

    @Override
    public VertexBuffer createBuffer(ByteBuffer bytes) {
        return new RetainedBuffer(RenderSystem.getDevice()
                .createBuffer(() -> "Zarith group", GpuBuffer.USAGE_VERTEX | GpuBuffer.USAGE_COPY_DST, bytes));
    }
}
