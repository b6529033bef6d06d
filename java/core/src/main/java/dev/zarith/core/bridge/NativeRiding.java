package dev.zarith.core.bridge;

import dev.zarith.core.bridge.Riding.Body;
import dev.zarith.core.bridge.Riding.Carried;
import dev.zarith.core.bridge.Riding.Changes;
import dev.zarith.core.bridge.Riding.Terrain;
import dev.zarith.core.bridge.Riding.Walked;
import dev.zarith.core.bytes.ByteReader;
import dev.zarith.core.bytes.ByteWriter;
import dev.zarith.core.math.Vec3;
import org.jspecify.annotations.Nullable;

/** The part of a {@link NativeServer} that moves entities on groups. */
@SuppressWarnings("ArrayRecordComponent")
public final class NativeRiding {
    private final NativeObject server;
    private final Riding riding;

    NativeRiding(NativeServer owner, NativeObject server) {
        this.server = server;
        riding = new Riding(server, owner::supplyFacts);
    }

    /** Call it after each tick. */
    public Survey survey() {
        ByteReader in = server.ask(RideOp.SURVEY);
        return new Survey(Changes.read(in), in.ints());
    }

    public Walked walk(Body body, Vec3 motion, Terrain terrain) {
        return Walked.read(riding.ask(RideOp.WALK, out -> motion.write(body.write(out)), terrain));
    }

    /** Null if nothing moves it. Trackers hear where on its group the entity is. */
    public @Nullable Carried carry(int entity, Body body, Terrain terrain) {
        return Carried.read(riding.ask(RideOp.CARRY, out -> body.write(out.i32(entity)), terrain));
    }

    /** Where a player is on a group, if their client's claim fits where the game has them. Call it once a tick. */
    public @Nullable Aboard checkAboard(int player, Body body) {
        ByteReader in = riding.ask(RideOp.CHECK_ABOARD, out -> body.write(out.i32(player)), null);
        return in.optional(_ -> new Aboard(in.i32(), Vec3.readFloats(in), Vec3.read(in), in.bool()));
    }

    /** How far a player has risen relative to their group since the last call, or {@code otherwise} on none. */
    public double takeRise(int player, double otherwise) {
        server.request().i32(player);
        ByteReader in = server.call(RideOp.TAKE_RISE);
        return in.bool() ? in.f64() : otherwise;
    }

    /**
     * Has a player's client hold them still for three seconds, or until it can put them on a spot of the group's grid.
     * Returns where that is in the world, if the group is here.
     */
    public @Nullable Vec3 board(int player, @Nullable Integer group, Vec3 spot) {
        ByteWriter out = server.request().i32(player).bool(group != null);
        if (group != null) {
            spot.writeFloats(out.i32(group));
        }
        return server.call(RideOp.BOARD).optional(Vec3::read);
    }

    /** What has changed in a tick, and the players whose clients say that they are on a group, ascending. */
    public record Survey(Changes changes, int[] claimants) {}

    /** A player's feet in a group's grid and in the world, and whether they are at a ladder. */
    public record Aboard(int group, Vec3 spot, Vec3 feet, boolean climbs) {}
}
