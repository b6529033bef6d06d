// Generated from native/bridge/src/ops. To refresh it: ./dev bindings
package dev.zarith.core.bridge.generated.client;

import dev.zarith.core.bridge.call.Callee;
import dev.zarith.core.bridge.call.Request;
import dev.zarith.core.bytes.ByteReader;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// Calls the operations of `zarith_bridge::ops::client`.
@SuppressWarnings("ArrayRecordComponent")
public class ClientCalls {
    private final Callee callee;
    private final AmbienceCalls ambience;
    private final DrawingCalls drawing;
    private final DrivingCalls driving;
    private final FittingsCalls fittings;
    private final SceneryCalls scenery;
    private final ShaderCalls shader;
    private final WalkingCalls walking;

    public ClientCalls(Callee callee) {
        this.callee = callee;
        ambience = new AmbienceCalls(callee);
        drawing = new DrawingCalls(callee);
        driving = new DrivingCalls(callee);
        fittings = new FittingsCalls(callee);
        scenery = new SceneryCalls(callee);
        shader = new ShaderCalls(callee);
        walking = new WalkingCalls(callee);
    }

    public final AmbienceCalls ambience() {
        return ambience;
    }

    public final DrawingCalls drawing() {
        return drawing;
    }

    public final DrivingCalls driving() {
        return driving;
    }

    public final FittingsCalls fittings() {
        return fittings;
    }

    public final SceneryCalls scenery() {
        return scenery;
    }

    public final ShaderCalls shader() {
        return shader;
    }

    public final WalkingCalls walking() {
        return walking;
    }

    /// Acts on one payload from the server.
    public final void receive(byte[] payload) {
        Request out = callee.request();
        out.blob(payload);
        callee.call(0xa9bf0e40, false, null);
    }

    /// All payloads that wait to go to the server.
    public final List<byte[]> drainOutgoing() {
        callee.request();
        ByteReader in = callee.call(0xb3eb9df6, false, null);
        return in.list(in_ -> in_.blob());
    }

    /// The state of a live block.
    public final @Nullable Integer stateOf(int group, int cell) {
        Request out = callee.request();
        out.i32(group);
        out.i32(cell);
        ByteReader in = callee.call(0xb5f2e45c, false, null);
        return in.bool() ? in.i32() : null;
    }

    /// The state of the block at a grid position.
    public final @Nullable Integer stateAt(int group, Pos position) {
        Request out = callee.request();
        out.i32(group);
        position.write(out);
        ByteReader in = callee.call(0xda16428f, false, null);
        return in.bool() ? in.i32() : null;
    }

    /// Where a group's blocks are in its grid.
    public final List<Pos> positions(int group) {
        Request out = callee.request();
        out.i32(group);
        ByteReader in = callee.call(0x36e93de2, false, null);
        return in.list(in_ -> Pos.read(in_));
    }

    /// Removes a block at once and asks the server to. Gives whether there was such a block.
    public final boolean breakBlock(int group, int cell) {
        Request out = callee.request();
        out.i32(group);
        out.i32(cell);
        ByteReader in = callee.call(0x3322154c, false, null);
        return in.bool();
    }

    /// Asks the server to use a block, or the held item on a side of it. Gives whether there is such a block.
    public final boolean useBlock(int group, int cell, Side side, boolean offHand) {
        Request out = callee.request();
        out.i32(group);
        out.i32(cell);
        out.u8(side.index());
        out.bool(offHand);
        ByteReader in = callee.call(0x3636a7ab, false, null);
        return in.bool();
    }

    /// The same for putting the held block against it. The side and the point are in the grid's frame.
    public final boolean placeBlock(int group, int cell, Side side, Vec3 point, boolean offHand) {
        Request out = callee.request();
        out.i32(group);
        out.i32(cell);
        out.u8(side.index());
        point.writeFloats(out);
        out.bool(offHand);
        ByteReader in = callee.call(0x49163cb8, false, null);
        return in.bool();
    }

    /// Asks the server to put out the fire at a grid position. Gives whether there is one.
    public final boolean putOut(int group, Pos spot) {
        Request out = callee.request();
        out.i32(group);
        spot.write(out);
        ByteReader in = callee.call(0x9f74842a, false, null);
        return in.bool();
    }

    /// Whether the player is in drag mode, where using a block picks its group up.
    public final boolean isInDragMode() {
        callee.request();
        ByteReader in = callee.call(0xd87f28f5, false, null);
        return in.bool();
    }

    /// Asks the server to throw the group that the player holds, or to drop it. Gives whether there is one.
    public final boolean release(boolean thrown) {
        Request out = callee.request();
        out.bool(thrown);
        ByteReader in = callee.call(0x8721a0c4, false, null);
        return in.bool();
    }

    /// Where a passenger's seat is drawn at the end of this tick, once the server has said where it is.
    public final @Nullable Vec3 seat(int group, int entity) {
        Request out = callee.request();
        out.i32(group);
        out.i32(entity);
        ByteReader in = callee.call(0xa56abbc4, false, null);
        return in.bool() ? Vec3.read(in) : null;
    }
}
