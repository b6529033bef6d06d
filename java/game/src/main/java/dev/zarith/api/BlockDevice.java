package dev.zarith.api;

import dev.zarith.game.mods.RegisteredBlocks;
import java.util.Objects;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.phys.Vec3;

/**
 * What one kind of block does on any group, also on one that a player has launched.
 *
 * {@snippet :
 * BlockDevice.register(Blocks.DROPPER, new Thruster());
 * }
 *
 * <p>Each tick, just before physics, a device is told how its blocks differ from the tick before, and then asked for
 * their forces. Each {@link #onArrive} is followed by one {@link #onLeave}. A method may edit or end any group, and
 * hears of that in the next tick. One that throws is logged, and harms nothing else.
 *
 * <p><b>Side and thread:</b> devices are called on the server thread.
 */
public interface BlockDevice {
    /** Adds a device for all states of a block, until the game ends. Call it while mods start, from any thread. */
    static void register(Block block, BlockDevice device) {
        RegisteredBlocks.ALL.add(Objects.requireNonNull(block, "block"), Objects.requireNonNull(device, "device"));
    }

    /** The block has been placed, or its group has been launched, spawned, loaded or split off. */
    default void onArrive(GroupBlock block) {}

    /** The block has another state. A change of its block entity's data does not count. */
    default void onChange(GroupBlock block, BlockState before) {}

    /**
     * The block is gone or has left with a piece, or its group has been docked, unloaded or removed, or the server
     * stops. The group may no longer be {@linkplain BlockGroupEntity#isActive active}.
     */
    default void onLeave(GroupBlock block) {}

    /**
     * Asked in each tick in which physics is not paused. The force acts at the middle of the block, if its group is
     * {@linkplain GroupBody#isSimulated simulated}. Zero lets the group sleep. One that is not finite is logged, and
     * counts as zero.
     *
     * @return newtons along the axes of the <em>grid</em>, which the block's state goes by too
     */
    default Vec3 force(GroupBlock block) {
        return Vec3.ZERO;
    }
}
