// Generated from native/bridge/src/ops. To refresh it: ./dev bindings
package dev.zarith.core.bridge.generated.client;

import dev.zarith.core.bridge.call.Callee;
import dev.zarith.core.bridge.call.Request;
import dev.zarith.core.bridge.generated.FloatingCalls;
import dev.zarith.core.bytes.ByteReader;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// Calls the operations of `zarith_bridge::ops::client::ambience`.
@SuppressWarnings("ArrayRecordComponent")
public class AmbienceCalls {
    private final Callee callee;

    public AmbienceCalls(Callee callee) {
        this.callee = callee;
    }

    /// How an entity stands in a room, if it is in one. One that `trails` has not moved with its group in this tick.
    public final FloatingCalls.@Nullable Bilge bilge(Vec3 feet, double eyeHeight, boolean trails) {
        Request out = callee.request();
        feet.write(out);
        out.f64(eyeHeight);
        out.bool(trails);
        ByteReader in = callee.call(0x86e4c77d, false, null);
        return in.bool() ? FloatingCalls.Bilge.read(in) : null;
    }

    /// The number of the fluid at a point: a group's own, or none in a dry room. Without an answer the world's counts.
    public final @Nullable Integer fluidAt(Vec3 point, double partialTick) {
        Request out = callee.request();
        point.write(out);
        out.f64(partialTick);
        ByteReader in = callee.call(0x10bbc10e, false, null);
        return in.bool() ? in.u8() : null;
    }

    /// How far a camera gets from the eye, if a block stops it.
    public final @Nullable Double cameraStop(Vec3 eye, Vec3 direction, double reach, double partialTick) {
        Request out = callee.request();
        eye.write(out);
        direction.write(out);
        out.f64(reach);
        out.f64(partialTick);
        ByteReader in = callee.call(0x24bec89d, false, null);
        return in.bool() ? in.f64() : null;
    }

    /// How the drawn groups light a point, if any does.
    public final @Nullable Lighting lighting(Vec3 point, double partialTick) {
        Request out = callee.request();
        point.write(out);
        out.f64(partialTick);
        ByteReader in = callee.call(0xc2e2fc11, false, null);
        return in.bool() ? Lighting.read(in) : null;
    }

    /// The drawn groups that have rooms.
    public final List<Hull> hulls() {
        callee.request();
        ByteReader in = callee.call(0x95858731, false, null);
        return in.list(in_ -> Hull.read(in_));
    }

    /// The corners of quads, in a group's grid, that hide a fluid's surface at a height of the world inside its rooms.
    public final ByteReader seaMask(int group, double partialTick, double surface) {
        Request out = callee.request();
        out.i32(group);
        out.f64(partialTick);
        out.f64(surface);
        ByteReader in = callee.call(0x4f7911a2, false, null);
        return in;
    }

    /// Tells the others how far the player has got with a block, 0 to 9, or that they have stopped.
    public final void reportCracks(int group, int cell, @Nullable Integer stage) {
        Request out = callee.request();
        out.i32(group);
        out.i32(cell);
        out.bool(stage != null);
        if (stage != null) {
            out.u8(stage);
        }
        callee.call(0x92159797, false, null);
    }

    /// The cracks that other players are making.
    public final List<DrawnCrack> cracks() {
        callee.request();
        ByteReader in = callee.call(0xe3b264ca, false, null);
        return in.list(in_ -> DrawnCrack.read(in_));
    }

    /// Cracks, 0 to 9, in the block at a grid position.
    public record DrawnCrack(int group, Pos position, int state, int stage) {

        public static DrawnCrack read(ByteReader in) {
            return new DrawnCrack(in.i32(), Pos.read(in), in.i32(), in.u8());
        }
    }

    /// A group with rooms, the box of the world that it takes up, and the surface of the water in them.
    public record Hull(int group, WorldBox bounds, List<Puddle> puddles) {

        public static Hull read(ByteReader in) {
            return new Hull(in.i32(), WorldBox.read(in), in.list(in_ -> Puddle.read(in_)));
        }
    }

    /// The least block light, the most that gets in from the world, and in or on a group what it takes from the sky light.
    public record Lighting(int lamps, int exposure, @Nullable Integer shade) {

        public static Lighting read(ByteReader in) {
            return new Lighting(in.u8(), in.u8(), in.bool() ? in.u8() : null);
        }
    }

    /// A square of water that is level in the grid, from its lowest corner, with the group's own light there.
    public record Puddle(Vec3 corner, float size, int lamps, int sky) {

        public static Puddle read(ByteReader in) {
            return new Puddle(Vec3.readFloats(in), in.f32(), in.u8(), in.u8());
        }
    }
}
