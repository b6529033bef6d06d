// Generated from native/bridge/src/ops. To refresh it: ./dev bindings
package dev.zarith.core.bridge.generated;

import dev.zarith.core.bridge.call.Answer;
import dev.zarith.core.bridge.call.Callee;
import dev.zarith.core.bridge.call.Request;
import dev.zarith.core.bytes.ByteReader;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/// Calls the operations of `zarith_bridge::ops::server::riding`.
@SuppressWarnings("ArrayRecordComponent")
public class RidingCalls {
    private final Callee callee;

    public RidingCalls(Callee callee) {
        this.callee = callee;
    }

    /// What groups make of one move.
    public final Answer<Walked, Need> walk(Body body, Vec3 motion, @Nullable Terrain terrain) {
        Request out = callee.request();
        body.write(out);
        motion.write(out);
        out.bool(terrain != null);
        if (terrain != null) {
            terrain.write(out);
        }
        ByteReader in = callee.call(0xb53954c9, false, null);
        return in.bool() ? new Answer.Lacks<>(Need.read(in)) : new Answer.Given<>(Walked.read(in));
    }

    /// Nothing if no group moves it. Trackers hear where on its group the entity is.
    public final Answer<@Nullable Carried, Need> carry(int entity, Body body, @Nullable Terrain terrain) {
        Request out = callee.request();
        out.i32(entity);
        body.write(out);
        out.bool(terrain != null);
        if (terrain != null) {
            terrain.write(out);
        }
        ByteReader in = callee.call(0xb7deb26b, false, null);
        return in.bool() ? new Answer.Lacks<>(Need.read(in)) : new Answer.Given<>(in.bool() ? Carried.read(in) : null);
    }

    /// Where a player is on a group, if their client's claim fits where the game has them. Once a tick.
    public final Answer<@Nullable Aboard, Need> checkAboard(int player, Body body) {
        Request out = callee.request();
        out.i32(player);
        body.write(out);
        ByteReader in = callee.call(0x0907bc83, false, null);
        return in.bool() ? new Answer.Lacks<>(Need.read(in)) : new Answer.Given<>(in.bool() ? Aboard.read(in) : null);
    }

    /// How far a player has risen relative to their group since the last call.
    public final @Nullable Double takeRise(int player) {
        Request out = callee.request();
        out.i32(player);
        ByteReader in = callee.call(0x74e1c51c, false, null);
        return in.bool() ? in.f64() : null;
    }

    /// Has a player's client hold them still for three seconds, or until it can put them on a spot.
    /// Gives where that is in the world, if the group is here.
    public final @Nullable Vec3 board(int player, @Nullable Spot spot) {
        Request out = callee.request();
        out.i32(player);
        out.bool(spot != null);
        if (spot != null) {
            spot.write(out);
        }
        ByteReader in = callee.call(0x513944ec, false, null);
        return in.bool() ? Vec3.read(in) : null;
    }

    /// A player's spot, their feet in the world, and whether they are at a ladder.
    public record Aboard(Spot spot, Vec3 feet, boolean climbs) {

        public static Aboard read(ByteReader in) {
            return new Aboard(Spot.read(in), Vec3.read(in), in.bool());
        }
    }

    /// An entity, as far as moving it goes. While it rides, its velocity is relative to the group.
    public record Body(Vec3 feet, double width, double height, Vec3 velocity, double stepHeight, boolean onGround, boolean holdsEdges, @Nullable Ride ride) {

        void write(Request out) {
            feet.write(out);
            out.f64(width);
            out.f64(height);
            velocity.write(out);
            out.f64(stepHeight);
            out.bool(onGround);
            out.bool(holdsEdges);
            out.bool(ride != null);
            if (ride != null) {
                ride.write(out);
            }
        }
    }

    /// What a tick's motion of the groups adds to a position and a yaw, and the velocity turned along.
    public record Carried(Vec3 shift, double yaw, Vec3 velocity) {

        public static Carried read(ByteReader in) {
            return new Carried(Vec3.read(in), in.f64(), Vec3.read(in));
        }
    }

    /// The groups that are new, have other bounds or move, each with the box in which it can touch or carry
    /// an entity; and those that are gone or no longer solid.
    public record Changes(Map<Integer, WorldBox> active, int[] gone) {

        public static Changes read(ByteReader in) {
            return new Changes(in.map(in_ -> in_.i32(), in_ -> WorldBox.read(in_)), in.ints());
        }
    }

    /// Along the world's x and z.
    public record DVec2(double x, double y) {

        public static DVec2 read(ByteReader in) {
            return new DVec2(in.f64(), in.f64());
        }
    }

    /// What the host must supply before it asks again.
    public sealed interface Need {

        static Need read(ByteReader in) {
            return switch (in.u8()) {
                case Need.States.TAG -> Need.States.read(in);
                case Need.Terrain.TAG -> Need.Terrain.read(in);
                default -> throw new IllegalArgumentException("no such Need");
            };
        }

        /// The facts of these states.
        public record States(int[] states) implements Need {
            public static final int TAG = 0;

            public static States read(ByteReader in) {
                return new States(in.ints());
            }
        }

        /// The terrain of this region, in place of any that was given.
        public record Terrain(WorldBox region) implements Need {
            public static final int TAG = 1;

            public static Terrain read(ByteReader in) {
                return new Terrain(WorldBox.read(in));
            }
        }
    }

    /// Which group an entity moves with. It is kept from one query to the next.
    public record Ride(int group, int movesAstray) {

        void write(Request out) {
            out.i32(group);
            out.u8(movesAstray);
        }

        public static Ride read(ByteReader in) {
            return new Ride(in.i32(), in.u8());
        }
    }

    /// An entity's feet in a group's grid.
    public record Spot(int group, Vec3 feet) {

        void write(Request out) {
            out.i32(group);
            feet.writeFloats(out);
        }

        public static Spot read(ByteReader in) {
            return new Spot(in.i32(), Vec3.readFloats(in));
        }
    }

    /// A move among blocks and terrain, the velocity that is left, and whether it ran into a wall.
    public record Stride(Vec3 motion, DVec2 velocity, boolean isBlocked) {

        public static Stride read(ByteReader in) {
            return new Stride(Vec3.read(in), DVec2.read(in), in.bool());
        }
    }

    /// The boxes in a region that the game itself makes an entity collide with.
    public record Terrain(WorldBox region, List<WorldBox> boxes) {

        void write(Request out) {
            region.write(out);
            out.varint(boxes.size());
            for (var boxes_ : boxes) {
                boxes_.write(out);
            }
        }
    }

    /// `shift` frees the entity from blocks first, and is no move of its own. With no block in the way there
    /// is no `stride`, and the game's own collision applies. `inherited` is the velocity of a group that it has left.
    public record Walked(Vec3 shift, @Nullable Stride stride, Vec3 inherited, @Nullable Ride ride, boolean climbs) {

        public static Walked read(ByteReader in) {
            return new Walked(Vec3.read(in), in.bool() ? Stride.read(in) : null, Vec3.read(in), in.bool() ? Ride.read(in) : null, in.bool());
        }
    }
}
