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
import java.util.UUID;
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

    /// As `ignite`, but with no `lighter` the group's fire becomes nobody's.
    public final boolean igniteFromAfar(int group, Pos spot, @Nullable Integer lighter) {
        Request out = callee.request();
        out.i32(group);
        spot.write(out);
        out.bool(lighter != null);
        if (lighter != null) {
            out.i32(lighter);
        }
        ByteReader in = callee.call(0x24ccd0b0, false, null);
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

    /// Has the next step carry out the `allowed`, and gives the positions in the world whose climate it needs.
    public final List<Pos> needs(List<Catch> allowed) {
        Request out = callee.request();
        out.varint(allowed.size());
        for (var allowed_ : allowed) {
            allowed_.write(out);
        }
        ByteReader in = callee.call(0xc640960e, false, null);
        return in.list(in_ -> Pos.read(in_));
    }

    /// Advances all fire by a tick, in which `world_fires` have had their turns.
    public final FireStep step(int difficulty, Map<Pos, Integer> climates, List<WorldFire> worldFires) {
        Request out = callee.request();
        out.u8(difficulty);
        out.varint(climates.size());
        for (var climates_ : climates.entrySet()) {
            climates_.getKey().write(out);
            out.u8(climates_.getValue());
        }
        out.varint(worldFires.size());
        for (var worldFires_ : worldFires) {
            worldFires_.write(out);
        }
        ByteReader in = callee.call(0x8506ee70, false, null);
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

    /// The intent to light a spot of a group from outside. `there` and `fuel_there` are in the world.
    public record Catch(int group, Pos spot, Pos there, int fuel, Pos fuelThere, int age, FireBlame blame) {

        public void write(Request out) {
            out.i32(group);
            spot.write(out);
            there.write(out);
            out.state(fuel);
            fuelThere.write(out);
            out.u8(age);
            blame.write(out);
        }

        public static Catch read(ByteReader in) {
            return new Catch(in.i32(), Pos.read(in), Pos.read(in), in.i32(), Pos.read(in), in.u8(), FireBlame.read(in));
        }
    }

    /// Fire that starts at an empty point of the world, beside a block with at least those ignite odds.
    public record Ember(Vec3 point, int leastOdds, int age, FireBlame blame) {

        public static Ember read(ByteReader in) {
            return new Ember(Vec3.read(in), in.u8(), in.u8(), FireBlame.read(in));
        }
    }

    /// Who answers for a fire that passes on: its lighter, and who last moved its group or else owns that.
    public record FireBlame(@Nullable Integer lighter, @Nullable UUID keeper) {

        public void write(Request out) {
            out.bool(lighter != null);
            if (lighter != null) {
                out.i32(lighter);
            }
            out.bool(keeper != null);
            if (keeper != null) {
                out.uuid(keeper);
            }
        }

        public static FireBlame read(ByteReader in) {
            return new FireBlame(in.bool() ? in.i32() : null, in.bool() ? in.uuid() : null);
        }
    }

    /// What a step leaves to do. `quenched` has the places in the world where water has put fire out.
    public record FireStep(List<Burn> burns, List<Vec3> quenched, List<Catch> catches, List<Ember> embers) {

        public static FireStep read(ByteReader in) {
            return new FireStep(in.list(in_ -> Burn.read(in_)), in.list(in_ -> Vec3.read(in_)), in.list(in_ -> Catch.read(in_)), in.list(in_ -> Ember.read(in_)));
        }
    }

    /// An entity that may touch a group's fire.
    public record NearFire(int group, int entity, WorldBox bounds) {

        public void write(Request out) {
            out.i32(group);
            out.i32(entity);
            bounds.write(out);
        }
    }

    /// A fire block of the world. It `is_fed` if the world gives it something to burn.
    public record WorldFire(Pos position, int age, boolean isFed, boolean isHumid) {

        public void write(Request out) {
            position.write(out);
            out.u8(age);
            out.bool(isFed);
            out.bool(isHumid);
        }
    }
}
