package dev.zarith.game.server;

import dev.zarith.core.server.port.Block;
import dev.zarith.core.text.PlainText;
import dev.zarith.game.Zarith;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import net.minecraft.core.BlockPos;
import net.minecraft.nbt.CompoundTag;
import net.minecraft.nbt.NbtAccounter;
import net.minecraft.nbt.NbtIo;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.util.ProblemReporter;
import net.minecraft.world.level.block.EntityBlock;
import net.minecraft.world.level.block.entity.BlockEntity;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.storage.TagValueInput;
import org.jspecify.annotations.Nullable;

/** Block entities as the core holds them: an uncompressed NBT compound with an id and no position. */
public final class BlockData {
    /** The data can come from a structure file, whose lengths could claim any amount of memory. */
    private static final long HEAP_QUOTA = 256L << 20;

    private BlockData() {}

    /** The tag passes through a block entity, which gives it the id that data fixers go by. */
    public static Block block(ServerLevel level, BlockState state, @Nullable CompoundTag tag) {
        BlockEntity entity = tag == null ? null : detached(state, BlockPos.ZERO);
        if (tag != null && entity != null) {
            load(level, entity, tag);
        }
        return block(level, state, entity);
    }

    static Block block(ServerLevel level, BlockState state, @Nullable BlockEntity entity) {
        return new Block(
                net.minecraft.world.level.block.Block.getId(state), entity == null ? null : save(level, entity));
    }

    static byte[] save(ServerLevel level, BlockEntity entity) {
        CompoundTag tag = entity.saveWithFullMetadata(level.registryAccess());
        List.of("x", "y", "z").forEach(tag::remove);
        return encode(tag);
    }

    /** A block entity that is in no chunk, and whose drops appear at {@code position}. */
    static @Nullable BlockEntity revive(
            ServerLevel level, BlockState state, byte @Nullable [] data, BlockPos position) {
        BlockEntity entity = detached(state, position);
        if (entity != null) {
            load(level, entity, decode(data));
            entity.setLevel(level);
        }
        return entity;
    }

    static @Nullable BlockEntity detached(BlockState state, BlockPos position) {
        return state.getBlock() instanceof EntityBlock block ? block.newBlockEntity(position, state) : null;
    }

    /** One block entity that refuses its data must not stop a build halfway into the world. */
    static void load(ServerLevel level, BlockEntity entity, @Nullable CompoundTag tag) {
        if (tag == null) {
            return;
        }
        try (ProblemReporter.ScopedCollector problems = new ProblemReporter.ScopedCollector(Zarith.LOG)) {
            entity.loadWithComponents(TagValueInput.create(problems, level.registryAccess(), tag));
        } catch (RuntimeException e) {
            Zarith.LOG.error("{} refused its data: {}", entity.getBlockState(), PlainText.excerpt(tag.toString()), e);
        }
    }

    /** Null if there is no data, or it is not NBT. */
    public static @Nullable CompoundTag decode(byte @Nullable [] data) {
        if (data == null) {
            return null;
        }
        try {
            return NbtIo.read(new DataInputStream(new ByteArrayInputStream(data)), NbtAccounter.create(HEAP_QUOTA));
        } catch (IOException | RuntimeException e) {
            Zarith.LOG.error("A block's {} bytes of data are unreadable", data.length, e);
            return null;
        }
    }

    public static byte[] encode(CompoundTag tag) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            NbtIo.write(tag, new DataOutputStream(bytes));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }
}
