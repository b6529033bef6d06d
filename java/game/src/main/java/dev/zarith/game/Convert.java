package dev.zarith.game;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Rotation;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.WorldBox;
import dev.zarith.core.text.Message;
import java.nio.ByteBuffer;
import net.minecraft.core.BlockPos;
import net.minecraft.core.Direction;
import net.minecraft.network.chat.Component;
import net.minecraft.world.phys.AABB;
import net.minecraft.world.phys.Vec3;
import org.joml.Quaterniondc;

/** Between the game's value types and the core's. */
public final class Convert {
    private Convert() {}

    public static Pos toCore(BlockPos position) {
        return new Pos(position.getX(), position.getY(), position.getZ());
    }

    public static dev.zarith.core.math.Vec3 toCore(Vec3 vector) {
        return new dev.zarith.core.math.Vec3(vector.x, vector.y, vector.z);
    }

    public static WorldBox toCore(AABB box) {
        return new WorldBox(toCore(box.getMinPosition()), toCore(box.getMaxPosition()));
    }

    public static Pose toCore(Vec3 origin, Quaterniondc rotation) {
        return new Pose(toCore(origin), new Rotation(rotation.x(), rotation.y(), rotation.z(), rotation.w()));
    }

    public static BlockPos toGame(Pos position) {
        return new BlockPos(position.x(), position.y(), position.z());
    }

    public static Vec3 toGame(dev.zarith.core.math.Vec3 vector) {
        return new Vec3(vector.x(), vector.y(), vector.z());
    }

    public static Direction toGame(Side side) {
        return Direction.from3DDataValue(side.index());
    }

    public static AABB toGame(WorldBox box) {
        return new AABB(toGame(box.min()), toGame(box.max()));
    }

    public static Component toGame(Message message) {
        return Component.translatableWithFallback(
                message.key(), message.fallback(), message.arguments().toArray());
    }

    /** The bytes of an NBT byte array, as its codec gives them. */
    public static byte[] toBytes(ByteBuffer buffer) {
        byte[] bytes = new byte[buffer.remaining()];
        buffer.duplicate().get(bytes);
        return bytes;
    }

    public static BlockPos blockAt(dev.zarith.core.math.Vec3 point) {
        return toGame(Pos.containing(point));
    }
}
