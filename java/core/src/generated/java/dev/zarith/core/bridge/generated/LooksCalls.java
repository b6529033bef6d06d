// Generated from native/bridge/src/ops. To refresh it: ./dev bindings
package dev.zarith.core.bridge.generated;

import dev.zarith.core.bridge.call.Callee;
import dev.zarith.core.bridge.call.Request;
import dev.zarith.core.bytes.ByteReader;
import dev.zarith.core.math.Pos;
import java.util.List;

/// Calls the operations of `zarith_bridge::ops::server::looks`.
@SuppressWarnings("ArrayRecordComponent")
public class LooksCalls {
    private final Callee callee;

    public LooksCalls(Callee callee) {
        this.callee = callee;
    }

    /// A tick's share of the blocks that need a new update tag.
    public final List<StaleLook> takeStaleLooks() {
        callee.request();
        ByteReader in = callee.call(0x27684330, false, null);
        return in.list(in_ -> StaleLook.read(in_));
    }

    /// Says what clients may know of these blocks' data.
    public final void setUpdateTags(List<UpdateTag> tags) {
        Request out = callee.request();
        out.varint(tags.size());
        for (var tags_ : tags) {
            tags_.write(out);
        }
        callee.call(0x401f8f5f, false, null);
    }

    /// Opens or shuts a block's lid, for all who see it now or later.
    public final void setLid(int group, Pos position, boolean isOpen) {
        Request out = callee.request();
        out.i32(group);
        position.write(out);
        out.bool(isOpen);
        callee.call(0xf2c4b770, false, null);
    }

    /// Tells a group's trackers of something that a block does once.
    public final void sendBlockEvent(int group, Pos position, int action, int parameter) {
        Request out = callee.request();
        out.i32(group);
        position.write(out);
        out.u8(action);
        out.u8(parameter);
        callee.call(0x5f79db2c, false, null);
    }

    /// Opens a player's editor on a sign with this update tag. Gives false if another player is at it.
    public final boolean editSign(int player, SignSide side, byte[] tag) {
        Request out = callee.request();
        out.i32(player);
        side.write(out);
        out.blob(tag);
        ByteReader in = callee.call(0xa1ea505b, false, null);
        return in.bool();
    }

    /// One side of a sign.
    public record SignSide(int group, Pos position, boolean isFront) {

        public void write(Request out) {
            out.i32(group);
            position.write(out);
            out.bool(isFront);
        }

        public static SignSide read(ByteReader in) {
            return new SignSide(in.i32(), Pos.read(in), in.bool());
        }
    }

    /// A block, with its block entity's saved data.
    public record StaleLook(int group, Pos position, int state, byte[] data) {

        public static StaleLook read(ByteReader in) {
            return new StaleLook(in.i32(), Pos.read(in), in.i32(), in.blob());
        }
    }

    /// Empty if clients are to know nothing.
    public record UpdateTag(int group, Pos position, byte[] tag) {

        public void write(Request out) {
            out.i32(group);
            position.write(out);
            out.blob(tag);
        }
    }
}
