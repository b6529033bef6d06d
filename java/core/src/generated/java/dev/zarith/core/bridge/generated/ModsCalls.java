// Generated from native/bridge/src/ops. To refresh it: ./dev bindings
package dev.zarith.core.bridge.generated;

import dev.zarith.core.bridge.call.Callee;
import dev.zarith.core.bridge.call.Request;
import dev.zarith.core.bytes.ByteReader;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// Calls the operations of `zarith_bridge::ops::server::mods`.
@SuppressWarnings("ArrayRecordComponent")
public class ModsCalls {
    private final Callee callee;

    public ModsCalls(Callee callee) {
        this.callee = callee;
    }

    /// A named value of a block, or with none of the group.
    public final byte @Nullable [] modValue(int group, @Nullable Pos block, String name) {
        Request out = callee.request();
        out.i32(group);
        out.bool(block != null);
        if (block != null) {
            block.write(out);
        }
        out.string(name);
        ByteReader in = callee.call(0x891f2bb7, true, null);
        return in.bool() ? in.blob() : null;
    }

    /// Sets such a value, or removes it. Gives whether that is a change.
    public final boolean setModValue(int group, @Nullable Pos block, String name, byte @Nullable [] value) {
        Request out = callee.request();
        out.i32(group);
        out.bool(block != null);
        if (block != null) {
            block.write(out);
        }
        out.string(name);
        out.bool(value != null);
        if (value != null) {
            out.blob(value);
        }
        ByteReader in = callee.call(0xed88580a, true, null);
        return in.bool();
    }

    /// The blocks that have one of the states.
    public final List<Located> blocksOf(int group, int[] states) {
        Request out = callee.request();
        out.i32(group);
        out.varint(states.length);
        for (var states_ : states) {
            out.state(states_);
        }
        ByteReader in = callee.call(0x14ef8e69, true, null);
        return in.list(in_ -> Located.read(in_));
    }

    /// Applies forces during the coming tick, unless the group is driven.
    public final void pushBlocks(int group, List<Push> pushes) {
        Request out = callee.request();
        out.i32(group);
        out.varint(pushes.size());
        for (var pushes_ : pushes) {
            pushes_.write(out);
        }
        callee.call(0x7624281c, false, null);
    }

    /// Whether a point of the world is under the water of a room, if it is in one: of this group, or else of
    /// another.
    public final @Nullable Boolean isFlooded(int group, Vec3 point) {
        Request out = callee.request();
        out.i32(group);
        point.write(out);
        ByteReader in = callee.call(0xad4b365c, false, null);
        return in.bool() ? in.bool() : null;
    }

    /// A block, by its position in the grid.
    public record Located(Pos position, int state) {

        public static Located read(ByteReader in) {
            return new Located(Pos.read(in), in.i32());
        }
    }

    /// Newtons along the grid's axes, at the middle of a cell.
    public record Push(Pos position, Vec3 force) {

        public void write(Request out) {
            position.write(out);
            force.write(out);
        }
    }
}
