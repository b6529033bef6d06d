// Generated from native/bridge/src/ops. To refresh it: ./dev bindings
package dev.zarith.core.bridge.generated;

import dev.zarith.core.bridge.call.Callee;
import dev.zarith.core.bridge.call.Request;
import dev.zarith.core.bytes.ByteReader;
import dev.zarith.core.math.Pos;
import org.jspecify.annotations.Nullable;

/// Calls the operations of `zarith_bridge::ops::server::floating`.
@SuppressWarnings("ArrayRecordComponent")
public class FloatingCalls {
    private final Callee callee;

    public FloatingCalls(Callee callee) {
        this.callee = callee;
    }

    /// Has a group float level at a height of its grid or, failing that, with the helm's deck dry. Gives false
    /// for what is too heavy to be a boat.
    public final boolean trim(int group, Pos helm, @Nullable Double waterline) {
        Request out = callee.request();
        out.i32(group);
        helm.write(out);
        out.bool(waterline != null);
        if (waterline != null) {
            out.f64(waterline);
        }
        ByteReader in = callee.call(0x3d4a6c4a, false, null);
        return in.bool();
    }

    /// Whether a group has been trimmed.
    public final boolean isTrimmed(int group) {
        Request out = callee.request();
        out.i32(group);
        ByteReader in = callee.call(0x593074e9, false, null);
        return in.bool();
    }
}
