package dev.zarith.api;

import dev.zarith.core.block.BlockList;
import dev.zarith.core.bridge.NativeServer;
import dev.zarith.core.math.Pos;
import dev.zarith.game.Convert;
import dev.zarith.game.server.BlockData;
import dev.zarith.game.server.EntityAdapter;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import net.minecraft.core.BlockPos;
import net.minecraft.nbt.CompoundTag;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.phys.Vec3;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.jspecify.annotations.Nullable;

/**
 * Collects blocks, and spawns groups of them. It holds nothing that needs closing, and can spawn any number of times.
 * Any one thread may fill it; spawning is for the server thread.
 *
 * {@snippet :
 * BlockGroupEntity lift = new BlockGroupBuilder()
 *         .fill(new BlockPos(-1, 0, -1), new BlockPos(1, 0, 1), Blocks.IRON_BLOCK.defaultBlockState())
 *         .spawn(level, new Vec3(100, 64, 100));
 * }
 */
public final class BlockGroupBuilder {
    private final Map<Pos, BlockState> states = new LinkedHashMap<>();
    private final Map<Pos, CompoundTag> tags = new HashMap<>();
    private final Quaterniond rotation = new Quaterniond();
    private boolean solid = true;
    private boolean softBlocksSolid;
    private boolean simulated;

    /** Starts with no blocks, unturned, solid and driven by code. */
    public BlockGroupBuilder() {}

    /** Puts a block at a grid position, each coordinate from -4,096 to 4,095. Air empties the position. */
    public BlockGroupBuilder block(BlockPos position, BlockState state) {
        return block(position, state, null);
    }

    /** Puts a block with its block entity's data, such as a chest's items. The data is copied. */
    public BlockGroupBuilder block(BlockPos position, BlockState state, @Nullable CompoundTag data) {
        Pos at = Convert.toCore(position);
        states.compute(at, (_, _) -> state.isAir() ? null : state);
        tags.compute(at, (_, _) -> data == null ? null : data.copy());
        return this;
    }

    /** Fills the box between two opposite corners, both included. */
    public BlockGroupBuilder fill(BlockPos from, BlockPos to, BlockState state) {
        BlockPos.betweenClosed(from, to).forEach(position -> block(position, state));
        return this;
    }

    /** Turns the group about its origin, by a unit quaternion. */
    public BlockGroupBuilder rotation(Quaterniondc turn) {
        rotation.set(turn);
        return this;
    }

    /** Sets whether entities collide with the group. */
    public BlockGroupBuilder solid(boolean collides) {
        solid = collides;
        return this;
    }

    /** Sets whether entities collide with its soft blocks, such as leaves, too. By default they do not. */
    public BlockGroupBuilder softBlocksSolid(boolean collide) {
        softBlocksSolid = collide;
        return this;
    }

    /** Sets whether physics moves the group. By default it stays where code puts it. */
    public BlockGroupBuilder simulated(boolean byPhysics) {
        simulated = byPhysics;
        return this;
    }

    /** Spawns a group of {@linkplain BlockGroupEntity#defaultType Zarith's own type}, as the other overload does. */
    public BlockGroupEntity spawn(ServerLevel level, Vec3 origin) {
        return spawn(new BlockGroupEntity(BlockGroupEntity.defaultType(), level), origin);
    }

    /**
     * Gives the blocks to a newly made entity, and adds it to its level. Server thread only.
     *
     * @param origin the world position of the grid's corner (0, 0, 0), in a loaded chunk
     * @return {@code entity}, which is already removed if a mod has vetoed it
     * @throws RuntimeException if there is no block, a limit is passed, or the native library is missing; the message
     *     says which, and nothing is added
     */
    public <T extends BlockGroupEntity> T spawn(T entity, Vec3 origin) {
        EntityAdapter server = EntityAdapter.of(entity);
        ServerLevel level = server.level();
        BlockList blocks = new BlockList();
        Map<Pos, byte[]> data = new HashMap<>();
        states.forEach((at, state) -> {
            blocks.add(at.x(), at.y(), at.z(), Block.getId(state));
            data.compute(
                    at, (_, _) -> BlockData.block(level, state, tags.get(at)).data());
        });
        int flags = (solid ? NativeServer.SOLID : 0)
                | (softBlocksSolid ? NativeServer.SOFT_BLOCKS_SOLID : 0)
                | (entity.cullsInnerSoft() ? NativeServer.CULLS_INNER_SOFT : 0);
        server.group().build(blocks, data, Convert.toCore(origin, rotation), flags);
        entity.setSimulated(simulated);
        if (!level.addFreshEntity(entity)) {
            entity.discard();
        }
        return entity;
    }
}
