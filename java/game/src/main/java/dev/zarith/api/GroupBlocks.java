package dev.zarith.api;

import static net.minecraft.world.level.block.Block.stateById;

import dev.zarith.core.math.Pos;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.port.Block;
import dev.zarith.game.ClientSide;
import dev.zarith.game.Convert;
import dev.zarith.game.server.BlockData;
import dev.zarith.game.server.EntityAdapter;
import java.util.List;
import java.util.UUID;
import net.minecraft.core.BlockPos;
import net.minecraft.nbt.CompoundTag;
import net.minecraft.world.level.block.Blocks;
import net.minecraft.world.level.block.state.BlockState;
import org.jspecify.annotations.Nullable;

/**
 * Reads and edits a group's blocks, by their positions in its grid. Get it from {@link BlockGroupEntity#blocks}.
 *
 * <p>An edit drops nothing, makes no sound and asks no listener. It updates its neighbours only while the group's
 * blocks are running, as with a furnace aboard. A group that ends a tick with no block is discarded.
 *
 * <p><b>Side and thread:</b> a client may call {@link #positions} and {@link #get}, which give what it draws: nothing
 * before the blocks have arrived, or off the render thread. All else is server only, on the server thread.
 */
public final class GroupBlocks {
    private final BlockGroupEntity entity;

    GroupBlocks(BlockGroupEntity entity) {
        this.entity = entity;
    }

    /** Where the blocks are, in no particular order. The list is a copy, so you may edit while you go through it. */
    public List<BlockPos> positions() {
        List<Pos> all = entity.level().isClientSide()
                ? ClientSide.get().positions(entity.getId())
                : server().access().ask(ServerGroup::positions);
        return all.stream().map(Convert::toGame).toList();
    }

    /** The block at a position, or air. */
    public BlockState get(BlockPos position) {
        if (entity.level().isClientSide()) {
            Integer state = ClientSide.get().stateAt(entity.getId(), Convert.toCore(position));
            return state == null ? Blocks.AIR.defaultBlockState() : stateById(state);
        }
        Block block = find(position);
        return block == null ? Blocks.AIR.defaultBlockState() : stateById(block.state());
    }

    /** A copy of the block entity's data at a position, if there is any. */
    public @Nullable CompoundTag getData(BlockPos position) {
        Block block = find(position);
        return block == null ? null : BlockData.decode(block.data());
    }

    /** Puts a block at a position. Air removes the one there, and another state of the same block keeps its data. */
    public void set(BlockPos position, BlockState state) {
        set(position, state, null);
    }

    /** Puts a block with its block entity's data, such as a chest's items. Null acts as the shorter overload does. */
    public void set(BlockPos position, BlockState state, @Nullable CompoundTag data) {
        server().access().setBlock(Convert.toCore(position), () -> BlockData.block(server().level(), state, data));
    }

    /** Removes the block at a position, and returns whether there was one. */
    public boolean remove(BlockPos position) {
        return server().access().removeBlock(Convert.toCore(position));
    }

    /**
     * Whether the group's lock and the claims where it is let someone harm the block at a position, as by a blast or a
     * collision. Edits do not ask this by themselves. Claim mods hear a break event, so ask only when you mean to edit.
     *
     * @param culprit a player, who may be offline, or null for nobody
     * @return false also if there is no block
     */
    public boolean mayDamage(BlockPos position, @Nullable UUID culprit) {
        return server().access().mayDamage(Convert.toCore(position), culprit);
    }

    private EntityAdapter server() {
        return EntityAdapter.of(entity);
    }

    private @Nullable Block find(BlockPos position) {
        return server().access().<@Nullable Block>ask(group -> group.block(Convert.toCore(position)));
    }
}
