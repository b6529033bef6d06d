package dev.zarith.core.bridge;

import dev.zarith.core.bytes.ByteWriter;
import dev.zarith.core.math.Vec3;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The part of a {@link NativeServer} that decides who sees what. */
public final class NativeTracking {
    private final NativeObject server;

    NativeTracking(NativeObject server) {
        this.server = server;
    }

    /** Says where these players are. From the next tick on, {@link #pollSighting} tells what they see. */
    public void setViews(List<View> views) {
        server.request().list(views, View::write);
        server.call(TrackingOp.SET_VIEWS);
    }

    /** Start or stop tracking before polling the next: a player who has had their fill of spawns waits a tick. */
    public @Nullable Sighting pollSighting() {
        return server.ask(TrackingOp.POLL_SIGHTING).optional(in -> new Sighting(in.i32(), in.i32(), in.bool()));
    }

    /** From now on this player's payloads are the game's own packets, which show at most {@code blocks} blocks. */
    public void addVanillaPlayer(int player, int protocol, int blocks) {
        server.request().i32(player).i32(protocol).i32(blocks);
        server.call(TrackingOp.ADD_VANILLA_PLAYER);
    }

    /** Sets the name tag that players without the mod see. */
    public void setName(int group, @Nullable String name) {
        server.request().i32(group).optional(name, (text, out) -> out.string(text));
        server.call(TrackingOp.SET_NAME);
    }

    /** The driver comes first. */
    public void setPassengers(int group, List<Passenger> passengers) {
        server.request().i32(group).list(passengers, (one, out) -> one.seat().write(out.i32(one.entity())));
        server.call(TrackingOp.SET_PASSENGERS);
    }

    /** Where a player is, and their view distance. */
    public record View(int player, Vec3 eye, double reach, int chunks) {
        private void write(ByteWriter out) {
            eye.write(out.i32(player)).f64(reach).i32(chunks);
        }
    }

    /** A group has come into a player's sight, or has left it. */
    public record Sighting(int player, int group, boolean sees) {}

    /** An entity, and where it sits in the grid. */
    public record Passenger(int entity, Vec3 seat) {}
}
