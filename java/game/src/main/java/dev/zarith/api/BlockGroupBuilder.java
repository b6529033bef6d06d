package dev.zarith.api;

import dev.zarith.core.constants.GroupFlags;
import dev.zarith.core.math.Pos;
import dev.zarith.core.server.assembly.Blueprint;
import dev.zarith.game.Convert;
import dev.zarith.game.server.BlockData;
import dev.zarith.game.server.EntityAdapter;
import net.minecraft.core.BlockPos;
import net.minecraft.nbt.CompoundTag;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.phys.Vec3;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.jspecify.annotations.Nullable;

/**
 * Collects blocks, and spawns groups of them, any number of times. Positions are in the group's grid.
 *
 * {@snippet :
 * new BlockGroupBuilder()
 *         .fill(BlockPos.ZERO, new BlockPos(2, 0, 2), Blocks.IRON_BLOCK.defaultBlockState())
 *         .spawn(new Lift(type, level), origin);
 * }
 *
 * <p><b>Side and thread:</b> any one thread may fill it. Spawning is for the server thread.
 */
public final class BlockGroupBuilder {
    private final Blueprint<Entry> blocks = new Blueprint<>();
    private final Quaterniond rotation = new Quaterniond();
    private boolean solid = true;
    private boolean softBlocksSolid;
    private boolean simulated;
    private @Nullable VehicleBuilder vehicle;

    /** Starts with no blocks, unturned, solid and driven by code. */
    public BlockGroupBuilder() {}

    /** Puts a block at a position, in place of any other. Air empties the position. */
    public BlockGroupBuilder block(BlockPos position, BlockState state) {
        return block(position, state, null);
    }

    /** Puts a block with its block entity's data, such as a chest's items. The data is copied. */
    public BlockGroupBuilder block(BlockPos position, BlockState state, @Nullable CompoundTag data) {
        Pos at = Convert.toCore(position);
        blocks.fill(at, at, Entry.of(state, data));
        return this;
    }

    /** Fills the box between two opposite corners, both included. Air empties it. */
    public BlockGroupBuilder fill(BlockPos from, BlockPos to, BlockState state) {
        blocks.fill(Convert.toCore(from), Convert.toCore(to), Entry.of(state, null));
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

    /** Gives the group a seat and wheels, as {@code parts} has them at the spawn. A vehicle is always simulated. */
    public BlockGroupBuilder vehicle(VehicleBuilder parts) {
        vehicle = parts;
        return this;
    }

    /** Spawns a group of {@linkplain BlockGroupEntity#defaultType Zarith's own type}, as the other overload does. */
    public BlockGroupEntity spawn(ServerLevel level, Vec3 origin) {
        return spawn(new BlockGroupEntity(BlockGroupEntity.defaultType(), level), origin);
    }

    /**
     * Gives the blocks to a newly made entity, and adds it to its level. If this throws, nothing is added, and another
     * try needs another entity.
     *
     * @param origin the world position of the grid's corner (0, 0, 0)
     * @return {@code entity}, which is already removed if a mod has vetoed it
     * @throws IllegalArgumentException if there is no block, a limit is passed, or the vehicle does not fit
     * @throws IllegalStateException if the entity has blocks or is in its level already, the group's middle is in a
     *     chunk that is not loaded, it is too wide to be {@linkplain GroupBody#setSimulated simulated}, or groups are
     *     not {@linkplain BlockGroupEntity#isSupported supported}
     */
    public <T extends BlockGroupEntity> T spawn(T entity, Vec3 origin) {
        EntityAdapter server = EntityAdapter.of(entity);
        int flags = (solid ? GroupFlags.SOLID : 0)
                | (softBlocksSolid ? GroupFlags.SOFT_BLOCKS_SOLID : 0)
                | (entity.cullsInnerSoft() ? GroupFlags.CULLS_INNER_SOFT : 0);
        Blueprint.Start start = new Blueprint.Start(
                Convert.toCore(origin, rotation), flags, simulated, vehicle == null ? null : vehicle.plan());
        server.access()
                .change(group -> blocks.spawn(
                        group, entry -> BlockData.block(server.level(), entry.state(), entry.data()), start));
        return entity;
    }

    private record Entry(BlockState state, @Nullable CompoundTag data) {
        static @Nullable Entry of(BlockState state, @Nullable CompoundTag data) {
            return state.isAir() ? null : new Entry(state, data == null ? null : data.copy());
        }
    }
}
