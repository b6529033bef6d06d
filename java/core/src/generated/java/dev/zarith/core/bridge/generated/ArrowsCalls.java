// Generated from native/bridge/src/ops. To refresh it: ./dev bindings
package dev.zarith.core.bridge.generated;

import dev.zarith.core.bridge.call.Callee;
import dev.zarith.core.bridge.call.Request;
import dev.zarith.core.bytes.ByteReader;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;
import org.jspecify.annotations.Nullable;

/// Calls the operations of `zarith_bridge::ops::server::arrows`.
@SuppressWarnings("ArrayRecordComponent")
public class ArrowsCalls {
    private final Callee callee;

    public ArrowsCalls(Callee callee) {
        this.callee = callee;
    }

    /// What one tick of a flight meets first. `is_first` if it began after the groups last moved.
    public final @Nullable Strike strike(Vec3 from, Vec3 to, boolean isFirst) {
        Request out = callee.request();
        from.write(out);
        to.write(out);
        out.bool(isFirst);
        ByteReader in = callee.call(0x15bc4cdc, false, null);
        return in.bool() ? Strike.read(in) : null;
    }

    /// Gives where the arrow then is, unless the block is no longer there.
    public final @Nullable ArrowPose pin(int arrow, Pin pin, Pos block) {
        Request out = callee.request();
        out.i32(arrow);
        pin.write(out);
        block.write(out);
        ByteReader in = callee.call(0xcf2e18e9, false, null);
        return in.bool() ? ArrowPose.read(in) : null;
    }

    /// Lets go of an arrow.
    public final void unpin(int arrow) {
        Request out = callee.request();
        out.i32(arrow);
        callee.call(0x3b7dad96, false, null);
    }

    /// Whether a resting group is above a cell of the world.
    public final boolean isSheltered(Pos cell) {
        Request out = callee.request();
        cell.write(out);
        ByteReader in = callee.call(0xca804c95, false, null);
        return in.bool();
    }

    /// What has become of a pinned arrow. A motion is that of its spot, in blocks per tick.
    public sealed interface ArrowEvent {
        int arrow();

        static ArrowEvent read(ByteReader in) {
            return switch (in.u8()) {
                case ArrowEvent.Moved.TAG -> ArrowEvent.Moved.read(in);
                case ArrowEvent.Freed.TAG -> ArrowEvent.Freed.read(in);
                case ArrowEvent.Stranded.TAG -> ArrowEvent.Stranded.read(in);
                default -> throw new IllegalArgumentException("no such ArrowEvent");
            };
        }

        /// The group is another than before if the arrow's block has split off.
        public record Moved(int arrow, int group, ArrowPose pose) implements ArrowEvent {
            public static final int TAG = 0;

            public static Moved read(ByteReader in) {
                return new Moved(in.i32(), in.i32(), ArrowPose.read(in));
            }
        }

        /// Its block has gone, and so has its pin.
        public record Freed(int arrow, Vec3 motion) implements ArrowEvent {
            public static final int TAG = 1;

            public static Freed read(ByteReader in) {
                return new Freed(in.i32(), Vec3.read(in));
            }
        }

        /// Its whole group has gone, and may only have been unloaded.
        public record Stranded(int arrow, Vec3 motion) implements ArrowEvent {
            public static final int TAG = 2;

            public static Stranded read(ByteReader in) {
                return new Stranded(in.i32(), Vec3.read(in));
            }
        }
    }

    /// An arrow in the world. The angles are in degrees, as the game counts them for projectiles.
    public record ArrowPose(Vec3 point, float yaw, float pitch) {

        public static ArrowPose read(ByteReader in) {
            return new ArrowPose(Vec3.read(in), in.f32(), in.f32());
        }
    }

    /// How an arrow sits in a group's grid.
    public record Pin(int group, Vec3 point, Vec3 heading) {

        public void write(Request out) {
            out.i32(group);
            point.writeFloats(out);
            heading.writeFloats(out);
        }

        public static Pin read(ByteReader in) {
            return new Pin(in.i32(), Vec3.readFloats(in), Vec3.readFloats(in));
        }
    }

    /// Where a projectile meets a block of a group. The point and the side are in the world, the face in the grid.
    public record Strike(Pin pin, Pos block, Vec3 point, Side side, Side face) {

        public static Strike read(ByteReader in) {
            return new Strike(Pin.read(in), Pos.read(in), Vec3.read(in), Side.read(in), Side.read(in));
        }
    }
}
