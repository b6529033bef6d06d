// Generated from native/bridge/src/ops. To refresh it: ./dev bindings
package dev.zarith.core.bridge.generated;

import dev.zarith.core.bridge.call.Callee;
import dev.zarith.core.bridge.call.Request;
import dev.zarith.core.bytes.ByteReader;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// Calls the operations of `zarith_bridge::ops::server::edits`.
@SuppressWarnings("ArrayRecordComponent")
public class EditsCalls {
    private final Callee callee;

    public EditsCalls(Callee callee) {
        this.callee = callee;
    }

    /// What each of the boxes holds.
    public final List<Reading> read(List<CellBox> boxes) {
        Request out = callee.request();
        out.varint(boxes.size());
        for (var boxes_ : boxes) {
            boxes_.write(out);
        }
        ByteReader in = callee.call(0x657d2d27, true, null);
        return in.list(in_ -> Reading.read(in_));
    }

    /// Makes all the edits, in order, or none. Gives how many blocks came, went or changed.
    public final int apply(int group, List<Edit> edits) {
        Request out = callee.request();
        out.i32(group);
        out.varint(edits.size());
        for (var edits_ : edits) {
            edits_.write(out);
        }
        ByteReader in = callee.call(0x5b422119, true, null);
        return in.i32();
    }

    /// The same for each batch by itself. Gives for each whether it was made.
    public final List<Boolean> applyEach(List<Batch> batches) {
        Request out = callee.request();
        out.varint(batches.size());
        for (var batches_ : batches) {
            batches_.write(out);
        }
        ByteReader in = callee.call(0x1268187f, true, null);
        return in.list(in_ -> in_.bool());
    }

    /// Edits that are made together or not at all.
    public record Batch(int group, List<Edit> edits) {

        public void write(Request out) {
            out.i32(group);
            out.varint(edits.size());
            for (var edits_ : edits) {
                edits_.write(out);
            }
        }
    }

    /// Why a block goes.
    public sealed interface Cause {
        void write(Request out);

        /// It sets the pace for the player's next block.
        public record Mined(int player) implements Cause {
            public static final int TAG = 0;

            @Override public void write(Request out) {
                out.u8(TAG);
                out.i32(player);
            }
        }

        /// The last step of fire has offered it.
        public record Burned() implements Cause {
            public static final int TAG = 1;

            @Override public void write(Request out) {
                out.u8(TAG);
            }
        }

        /// Only this cause may find the cell empty.
        public record Other() implements Cause {
            public static final int TAG = 2;

            @Override public void write(Request out) {
                out.u8(TAG);
            }
        }
    }

    /// Cells of a group's grid, both corners included.
    public record CellBox(int group, Pos min, Pos max) {

        public void write(Request out) {
            out.i32(group);
            min.write(out);
            max.write(out);
        }
    }

    /// One step in changing a group's blocks.
    public sealed interface Edit {
        Pos position();
        void write(Request out);

        /// Puts a block in place of whatever is there, and all that it carried.
        public record Set(Pos position, int state, byte @Nullable [] data) implements Edit {
            public static final int TAG = 0;

            @Override public void write(Request out) {
                out.u8(TAG);
                position.write(out);
                out.state(state);
                out.bool(data != null);
                if (data != null) {
                    out.blob(data);
                }
            }
        }

        /// Changes a block's state, and keeps its data.
        public record SetState(Pos position, int state) implements Edit {
            public static final int TAG = 1;

            @Override public void write(Request out) {
                out.u8(TAG);
                position.write(out);
                out.state(state);
            }
        }

        /// Changes a block's data alone.
        public record SetData(Pos position, byte @Nullable [] data) implements Edit {
            public static final int TAG = 2;

            @Override public void write(Request out) {
                out.u8(TAG);
                position.write(out);
                out.bool(data != null);
                if (data != null) {
                    out.blob(data);
                }
            }
        }

        /// Takes a block away.
        public record Remove(Pos position, Cause cause) implements Edit {
            public static final int TAG = 3;

            @Override public void write(Request out) {
                out.u8(TAG);
                position.write(out);
                cause.write(out);
            }
        }
    }

    /// A block, with its block entity data, and the state that it really has if it shows a stand-in.
    public record Found(Pos position, int cell, int state, byte @Nullable [] data, @Nullable String unknownState) {

        public static Found read(ByteReader in) {
            return new Found(Pos.read(in), in.i32(), in.i32(), in.bool() ? in.blob() : null, in.bool() ? in.string() : null);
        }
    }

    /// Where the group is, and the blocks in a box, by ascending cell.
    public record Reading(Pose pose, List<Found> blocks) {

        public static Reading read(ByteReader in) {
            return new Reading(Pose.read(in), in.list(in_ -> Found.read(in_)));
        }
    }
}
