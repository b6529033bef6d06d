package dev.zarith.core.bridge;

import dev.zarith.core.bytes.ByteReader;
import dev.zarith.core.bytes.ByteWriter;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The part of a {@link NativeServer} that stops projectiles and rain. */
public final class NativeArrows {
    private static final int MOVED = 0;
    private static final int STRANDED = 2;

    private final NativeObject server;

    NativeArrows(NativeObject server) {
        this.server = server;
    }

    /** What one tick of a flight meets first. {@code isFirst} if it began after the groups last moved. */
    public @Nullable Strike strike(Vec3 from, Vec3 to, boolean isFirst) {
        to.write(from.write(server.request())).bool(isFirst);
        return server.call(ArrowOp.STRIKE)
                .optional(in -> new Strike(in.i32(), Socket.read(in), Vec3.read(in), Side.read(in)));
    }

    /** Returns where the arrow then is, or null if the socket's block is no longer there. */
    public @Nullable ArrowPose pin(int arrow, int group, Socket socket) {
        socket.write(server.request().i32(arrow).i32(group));
        return server.call(ArrowOp.PIN).optional(ArrowPose::read);
    }

    public void unpin(int arrow) {
        server.request().i32(arrow);
        server.call(ArrowOp.UNPIN);
    }

    /** What has become of pinned arrows. Call it once after each of the server's ticks. */
    public List<Event> follow() {
        return server.ask(ArrowOp.FOLLOW).list(in -> {
            int kind = in.u8();
            return kind == MOVED
                    ? new Moved(in.i32(), in.i32(), ArrowPose.read(in))
                    : new Loose(in.i32(), Vec3.read(in), kind == STRANDED);
        });
    }

    /** Whether a resting group is above a cell of the world. */
    public boolean isSheltered(Pos cell) {
        cell.write(server.request());
        return server.call(ArrowOp.IS_SHELTERED).bool();
    }

    /** How an arrow sits in a grid. Saves hold these bytes. */
    public record Socket(Vec3 point, Vec3 heading, Pos block) {
        public static Socket read(ByteReader in) {
            return new Socket(Vec3.readFloats(in), Vec3.readFloats(in), Pos.read(in));
        }

        public void write(ByteWriter out) {
            block.write(heading.writeFloats(point.writeFloats(out)));
        }
    }

    /** Where a projectile meets a group. The point and the side are in the world's frame. */
    public record Strike(int group, Socket socket, Vec3 point, Side side) {}

    public sealed interface Event {
        int arrow();
    }

    /** The group is another than before if the arrow's block has split off. */
    public record Moved(int arrow, int group, ArrowPose pose) implements Event {}

    /** The pin is gone, with its block or with its whole group. {@code motion} is the spot's, in blocks per tick. */
    public record Loose(int arrow, Vec3 motion, boolean isGroupGone) implements Event {}
}
