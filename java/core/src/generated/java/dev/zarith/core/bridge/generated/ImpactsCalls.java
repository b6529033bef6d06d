// Generated from native/bridge/src/ops. To refresh it: ./dev bindings
package dev.zarith.core.bridge.generated;

import dev.zarith.core.bridge.call.Callee;
import dev.zarith.core.bridge.call.Request;
import dev.zarith.core.bytes.ByteReader;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/// Calls the operations of `zarith_bridge::ops::server::impacts`.
@SuppressWarnings("ArrayRecordComponent")
public class ImpactsCalls {
    private final Callee callee;

    public ImpactsCalls(Callee callee) {
        this.callee = callee;
    }

    /// What a pair's contact of the last tick would do to their blocks, if the `spared` cannot be harmed.
    public final @Nullable Impact assess(int group, @Nullable Integer other, int[] spared) {
        Request out = callee.request();
        out.i32(group);
        out.bool(other != null);
        if (other != null) {
            out.i32(other);
        }
        out.varint(spared.length);
        for (var spared_ : spared) {
            out.i32(spared_);
        }
        ByteReader in = callee.call(0xe0b96bed, false, null);
        return in.bool() ? Impact.read(in) : null;
    }

    /// Lets a pair go on with a share of the speed that they met at.
    public final void followThrough(int group, @Nullable Integer other, double share) {
        Request out = callee.request();
        out.i32(group);
        out.bool(other != null);
        if (other != null) {
            out.i32(other);
        }
        out.f64(share);
        callee.call(0x9e61dd90, false, null);
    }

    /// The blocks that have withstood the last explosion, but not unhurt.
    public final List<Blow> nearMisses() {
        callee.request();
        ByteReader in = callee.call(0x01c866eb, false, null);
        return in.list(in_ -> Blow.read(in_));
    }

    /// Weakens blocks for a while. Blows that break theirs are ignored.
    public final void wear(List<Blow> blows) {
        Request out = callee.request();
        out.varint(blows.size());
        for (var blows_ : blows) {
            blows_.write(out);
        }
        callee.call(0x6c408a40, false, null);
    }

    /// For each entity, the half hearts that the last tick has cost it.
    public final List<@Nullable Double> injuries(List<Bystander> near) {
        Request out = callee.request();
        out.varint(near.size());
        for (var near_ : near) {
            near_.write(out);
        }
        ByteReader in = callee.call(0x637ba832, false, null);
        return in.list(in_ -> in_.bool() ? in_.f64() : null);
    }

    /// Who answers for a group's motion: one who `has_handled` it since it last slept, or else its owner.
    public record Blame(@Nullable UUID actor, boolean hasHandled) {

        public static Blame read(ByteReader in) {
            return new Blame(in.bool() ? in.uuid() : null, in.bool());
        }
    }

    /// How worn a block is after a blow. At 1 it breaks.
    public record Blow(int group, Pos position, double wear) {

        public void write(Request out) {
            out.i32(group);
            position.write(out);
            out.f64(wear);
        }

        public static Blow read(ByteReader in) {
            return new Blow(in.i32(), Pos.read(in), in.f64());
        }
    }

    /// An entity near a fast group. `mount` is the lowest entity under it, and `motion` in blocks a tick.
    public record Bystander(int group, int entity, int mount, WorldBox bounds, Vec3 motion) {

        public void write(Request out) {
            out.i32(group);
            out.i32(entity);
            out.i32(mount);
            bounds.write(out);
            motion.write(out);
        }
    }

    /// With no `other` it is with terrain. `group` is pushed along `normal`. The units are N s and m/s.
    public record Contact(int group, Pos cell, @Nullable Integer other, Pos otherCell, Vec3 place, Vec3 normal, double impulse, double speed) {

        public static Contact read(ByteReader in) {
            return new Contact(in.i32(), Pos.read(in), in.bool() ? in.i32() : null, Pos.read(in), Vec3.read(in), Vec3.read(in), in.f64(), in.f64());
        }
    }

    /// `follow_through` is the share of their speed that the two keep, if all that is to break does.
    public record Impact(List<Blow> blows, double followThrough) {

        public static Impact read(ByteReader in) {
            return new Impact(in.list(in_ -> Blow.read(in_)), in.f64());
        }
    }
}
