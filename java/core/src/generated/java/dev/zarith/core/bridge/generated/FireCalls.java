// Generated from native/bridge/src/ops. To refresh it: ./dev bindings
package dev.zarith.core.bridge.generated;

import dev.zarith.core.bridge.call.Callee;
import dev.zarith.core.bridge.call.Request;
import dev.zarith.core.bytes.ByteReader;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/// Calls the operations of `zarith_bridge::ops::server::fire`.
@SuppressWarnings("ArrayRecordComponent")
public class FireCalls {
    private final Callee callee;

    public FireCalls(Callee callee) {
        this.callee = callee;
    }

    /// Seeds the odds of all fire.
    public final void seed(long seed) {
        Request out = callee.request();
        out.i64(seed);
        callee.call(0x6fa7eb1c, false, null);
    }

    /// Gives false if the spot is taken or burns already, or if nothing there holds fire.
    public final boolean ignite(int group, Pos spot, @Nullable Integer lighter) {
        Request out = callee.request();
        out.i32(group);
        spot.write(out);
        out.bool(lighter != null);
        if (lighter != null) {
            out.i32(lighter);
        }
        ByteReader in = callee.call(0x1d2a8b84, false, null);
        return in.bool();
    }

    /// Gives whether there was a fire.
    public final boolean putOut(int group, Pos spot) {
        Request out = callee.request();
        out.i32(group);
        spot.write(out);
        ByteReader in = callee.call(0x64112aa0, false, null);
        return in.bool();
    }

    /// The grid positions at which a group burns, for tests to hold against what clients show.
    public final List<Pos> spots(int group) {
        Request out = callee.request();
        out.i32(group);
        ByteReader in = callee.call(0xec2fce86, false, null);
        return in.list(in_ -> Pos.read(in_));
    }

    /// The positions in the world whose climate the next step needs.
    public final List<Pos> needs() {
        callee.request();
        ByteReader in = callee.call(0x52709dc4, false, null);
        return in.list(in_ -> Pos.read(in_));
    }

    /// Advances all fire by a tick.
    public final FireStep step(int difficulty, Map<Pos, Integer> climates) {
        Request out = callee.request();
        out.u8(difficulty);
        out.varint(climates.size());
        for (var climates_ : climates.entrySet()) {
            climates_.getKey().write(out);
            out.u8(climates_.getValue());
        }
        ByteReader in = callee.call(0xe3f0bca0, false, null);
        return FireStep.read(in);
    }

    /// The groups that burn, each with the box in which an entity can touch its fire.
    public final Map<Integer, WorldBox> burning() {
        callee.request();
        ByteReader in = callee.call(0x8c3c9df1, false, null);
        return in.map(in_ -> in_.i32(), in_ -> WorldBox.read(in_));
    }

    /// Those of the entities that touch fire, ascending.
    public final int[] touching(List<NearFire> near) {
        Request out = callee.request();
        out.varint(near.size());
        for (var near_ : near) {
            near_.write(out);
        }
        ByteReader in = callee.call(0x8e91f070, false, null);
        return in.ints();
    }

    /// The intent to burn a block away. `lighter` is the last player to have lit the group.
    public record Burn(int group, Pos position, int state, @Nullable Integer lighter) {

        public static Burn read(ByteReader in) {
            return new Burn(in.i32(), Pos.read(in), in.i32(), in.bool() ? in.i32() : null);
        }
    }

    /// What a step leaves to do: blocks to burn away, and places in the world where water has put fire out.
    public record FireStep(List<Burn> burns, List<Vec3> quenched) {

        public static FireStep read(ByteReader in) {
            return new FireStep(in.list(in_ -> Burn.read(in_)), in.list(in_ -> Vec3.read(in_)));
        }
    }

    /// An entity that may touch a group's fire.
    public record NearFire(int group, int entity, WorldBox bounds) {

        void write(Request out) {
            out.i32(group);
            out.i32(entity);
            bounds.write(out);
        }
    }
}
