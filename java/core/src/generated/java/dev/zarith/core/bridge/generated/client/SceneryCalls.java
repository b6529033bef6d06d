// Generated from native/bridge/src/ops. To refresh it: ./dev bindings
package dev.zarith.core.bridge.generated.client;

import dev.zarith.core.bridge.call.Answer;
import dev.zarith.core.bridge.call.Callee;
import dev.zarith.core.bridge.call.Request;
import dev.zarith.core.bridge.frame.ShadeTile;
import dev.zarith.core.bridge.generated.ArrowsCalls;
import dev.zarith.core.bridge.generated.RidingCalls;
import dev.zarith.core.bytes.ByteReader;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Rotation;
import dev.zarith.core.math.Vec3;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/// Calls the operations of `zarith_bridge::ops::client::scenery`.
@SuppressWarnings("ArrayRecordComponent")
public class SceneryCalls {
    private final Callee callee;

    public SceneryCalls(Callee callee) {
        this.callee = callee;
    }

    /// What burns, as of the last tick.
    public final List<Flames> flames() {
        callee.request();
        ByteReader in = callee.call(0x9c6085f5, false, null);
        return in.list(in_ -> Flames.read(in_));
    }

    /// The arrows as a frame draws them.
    public final DrawnArrows arrows(double partialTick) {
        Request out = callee.request();
        out.f64(partialTick);
        ByteReader in = callee.call(0x13c73727, false, null);
        return DrawnArrows.read(in);
    }

    /// The groups that ropes hang from.
    public final int[] ropedGroups() {
        callee.request();
        ByteReader in = callee.call(0xfad16359, false, null);
        return in.ints();
    }

    /// For each rope of a group as a frame draws it, the cell of the world where it starts, and rings of four
    /// corners along it, in the grid.
    public final ByteReader ropes(int group, double partialTick) {
        Request out = callee.request();
        out.i32(group);
        out.f64(partialTick);
        ByteReader in = callee.call(0xe53f1d82, false, null);
        return in;
    }

    /// The chunks whose cover has changed. Call it after each tick.
    public final Answer<List<Cover>, RidingCalls.Need> updateShade() {
        callee.request();
        ByteReader in = callee.call(0x84c8bbbf, false, null);
        return in.bool() ? new Answer.Lacks<>(RidingCalls.Need.read(in)) : new Answer.Given<>(in.list(in_ -> Cover.read(in_)));
    }

    /// A box of cells, both corners included.
    public record Cells(Pos min, Pos max) {

        public static Cells read(ByteReader in) {
            return new Cells(Pos.read(in), Pos.read(in));
        }
    }

    /// A chunk's cover, if it has any left, and the cells of it whose sky light has changed, if any has.
    public record Cover(int chunkX, int chunkZ, @Nullable ShadeTile tile, @Nullable Cells relit) {

        public static Cover read(ByteReader in) {
            return new Cover(in.i32(), in.i32(), in.bool() ? new ShadeTile(in) : null, in.bool() ? Cells.read(in) : null);
        }
    }

    /// Those that were freed since the last call, with their motion in blocks per tick, and those that are pinned.
    public record DrawnArrows(Map<Integer, Vec3> freed, Map<Integer, ArrowsCalls.ArrowPose> pinned) {

        public static DrawnArrows read(ByteReader in) {
            return new DrawnArrows(in.map(in_ -> in_.i32(), in_ -> Vec3.readFloats(in_)), in.map(in_ -> in_.i32(), in_ -> ArrowsCalls.ArrowPose.read(in_)));
        }
    }

    /// One fire block. `sides` has a bit for each side that it clings to before it is turned, and none on a floor.
    public record Flame(Pos spot, int sides) {

        public static Flame read(ByteReader in) {
            return new Flame(Pos.read(in), in.u8());
        }
    }

    /// The fire blocks of one group. `frame` turns each about its middle, to stand on the grid's most upright axis.
    public record Flames(int group, Rotation frame, List<Flame> all) {

        public static Flames read(ByteReader in) {
            return new Flames(in.i32(), Rotation.read(in), in.list(in_ -> Flame.read(in_)));
        }
    }
}
