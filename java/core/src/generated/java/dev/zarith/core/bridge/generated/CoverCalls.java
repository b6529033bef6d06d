// Generated from native/bridge/src/ops. To refresh it: ./dev bindings
package dev.zarith.core.bridge.generated;

import dev.zarith.core.bridge.call.Callee;
import dev.zarith.core.bridge.call.Request;
import dev.zarith.core.bytes.ByteReader;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import java.util.List;
import java.util.Map;

/// Calls the operations of `zarith_bridge::ops::server::cover`.
@SuppressWarnings("ArrayRecordComponent")
public class CoverCalls {
    private final Callee callee;

    public CoverCalls(Callee callee) {
        this.callee = callee;
    }

    /// The cells of the world that lie behind groups, each with the strength that rays lose on the way.
    public final Map<Pos, Double> shadow(Vec3 centre, double power) {
        Request out = callee.request();
        centre.write(out);
        out.f64(power);
        ByteReader in = callee.call(0x44a3d17d, false, null);
        return in.map(in_ -> Pos.read(in_), in_ -> in_.f64());
    }

    /// Whether a group lies between each point and an explosion.
    public final List<Boolean> hidden(Vec3 centre, double power, List<Vec3> points) {
        Request out = callee.request();
        centre.write(out);
        out.f64(power);
        out.varint(points.size());
        for (var points_ : points) {
            points_.write(out);
        }
        ByteReader in = callee.call(0xb74d2630, false, null);
        return in.list(in_ -> in_.bool());
    }

    /// The grid positions at which a fiery explosion leaves fire, if they are empty after it.
    public final List<Scorched> scorched(Vec3 centre, double power, long seed) {
        Request out = callee.request();
        centre.write(out);
        out.f64(power);
        out.i64(seed);
        ByteReader in = callee.call(0xcd35b80f, false, null);
        return in.list(in_ -> Scorched.read(in_));
    }

    /// A position in a group's grid.
    public record Scorched(int group, Pos spot) {

        public static Scorched read(ByteReader in) {
            return new Scorched(in.i32(), Pos.read(in));
        }
    }
}
