// Generated from native/bridge/src/ops. To refresh it: ./dev bindings
package dev.zarith.core.bridge.generated.client;

import dev.zarith.core.block.BlockFacts;
import dev.zarith.core.bridge.call.Answer;
import dev.zarith.core.bridge.call.Callee;
import dev.zarith.core.bridge.call.Request;
import dev.zarith.core.bridge.generated.RidingCalls;
import dev.zarith.core.bytes.ByteReader;
import dev.zarith.core.math.Vec3;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/// Calls the operations of `zarith_bridge::ops::client::walking`.
@SuppressWarnings("ArrayRecordComponent")
public class WalkingCalls {
    private final Callee callee;

    public WalkingCalls(Callee callee) {
        this.callee = callee;
    }

    /// Says what states are, by their numbers.
    public final void supplyFacts(Map<Integer, BlockFacts> facts) {
        Request out = callee.request();
        out.varint(facts.size());
        for (var facts_ : facts.entrySet()) {
            out.i32(facts_.getKey());
            facts_.getValue().write(out);
        }
        callee.call(0xb4864f38, true, null);
    }

    /// Call it after each tick.
    public final DeckSurvey survey() {
        callee.request();
        ByteReader in = callee.call(0x9f69950d, false, null);
        return DeckSurvey.read(in);
    }

    /// What groups make of one move. The server hears of the place, pushes and landings of the local player, or of what they steer.
    public final Answer<RidingCalls.Walked, RidingCalls.Need> walk(boolean isPlayer, RidingCalls.Body body, Vec3 motion, RidingCalls.@Nullable Terrain terrain) {
        Request out = callee.request();
        out.bool(isPlayer);
        body.write(out);
        motion.write(out);
        out.bool(terrain != null);
        if (terrain != null) {
            terrain.write(out);
        }
        ByteReader in = callee.call(0x5563d6b5, false, null);
        return in.bool() ? new Answer.Lacks<>(RidingCalls.Need.read(in)) : new Answer.Given<>(RidingCalls.Walked.read(in));
    }

    /// Nothing if no group moves it.
    public final Answer<RidingCalls.@Nullable Carried, RidingCalls.Need> carry(RidingCalls.Body body, RidingCalls.@Nullable Terrain terrain) {
        Request out = callee.request();
        body.write(out);
        out.bool(terrain != null);
        if (terrain != null) {
            terrain.write(out);
        }
        ByteReader in = callee.call(0xeca4b44f, false, null);
        return in.bool() ? new Answer.Lacks<>(RidingCalls.Need.read(in)) : new Answer.Given<>(in.bool() ? RidingCalls.Carried.read(in) : null);
    }

    /// The blocks of groups that a body stands on and in.
    public final Answer<RidingCalls.Footing, RidingCalls.Need> footing(RidingCalls.Body body) {
        Request out = callee.request();
        body.write(out);
        ByteReader in = callee.call(0x1745e6ca, false, null);
        return in.bool() ? new Answer.Lacks<>(RidingCalls.Need.read(in)) : new Answer.Given<>(RidingCalls.Footing.read(in));
    }

    /// Whether a body is in a group's blocks.
    public final Answer<Boolean, RidingCalls.Need> isCramped(RidingCalls.Body body) {
        Request out = callee.request();
        body.write(out);
        ByteReader in = callee.call(0x41a9afe7, false, null);
        return in.bool() ? new Answer.Lacks<>(RidingCalls.Need.read(in)) : new Answer.Given<>(in.bool());
    }

    /// Tells the server that the local player rides nothing, for one who is no longer walked.
    public final void disembark() {
        callee.request();
        callee.call(0x0e7734a3, false, null);
    }

    /// What has changed in a tick, whether the player waits for their group, and who rides the moving ones.
    public record DeckSurvey(RidingCalls.Changes changes, boolean isBoarding, List<DrawnRider> riders) {

        public static DeckSurvey read(ByteReader in) {
            return new DeckSurvey(RidingCalls.Changes.read(in), in.bool(), in.list(in_ -> DrawnRider.read(in_)));
        }
    }

    /// Where an entity's feet are drawn in this tick. The group alone takes `from` to `carried`, and the rest of the
    /// way is the entity's own walking. It is heading for `goal`.
    public record DrawnRider(int entity, int group, Vec3 from, Vec3 carried, Vec3 to, Vec3 goal) {

        public static DrawnRider read(ByteReader in) {
            return new DrawnRider(in.i32(), in.i32(), Vec3.read(in), Vec3.read(in), Vec3.read(in), Vec3.read(in));
        }
    }
}
