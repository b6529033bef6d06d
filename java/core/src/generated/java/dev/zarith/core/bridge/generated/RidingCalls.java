// Generated from native/bridge/src/ops. To refresh it: ./dev bindings
package dev.zarith.core.bridge.generated;

import dev.zarith.core.bridge.call.Answer;
import dev.zarith.core.bridge.call.Callee;
import dev.zarith.core.bridge.call.Request;
import dev.zarith.core.bytes.ByteReader;
import dev.zarith.core.math.Pose;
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
        ByteReader in = callee.call(0xc22c6668, false, null);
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
        ByteReader in = callee.call(0x1ce405c7, false, null);
        return in.bool() ? new Answer.Lacks<>(Need.read(in)) : new Answer.Given<>(in.bool() ? Carried.read(in) : null);
    }

    /// Where a player, or the `entity` that they steer, is on a group, if their client's claim fits where the game has it. Once a tick.
    public final Answer<@Nullable Aboard, Need> checkAboard(int player, int entity, Body body) {
        Request out = callee.request();
        out.i32(player);
        out.i32(entity);
        body.write(out);
        ByteReader in = callee.call(0x01a57c4c, false, null);
        return in.bool() ? new Answer.Lacks<>(Need.read(in)) : new Answer.Given<>(in.bool() ? Aboard.read(in) : null);
    }

    /// A move to `target` that a player's client has made, where their group is now. Nothing if their spot has not lately been there.
    public final @Nullable Passage passage(int player, Body body, Vec3 target) {
        Request out = callee.request();
        out.i32(player);
        body.write(out);
        target.write(out);
        ByteReader in = callee.call(0xf5657b70, false, null);
        return in.bool() ? Passage.read(in) : null;
    }

    /// The blocks of groups that a body stands on and in.
    public final Answer<Footing, Need> footing(Body body) {
        Request out = callee.request();
        body.write(out);
        ByteReader in = callee.call(0x1a0ac0a4, false, null);
        return in.bool() ? new Answer.Lacks<>(Need.read(in)) : new Answer.Given<>(Footing.read(in));
    }

    /// Whether a body is in a group's blocks.
    public final Answer<Boolean, Need> isCramped(Body body) {
        Request out = callee.request();
        body.write(out);
        ByteReader in = callee.call(0x940b4cb8, false, null);
        return in.bool() ? new Answer.Lacks<>(Need.read(in)) : new Answer.Given<>(in.bool());
    }

    /// What keeps a body on its spot of a group that leaps between two poses.
    public final @Nullable Carried transplant(Body body, Pose from, Pose to) {
        Request out = callee.request();
        body.write(out);
        from.write(out);
        to.write(out);
        ByteReader in = callee.call(0x26f20e77, false, null);
        return in.bool() ? Carried.read(in) : null;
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

    /// A player's spot, their feet in the world, how far the last tick took the deck, and whether they are at a ladder.
    public record Aboard(Spot spot, Vec3 feet, Vec3 carried, boolean climbs) {

        public static Aboard read(ByteReader in) {
            return new Aboard(Spot.read(in), Vec3.read(in), Vec3.read(in), in.bool());
        }
    }

    /// An entity, as far as moving it goes. While it rides, its velocity is relative to the group.
    public record Body(Vec3 feet, double width, double height, Vec3 velocity, double stepHeight, boolean onGround, boolean holdsEdges, Gait gait, @Nullable Ride ride) {

        public void write(Request out) {
            feet.write(out);
            out.f64(width);
            out.f64(height);
            velocity.write(out);
            out.f64(stepHeight);
            out.bool(onGround);
            out.bool(holdsEdges);
            gait.write(out);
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
    /// an entity; those that are gone or no longer solid; and those that have teleported.
    public record Changes(Map<Integer, WorldBox> active, int[] gone, List<Leap> leaps) {

        public static Changes read(ByteReader in) {
            return new Changes(in.map(in_ -> in_.i32(), in_ -> WorldBox.read(in_)), in.ints(), in.list(in_ -> Leap.read(in_)));
        }
    }

    /// Along the world's x and z.
    public record DVec2(double x, double y) {

        public static DVec2 read(ByteReader in) {
            return new DVec2(in.f64(), in.f64());
        }
    }

    /// A group's block states where the game reads the world's: what bears an entity, what is a fifth and half of a
    /// block down, and what its feet are in. The game's code may run for `ground` only if `groundActs`.
    public record Footing(@Nullable Integer support, @Nullable Integer ground, boolean groundActs, @Nullable Integer bed, @Nullable Integer inside, boolean stands, List<Touch> touches) {

        public static Footing read(ByteReader in) {
            return new Footing(in.bool() ? in.i32() : null, in.bool() ? in.i32() : null, in.bool(), in.bool() ? in.i32() : null, in.bool() ? in.i32() : null, in.bool(), in.list(in_ -> Touch.read(in_)));
        }
    }

    /// Whether an entity sneaks down through blocks, is borne by powder snow or lava, has fallen over 2.5 blocks,
    /// and is a mob that walks of its own will.
    public record Gait(boolean descends, boolean treadsSnow, boolean treadsLava, boolean plunges, boolean isWary) {

        public void write(Request out) {
            out.bool(descends);
            out.bool(treadsSnow);
            out.bool(treadsLava);
            out.bool(plunges);
            out.bool(isWary);
        }
    }

    /// A group's teleport, and a box that holds all who rode it before.
    public record Leap(int group, Pose from, Pose to, WorldBox reach) {

        public static Leap read(ByteReader in) {
            return new Leap(in.i32(), Pose.read(in), Pose.read(in), WorldBox.read(in));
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

    /// Where a client's move ends now, where it begins for a player who was not carried along, and the deck's velocity.
    public record Passage(Spot spot, Vec3 from, Vec3 to, Vec3 velocity) {

        public static Passage read(ByteReader in) {
            return new Passage(Spot.read(in), Vec3.read(in), Vec3.read(in), Vec3.read(in));
        }
    }

    /// Which group an entity moves with. It is kept from one query to the next.
    public record Ride(int group, int movesAstray) {

        public void write(Request out) {
            out.i32(group);
            out.u8(movesAstray);
        }

        public static Ride read(ByteReader in) {
            return new Ride(in.i32(), in.u8());
        }
    }

    /// An entity's feet in a group's grid.
    public record Spot(int group, Vec3 feet) {

        public void write(Request out) {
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

        public void write(Request out) {
            region.write(out);
            out.varint(boxes.size());
            for (var boxes_ : boxes) {
                boxes_.write(out);
            }
        }
    }

    /// A cell that an entity reaches into, whose block `acts` on it or holds a fluid. It begins `bottom` above the feet.
    public record Touch(int state, boolean acts, int fluid, boolean isFull, double bottom, boolean isCentral) {

        public static Touch read(ByteReader in) {
            return new Touch(in.i32(), in.bool(), in.u8(), in.bool(), in.f64(), in.bool());
        }
    }

    /// `shift` frees the entity from blocks first, and is no move of its own. With no block in the way there
    /// is no `stride`, and the game's own collision applies. `inherited` is the velocity of a group that it has left.
    public record Walked(Vec3 shift, @Nullable Stride stride, Vec3 inherited, @Nullable Ride ride, boolean climbs, boolean isAmongBlocks) {

        public static Walked read(ByteReader in) {
            return new Walked(Vec3.read(in), in.bool() ? Stride.read(in) : null, Vec3.read(in), in.bool() ? Ride.read(in) : null, in.bool(), in.bool());
        }
    }
}
