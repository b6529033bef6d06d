package dev.zarith.game.client.card;

import com.mojang.blaze3d.platform.NativeImage;
import com.mojang.blaze3d.systems.RenderSystem;
import com.mojang.blaze3d.textures.GpuTexture;
import com.mojang.blaze3d.textures.GpuTextureView;
import com.mojang.blaze3d.textures.TextureFormat;
import dev.zarith.core.client.port.GraphicsPort;
import java.nio.ByteBuffer;

/** Data for our vertex shader on the graphics card. */
record CardTexture(GpuTexture texture, GpuTextureView view) implements GraphicsPort.Texture {
    static CardTexture create(int width, int height) {
        int usage = GpuTexture.USAGE_COPY_DST | GpuTexture.USAGE_TEXTURE_BINDING;
        GpuTexture texture =
                RenderSystem.getDevice().createTexture("Zarith data", usage, TextureFormat.RGBA8, width, height, 1, 1);
        return new CardTexture(texture, RenderSystem.getDevice().createTextureView(texture));
    }

    @Override
    public void write(int x, int y, int width, int height, ByteBuffer texels) {
        RenderSystem.getDevice()
                .createCommandEncoder()
                .writeToTexture(texture, texels, NativeImage.Format.RGBA, 0, 0, x, y, width, height);
    }

    @Override
    public void close() {
        view.close();
        texture.close();
    }
}
