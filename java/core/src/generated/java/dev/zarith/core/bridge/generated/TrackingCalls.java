// Generated from native/bridge/src/ops. To refresh it: ./dev bindings
package dev.zarith.core.bridge.generated;

import dev.zarith.core.bridge.call.Callee;
import dev.zarith.core.bridge.call.Request;
import dev.zarith.core.bytes.ByteReader;
import dev.zarith.core.math.Vec3;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// Calls the operations of `zarith_bridge::ops::server::tracking`.
@SuppressWarnings("ArrayRecordComponent")
public class TrackingCalls {
    private final Callee callee;

    public TrackingCalls(Callee callee) {
        this.callee = callee;
    }

    /// From now on this player's payloads are the game's own packets, which show at most so many blocks.
    public final void addVanillaPlayer(int player, int protocol, int blocks) {
        Request out = callee.request();
        out.i32(player);
        out.i32(protocol);
        out.i32(blocks);
        callee.call(0x537b95ac, true, null);
    }

    /// Says where these players are. From the next tick on, sightings tell what they see.
    public final void setViewpoints(List<Viewpoint> viewpoints) {
        Request out = callee.request();
        out.varint(viewpoints.size());
        for (var viewpoints_ : viewpoints) {
            viewpoints_.write(out);
        }
        callee.call(0x16f02136, false, null);
    }

    /// Start or stop tracking before polling the next: a player who has had their fill of spawns waits a tick.
    public final @Nullable Sighting pollSighting() {
        callee.request();
        ByteReader in = callee.call(0x9e16330c, false, null);
        return in.bool() ? Sighting.read(in) : null;
    }

    /// Sets the name tag that players without the mod see.
    public final void setName(int group, @Nullable String name) {
        Request out = callee.request();
        out.i32(group);
        out.bool(name != null);
        if (name != null) {
            out.string(name);
        }
        callee.call(0x6d10479d, false, null);
    }

    /// `lead` is the one who drives a vehicle that has no helm.
    public final void setPassengers(int group, List<Passenger> passengers, @Nullable Integer lead) {
        Request out = callee.request();
        out.i32(group);
        out.varint(passengers.size());
        for (var passengers_ : passengers) {
            passengers_.write(out);
        }
        out.bool(lead != null);
        if (lead != null) {
            out.i32(lead);
        }
        callee.call(0x8a04edd4, false, null);
    }

    /// An entity, and where it sits in the grid.
    public record Passenger(int entity, Vec3 seat) {

        public void write(Request out) {
            out.i32(entity);
            seat.writeFloats(out);
        }
    }

    /// A group has come into a player's sight, or has left it.
    public record Sighting(int player, int group, boolean sees) {

        public static Sighting read(ByteReader in) {
            return new Sighting(in.i32(), in.i32(), in.bool());
        }
    }

    /// Where a player is, and their view distance.
    public record Viewpoint(int player, Vec3 eye, double reach, int chunks) {

        public void write(Request out) {
            out.i32(player);
            eye.write(out);
            out.f64(reach);
            out.i32(chunks);
        }
    }
}
