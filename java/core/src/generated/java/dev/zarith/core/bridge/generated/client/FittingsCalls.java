// Generated from native/bridge/src/ops. To refresh it: ./dev bindings
package dev.zarith.core.bridge.generated.client;

import dev.zarith.core.bridge.call.Callee;
import dev.zarith.core.bridge.call.Request;
import dev.zarith.core.bytes.ByteReader;
import dev.zarith.core.math.Pos;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// Calls the operations of `zarith_bridge::ops::client::fittings`.
@SuppressWarnings("ArrayRecordComponent")
public class FittingsCalls {
    private final Callee callee;

    public FittingsCalls(Callee callee) {
        this.callee = callee;
    }

    /// What the block at a grid position shows, if anything.
    public final @Nullable Look look(int group, Pos position) {
        Request out = callee.request();
        out.i32(group);
        position.write(out);
        ByteReader in = callee.call(0x2994ce5d, false, null);
        return in.bool() ? Look.read(in) : null;
    }

    /// All since the last call, oldest first.
    public final List<LookNews> takeLookNews() {
        callee.request();
        ByteReader in = callee.call(0xed1b7c7e, false, null);
        return in.list(in_ -> LookNews.read(in_));
    }

    /// Sends what the player has typed in the editor of a sign. Gives false unless it is four lines that fit.
    public final boolean writeSign(Pos position, List<String> lines) {
        Request out = callee.request();
        position.write(out);
        out.varint(lines.size());
        for (var lines_ : lines) {
            out.string(lines_);
        }
        ByteReader in = callee.call(0x45ad664a, false, null);
        return in.bool();
    }

    /// The state of the block at a grid position.
    public final @Nullable Integer stateAt(int group, Pos position) {
        Request out = callee.request();
        out.i32(group);
        position.write(out);
        ByteReader in = callee.call(0x80758f2d, false, null);
        return in.bool() ? in.i32() : null;
    }

    /// The state of the block that a passenger's seat is in.
    public final @Nullable Integer stateAtSeat(int group, int entity) {
        Request out = callee.request();
        out.i32(group);
        out.i32(entity);
        ByteReader in = callee.call(0x2539a274, false, null);
        return in.bool() ? in.i32() : null;
    }

    /// Whether a block's lid is open, and its update tag, which may be empty.
    public record Look(boolean isOpen, byte[] tag) {

        public static Look read(ByteReader in) {
            return new Look(in.bool(), in.blob());
        }
    }

    /// Something that whoever draws block entities must catch up with.
    public sealed interface LookNews {

        static LookNews read(ByteReader in) {
            return switch (in.u8()) {
                case LookNews.All.TAG -> LookNews.All.read(in);
                case LookNews.Changed.TAG -> LookNews.Changed.read(in);
                case LookNews.Event.TAG -> LookNews.Event.read(in);
                case LookNews.EditSign.TAG -> LookNews.EditSign.read(in);
                default -> throw new IllegalArgumentException("no such LookNews");
            };
        }

        /// Any look may have changed.
        public record All() implements LookNews {
            public static final int TAG = 0;

            public static All read(ByteReader in) {
                return new All();
            }
        }

        /// One block's has.
        public record Changed(int group, Pos position) implements LookNews {
            public static final int TAG = 1;

            public static Changed read(ByteReader in) {
                return new Changed(in.i32(), Pos.read(in));
            }
        }

        /// A block does something once, as a bell swings.
        public record Event(int group, Pos position, int action, int parameter) implements LookNews {
            public static final int TAG = 2;

            public static Event read(ByteReader in) {
                return new Event(in.i32(), Pos.read(in), in.u8(), in.u8());
            }
        }

        /// The player may write on a side of this sign.
        public record EditSign(int group, Pos position, int state, boolean isFront, byte[] tag) implements LookNews {
            public static final int TAG = 3;

            public static EditSign read(ByteReader in) {
                return new EditSign(in.i32(), Pos.read(in), in.i32(), in.bool(), in.blob());
            }
        }
    }
}
