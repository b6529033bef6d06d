package dev.zarith.api;

import com.mojang.serialization.Codec;
import dev.zarith.core.server.mods.ModValue;
import dev.zarith.game.Convert;
import dev.zarith.game.server.BlockData;
import dev.zarith.game.server.EntityAdapter;
import java.util.Objects;
import java.util.Optional;
import net.minecraft.core.BlockPos;
import net.minecraft.nbt.CompoundTag;
import net.minecraft.nbt.NbtOps;
import net.minecraft.nbt.Tag;
import net.minecraft.resources.Identifier;
import net.minecraft.resources.RegistryOps;
import org.jspecify.annotations.Nullable;

/**
 * A kind of value that a mod keeps on any group, or on a block of one. It is saved together with the blocks, and stays
 * in the save while the mod is missing. It ends with the group, so docking drops it.
 *
 * {@snippet :
 * private static final GroupData<Long> LOADED_AT = GroupData.of(Lifts.id("loaded_at"), Codec.LONG);
 * }
 *
 * <p>When a group splits, each piece gets a <em>copy</em> of the group's values. So keep what must not double, such as
 * fuel, on a block: that value goes with its block, and ends when the block is removed, replaced or pushed by a piston.
 *
 * <p>A value takes at most 32 KiB with its name, as NBT, and all of one group at most 16 MiB.
 *
 * <p><b>Side and thread:</b> any thread may make one. Its methods are server only, on the server thread.
 *
 * @param <T> the type of the values
 */
public final class GroupData<T> {
    private static final String VALUE = "value";

    private final String name;
    private final Codec<T> codec;

    private GroupData(String name, Codec<T> codec) {
        this.name = name;
        this.codec = codec;
    }

    /** Values are saved under {@code id}, which should be in your mod's namespace. Nothing needs registering. */
    public static <T> GroupData<T> of(Identifier id, Codec<T> codec) {
        return new GroupData<>(id.toString(), Objects.requireNonNull(codec, "codec"));
    }

    /**
     * A copy of the group's value.
     *
     * @throws IllegalStateException if the codec cannot read what is saved, which then stays as it is
     */
    public Optional<T> get(BlockGroupEntity group) {
        return read(EntityAdapter.of(group), null);
    }

    /** The same for the block at a grid position. */
    public Optional<T> get(BlockGroupEntity group, BlockPos position) {
        return read(EntityAdapter.of(group), Objects.requireNonNull(position, "position"));
    }

    /** Sets the group's value, or with null removes it. */
    public void set(BlockGroupEntity group, @Nullable T value) {
        write(EntityAdapter.of(group), null, value);
    }

    /**
     * The same for the block at a grid position.
     *
     * @throws IllegalArgumentException if there is no block to take a value
     */
    public void set(BlockGroupEntity group, BlockPos position, @Nullable T value) {
        write(EntityAdapter.of(group), Objects.requireNonNull(position, "position"), value);
    }

    private Optional<T> read(EntityAdapter server, @Nullable BlockPos position) {
        byte[] bytes = server.access()
                .<byte @Nullable []>ask(_ -> place(server, position).get());
        CompoundTag saved = BlockData.decode(bytes);
        return Optional.ofNullable(saved == null ? null : saved.get(VALUE))
                .map(tag -> codec.parse(ops(server), tag)
                        .getOrThrow(why -> new IllegalStateException("the saved " + name + " is unreadable: " + why)));
    }

    private void write(EntityAdapter server, @Nullable BlockPos position, @Nullable T value) {
        server.access().change(_ -> place(server, position).set(value == null ? null : encode(server, value)));
    }

    private byte[] encode(EntityAdapter server, T value) {
        CompoundTag saved = new CompoundTag();
        saved.put(
                VALUE,
                codec.encodeStart(ops(server), value)
                        .getOrThrow(why -> new IllegalArgumentException("this " + name + " cannot be saved: " + why)));
        return BlockData.encode(saved);
    }

    private ModValue place(EntityAdapter server, @Nullable BlockPos position) {
        return new ModValue(server.group(), position == null ? null : Convert.toCore(position), name);
    }

    private static RegistryOps<Tag> ops(EntityAdapter server) {
        return server.level().registryAccess().createSerializationContext(NbtOps.INSTANCE);
    }
}
