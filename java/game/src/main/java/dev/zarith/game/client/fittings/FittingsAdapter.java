package dev.zarith.game.client.fittings;

import dev.zarith.core.client.port.FittingsPort;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import dev.zarith.game.Convert;
import dev.zarith.game.Facts;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import net.minecraft.client.Minecraft;
import net.minecraft.client.multiplayer.ClientLevel;
import net.minecraft.core.BlockPos;
import net.minecraft.nbt.CompoundTag;
import net.minecraft.nbt.NbtAccounter;
import net.minecraft.nbt.NbtIo;
import net.minecraft.util.ProblemReporter;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.EntityBlock;
import net.minecraft.world.level.block.entity.BlockEntity;
import net.minecraft.world.level.block.entity.SignBlockEntity;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.storage.TagValueInput;
import org.jspecify.annotations.Nullable;

/** Its block entities know the level, as their renderers demand, but the level does not know them. */
public record FittingsAdapter(ClientLevel level) implements FittingsPort {
    /** What the game allows a tag that comes over the network. */
    private static final long HEAP_QUOTA = 2L << 20;

    @Override
    public @Nullable Fitting make(int state, Pos position, byte[] tag) {
        BlockEntity entity = load(state, Convert.toGame(position), tag);
        return entity == null ? null : new DrawnEntity(entity);
    }

    @Override
    public void editSign(int state, byte[] tag, boolean isFront, Vec3 place, Editor editor) {
        if (load(state, Convert.blockAt(place), tag) instanceof SignBlockEntity sign) {
            Minecraft.getInstance().setScreen(new SignScreens(sign, isFront, editor).make());
        }
    }

    private @Nullable BlockEntity load(int id, BlockPos position, byte[] tag) {
        BlockState state = Block.stateById(id);
        BlockEntity entity =
                state.getBlock() instanceof EntityBlock block ? block.newBlockEntity(position, state) : null;
        if (entity == null || !Facts.isFitting(entity)) {
            return null;
        }
        if (tag.length > 0) {
            entity.loadWithComponents(
                    TagValueInput.create(ProblemReporter.DISCARDING, level.registryAccess(), read(tag)));
        }
        entity.setLevel(level);
        return entity;
    }

    private static CompoundTag read(byte[] tag) {
        try {
            return NbtIo.read(new DataInputStream(new ByteArrayInputStream(tag)), NbtAccounter.create(HEAP_QUOTA));
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }
}
