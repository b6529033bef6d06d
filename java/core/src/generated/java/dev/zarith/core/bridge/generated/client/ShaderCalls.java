// Generated from native/bridge/src/ops. To refresh it: ./dev bindings
package dev.zarith.core.bridge.generated.client;

import dev.zarith.core.bridge.call.Callee;
import dev.zarith.core.bridge.call.Request;
import dev.zarith.core.bytes.ByteReader;

/// Calls the operations of `zarith_bridge::ops::client::shader`.
@SuppressWarnings("ArrayRecordComponent")
public class ShaderCalls {
    private final Callee callee;

    public ShaderCalls(Callee callee) {
        this.callee = callee;
    }

    /// Loads the light around a packed group for up to `micros`. Gives pages for the atlas, each with its x and
    /// y; sections to supply before calling again; the sampling; the group's table if it is new, and its
    /// uniforms; the epoch and the number of the templates. After a panic, call `forget_pages`.
    public final ByteReader light(int group, double partialTick, double eyeX, double eyeY, double eyeZ, int micros, boolean hasTable) {
        Request out = callee.request();
        out.i32(group);
        out.f64(partialTick);
        out.f64(eyeX);
        out.f64(eyeY);
        out.f64(eyeZ);
        out.i32(micros);
        out.bool(hasTable);
        ByteReader in = callee.call(0x8112d6ea, true, null);
        return in;
    }

    /// The packed templates from number `first` on.
    public final ByteReader templates(int first) {
        Request out = callee.request();
        out.i32(first);
        ByteReader in = callee.call(0x84b08f5c, true, null);
        return in;
    }

    /// The next part of a new order of a group's translucent quads, if one is due: how many quads all of it
    /// has at most, how many come before this part, whether it is the last, and six u32 indices a quad.
    public final ByteReader sort(int group, double partialTick, double eyeX, double eyeY, double eyeZ, boolean culls, boolean startsOver) {
        Request out = callee.request();
        out.i32(group);
        out.f64(partialTick);
        out.f64(eyeX);
        out.f64(eyeY);
        out.f64(eyeZ);
        out.bool(culls);
        out.bool(startsOver);
        ByteReader in = callee.call(0xe07d3d5e, true, null);
        return in;
    }

    /// Says that the atlas is gone. Every page and table will come again.
    public final void forgetPages() {
        callee.request();
        callee.call(0x7faee3af, false, null);
    }
}
