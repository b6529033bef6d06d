package dev.zarith.game.client;

import dev.zarith.core.client.port.LightPort;
import java.util.Arrays;
import java.util.function.IntPredicate;
import net.minecraft.client.multiplayer.ClientLevel;
import net.minecraft.core.BlockPos;
import net.minecraft.core.SectionPos;
import net.minecraft.world.level.LightLayer;
import net.minecraft.world.level.chunk.DataLayer;
import net.minecraft.world.level.chunk.LevelChunk;
import net.minecraft.world.level.chunk.LevelChunkSection;
import net.minecraft.world.level.chunk.status.ChunkStatus;
import org.jspecify.annotations.Nullable;

record LightAdapter(ClientLevel level) implements LightPort {
    @Override
    public boolean hasSky() {
        return level.dimensionType().hasSkyLight();
    }

    @Override
    public int bottomSection() {
        return level.getLightEngine().getMinLightSection();
    }

    @Override
    public int topSection() {
        return level.getLightEngine().getMaxLightSection() - 1;
    }

    @Override
    public boolean copyBlockLight(int x, int y, int z, byte[] nibbles) {
        return copy(LightLayer.BLOCK, x, y, z, nibbles);
    }

    @Override
    public boolean copySkyLight(int x, int y, int z, byte[] nibbles) {
        return copy(LightLayer.SKY, x, y, z, nibbles);
    }

    @Override
    public @Nullable IntPredicate darkening(int x, int y, int z) {
        LevelChunk chunk = level.getChunkSource().getChunk(x, z, ChunkStatus.FULL, false);
        if (chunk == null || y < level.getMinSectionY() || y > level.getMaxSectionY()) {
            return null;
        }
        LevelChunkSection section = chunk.getSection(level.getSectionIndexFromSectionY(y));
        BlockPos.MutableBlockPos position = new BlockPos.MutableBlockPos();
        return section.hasOnlyAir()
                ? null
                : cell -> {
                    position.set(x * 16 + (cell & 15), y * 16 + (cell >> 8), z * 16 + (cell >> 4 & 15));
                    return section.getBlockState(cell & 15, cell >> 8, cell >> 4 & 15)
                                    .getShadeBrightness(level, position)
                            < 1;
                };
    }

    private boolean copy(LightLayer layer, int x, int y, int z, byte[] nibbles) {
        DataLayer stored = level.getLightEngine().getLayerListener(layer).getDataLayerData(SectionPos.of(x, y, z));
        if (stored == null) {
            return false;
        }
        if (stored.isDefinitelyHomogenous()) {
            // getData() would give the game's own layer an array for good.
            Arrays.fill(nibbles, (byte) (stored.get(0, 0, 0) * 0x11));
        } else {
            System.arraycopy(stored.getData(), 0, nibbles, 0, nibbles.length);
        }
        return true;
    }
}
