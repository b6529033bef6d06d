package dev.zarith.api;

import dev.zarith.core.bridge.frame.Hit;
import dev.zarith.core.client.Session;
import dev.zarith.core.math.Pos;
import dev.zarith.game.Convert;
import dev.zarith.game.client.ClientRuntime;
import net.minecraft.client.Minecraft;
import net.minecraft.core.BlockPos;
import net.minecraft.core.Direction;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.phys.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * What the player aims at.
 *
 * <p><b>Side and thread:</b> client only, on the render thread.
 */
public final class ZarithClient {
    private ZarithClient() {}

    /**
     * The block of a group that is under the crosshair, within reach and nearer than anything else. While there is one,
     * {@code Minecraft.hitResult} is a hit on the group's entity.
     */
    public static @Nullable Target target() {
        if (!Minecraft.getInstance().isSameThread()) {
            throw new IllegalStateException(
                    "the target can be read only on the render thread; hand the work to Minecraft.execute");
        }
        Session session = ClientRuntime.session();
        Hit hit = session == null ? null : session.aim().target();
        BlockGroupEntity group = hit == null ? null : ClientRuntime.entity(hit.group());
        return hit == null || group == null ? null : new Target(group, hit);
    }

    /**
     * A block that the player aims at. It never changes, so it may be kept.
     *
     * <p><b>Side and thread:</b> client only. Any thread may read it, but its group belongs to the render thread.
     */
    public static final class Target {
        private final BlockGroupEntity group;
        private final int cell;
        private final BlockPos position;
        private final BlockState state;
        private final Direction side;
        private final Vec3 point;
        private final @Nullable BlockPos fire;

        private Target(BlockGroupEntity group, Hit hit) {
            this.group = group;
            cell = hit.cell();
            position = Convert.toGame(hit.position());
            state = Block.stateById(hit.state());
            side = Convert.toGame(hit.side());
            point = Convert.toGame(hit.point());
            Pos spot = hit.fire();
            fire = spot == null ? null : Convert.toGame(spot);
        }

        /** The block's group. */
        public BlockGroupEntity group() {
            return group;
        }

        /** The block's number in its group, the same on both sides for as long as the group stays loaded. */
        public int cell() {
            return cell;
        }

        /** The block's position in the grid. */
        public BlockPos position() {
            return position;
        }

        /** What the block is. */
        public BlockState state() {
            return state;
        }

        /** The side that is aimed at, in the grid's frame. */
        public Direction side() {
            return side;
        }

        /** The grid position of the fire that is aimed at, if any. The block is then one that holds that fire. */
        public @Nullable BlockPos fire() {
            return fire;
        }

        /** The point that is aimed at, in the world. */
        public Vec3 point() {
            return point;
        }
    }
}
