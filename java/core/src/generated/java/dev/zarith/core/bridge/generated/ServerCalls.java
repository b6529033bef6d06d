// Generated from native/bridge/src/ops. To refresh it: ./dev bindings
package dev.zarith.core.bridge.generated;

import dev.zarith.core.block.BlockFacts;
import dev.zarith.core.block.BlockList;
import dev.zarith.core.bridge.call.Callee;
import dev.zarith.core.bridge.call.Request;
import dev.zarith.core.bytes.ByteReader;
import dev.zarith.core.math.GridBox;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/// Calls the operations of `zarith_bridge::ops::server`.
@SuppressWarnings("ArrayRecordComponent")
public class ServerCalls {
    private final Callee callee;
    private final ArrowsCalls arrows;
    private final AttachedCalls attached;
    private final BodiesCalls bodies;
    private final BuildsCalls builds;
    private final CoverCalls cover;
    private final EditsCalls edits;
    private final FireCalls fire;
    private final FloatingCalls floating;
    private final ImpactsCalls impacts;
    private final JointsCalls joints;
    private final LooksCalls looks;
    private final ModsCalls mods;
    private final PhysicsCalls physics;
    private final RidingCalls riding;
    private final RightsCalls rights;
    private final TrackingCalls tracking;
    private final VehiclesCalls vehicles;

    public ServerCalls(Callee callee) {
        this.callee = callee;
        arrows = new ArrowsCalls(callee);
        attached = new AttachedCalls(callee);
        bodies = new BodiesCalls(callee);
        builds = new BuildsCalls(callee);
        cover = new CoverCalls(callee);
        edits = new EditsCalls(callee);
        fire = new FireCalls(callee);
        floating = new FloatingCalls(callee);
        impacts = new ImpactsCalls(callee);
        joints = new JointsCalls(callee);
        looks = new LooksCalls(callee);
        mods = new ModsCalls(callee);
        physics = new PhysicsCalls(callee);
        riding = new RidingCalls(callee);
        rights = new RightsCalls(callee);
        tracking = new TrackingCalls(callee);
        vehicles = new VehiclesCalls(callee);
    }

    public final ArrowsCalls arrows() {
        return arrows;
    }

    public final AttachedCalls attached() {
        return attached;
    }

    public final BodiesCalls bodies() {
        return bodies;
    }

    public final BuildsCalls builds() {
        return builds;
    }

    public final CoverCalls cover() {
        return cover;
    }

    public final EditsCalls edits() {
        return edits;
    }

    public final FireCalls fire() {
        return fire;
    }

    public final FloatingCalls floating() {
        return floating;
    }

    public final ImpactsCalls impacts() {
        return impacts;
    }

    public final JointsCalls joints() {
        return joints;
    }

    public final LooksCalls looks() {
        return looks;
    }

    public final ModsCalls mods() {
        return mods;
    }

    public final PhysicsCalls physics() {
        return physics;
    }

    public final RidingCalls riding() {
        return riding;
    }

    public final RightsCalls rights() {
        return rights;
    }

    public final TrackingCalls tracking() {
        return tracking;
    }

    public final VehiclesCalls vehicles() {
        return vehicles;
    }

    /// Says what states are, by their numbers.
    public final void supplyFacts(Map<Integer, BlockFacts> facts) {
        Request out = callee.request();
        out.varint(facts.size());
        for (var facts_ : facts.entrySet()) {
            out.i32(facts_.getKey());
            facts_.getValue().write(out);
        }
        callee.call(0x8edab436, true, null);
    }

    /// Adds a group, which nobody tracks yet.
    public final void spawn(int group, BlockList blocks, Pose pose, int flags) {
        Request out = callee.request();
        out.i32(group);
        out.blocks(blocks);
        pose.write(out);
        out.u8(flags);
        callee.call(0xc68e1281, true, null);
    }

    /// Drops the facts of all states.
    public final void forgetFacts() {
        callee.request();
        callee.call(0x7a49e03c, false, null);
    }

    /// Gives whether there was such a group.
    public final boolean despawn(int group) {
        Request out = callee.request();
        out.i32(group);
        ByteReader in = callee.call(0xacf1ab75, false, null);
        return in.bool();
    }

    /// Gives a group a UUID that the host stores itself. One that is taken changes nothing: the game drops
    /// such an entity.
    public final void adoptUuid(int group, UUID uuid) {
        Request out = callee.request();
        out.i32(group);
        out.uuid(uuid);
        callee.call(0x5ce295d1, false, null);
    }

    /// The loaded group of a UUID.
    public final @Nullable Integer findByUuid(UUID uuid) {
        Request out = callee.request();
        out.uuid(uuid);
        ByteReader in = callee.call(0xab02795e, false, null);
        return in.bool() ? in.i32() : null;
    }

    /// Nothing if there is no such group.
    public final @Nullable Summary describe(int group) {
        Request out = callee.request();
        out.i32(group);
        ByteReader in = callee.call(0x4c1a08ef, false, null);
        return in.bool() ? Summary.read(in) : null;
    }

    /// Moves a group. Clients draw it gliding there.
    public final void setPose(int group, Pose pose) {
        Request out = callee.request();
        out.i32(group);
        pose.write(out);
        callee.call(0xca14453b, false, null);
    }

    /// Moves a group so that it is not drawn on the way.
    public final void teleport(int group, Pose pose) {
        Request out = callee.request();
        out.i32(group);
        pose.write(out);
        callee.call(0x95086e2e, false, null);
    }

    /// Sets whether entities collide with a group.
    public final void setSolid(int group, boolean solid) {
        Request out = callee.request();
        out.i32(group);
        out.bool(solid);
        callee.call(0xb681ae44, false, null);
    }

    /// Keeps a group from moving by physics and from splitting, or lets it go.
    public final void setFixed(int group, boolean fixed) {
        Request out = callee.request();
        out.i32(group);
        out.bool(fixed);
        callee.call(0x1c84784a, false, null);
    }

    /// Where a group is.
    public final @Nullable Pose pose(int group) {
        Request out = callee.request();
        out.i32(group);
        ByteReader in = callee.call(0x50e5a8b3, false, null);
        return in.bool() ? Pose.read(in) : null;
    }

    /// Where a group was, so far of the way between the last two ticks.
    public final @Nullable Pose renderPose(int group, double partialTick) {
        Request out = callee.request();
        out.i32(group);
        out.f64(partialTick);
        ByteReader in = callee.call(0xcbbe0675, false, null);
        return in.bool() ? Pose.read(in) : null;
    }

    /// The nearest block that a ray through the world meets.
    public final @Nullable Picked pick(Vec3 origin, Vec3 direction, double reach) {
        Request out = callee.request();
        origin.write(out);
        direction.write(out);
        out.f64(reach);
        ByteReader in = callee.call(0x3d7a2a60, false, null);
        return in.bool() ? Picked.read(in) : null;
    }

    /// The first block that it meets in each group, the nearest first.
    public final List<Picked> pickEach(Vec3 origin, Vec3 direction, double reach) {
        Request out = callee.request();
        origin.write(out);
        direction.write(out);
        out.f64(reach);
        ByteReader in = callee.call(0x951747e0, false, null);
        return in.list(in_ -> Picked.read(in_));
    }

    /// Forgets a player, with all that they were still to get.
    public final void removePlayer(int player) {
        Request out = callee.request();
        out.i32(player);
        callee.call(0x85aca4de, false, null);
    }

    /// Sends a player a group, and from now on what happens to it.
    public final void startTracking(int player, int group) {
        Request out = callee.request();
        out.i32(player);
        out.i32(group);
        callee.call(0xc708e24a, false, null);
    }

    /// Sends a player no more about a group.
    public final void stopTracking(int player, int group) {
        Request out = callee.request();
        out.i32(player);
        out.i32(group);
        callee.call(0xb4edc63a, false, null);
    }

    /// The players who track a group.
    public final int[] trackers(int group) {
        Request out = callee.request();
        out.i32(group);
        ByteReader in = callee.call(0x49ca28e8, false, null);
        return in.ints();
    }

    /// Acts on one payload from a player. Gives how often to poll for intents, or nothing if the payload
    /// was dropped unread, as part of a flood.
    public final @Nullable Integer receive(Sender sender, byte[] payload) {
        Request out = callee.request();
        sender.write(out);
        out.blob(payload);
        ByteReader in = callee.call(0xbd8464b1, false, null);
        return in.bool() ? in.i32() : null;
    }

    /// The next thing a player may do. Commit or drop it before polling again.
    public final @Nullable Intent pollIntent() {
        callee.request();
        ByteReader in = callee.call(0xcd2062a2, false, null);
        return in.bool() ? Intent.read(in) : null;
    }

    /// Advances all groups by a tick.
    public final void tick(long gameTime) {
        Request out = callee.request();
        out.i64(gameTime);
        callee.call(0xf3ab450f, false, null);
    }

    /// What the last tick has done. The groups in `also` are listed as moved in any case.
    public final List<ServerEvent> drainEvents(int[] also) {
        Request out = callee.request();
        out.varint(also.length);
        for (var also_ : also) {
            out.i32(also_);
        }
        ByteReader in = callee.call(0xb109c5f8, false, null);
        return in.list(in_ -> ServerEvent.read(in_));
    }

    /// All payloads that wait. Send them before changing who tracks what.
    public final List<Outgoing> drainOutgoing() {
        callee.request();
        ByteReader in = callee.call(0xe1da1a8b, false, null);
        return in.list(in_ -> Outgoing.read(in_));
    }

    /// Something a player may do as far as the server's rules go. Dropping it changes nothing.
    public sealed interface Intent {
        int player();
        int group();

        static Intent read(ByteReader in) {
            return switch (in.u8()) {
                case Intent.Mine.TAG -> Intent.Mine.read(in);
                case Intent.Place.TAG -> Intent.Place.read(in);
                case Intent.Use.TAG -> Intent.Use.read(in);
                case Intent.PutOut.TAG -> Intent.PutOut.read(in);
                default -> throw new IllegalArgumentException("no such Intent");
            };
        }

        /// Break a block, unless it takes the player's tool longer than the unsigned `longest_break_ticks`.
        public record Mine(int player, int group, int cell, int state, Vec3 worldPosition, int longestBreakTicks) implements Intent {
            public static final int TAG = 0;

            public static Mine read(ByteReader in) {
                return new Mine(in.i32(), in.i32(), in.i32(), in.i32(), Vec3.read(in), in.i32());
            }
        }

        /// Put the held block against another. All is in the grid's frame, and `point` from that block's corner.
        public record Place(int player, int group, Pos against, Side side, Vec3 point, boolean offHand) implements Intent {
            public static final int TAG = 1;

            public static Place read(ByteReader in) {
                return new Place(in.i32(), in.i32(), Pos.read(in), Side.read(in), Vec3.readFloats(in), in.bool());
            }
        }

        /// Use the block at a grid position, as in opening a door, or the held item on that side of it.
        public record Use(int player, int group, Pos position, Side side, boolean offHand) implements Intent {
            public static final int TAG = 2;

            public static Use read(ByteReader in) {
                return new Use(in.i32(), in.i32(), Pos.read(in), Side.read(in), in.bool());
            }
        }

        /// Punch the fire at a grid position.
        public record PutOut(int player, int group, Pos spot) implements Intent {
            public static final int TAG = 3;

            public static PutOut read(ByteReader in) {
                return new PutOut(in.i32(), in.i32(), Pos.read(in));
            }
        }
    }

    /// A payload for the trackers of the group `id`, or else for the player `id`.
    public record Outgoing(boolean toTrackers, int id, byte[] payload) {

        public static Outgoing read(ByteReader in) {
            return new Outgoing(in.bool(), in.i32(), in.blob());
        }
    }

    /// A block and its side in the grid, and the point of the world where a ray meets it.
    public record Picked(int group, Pos position, Side side, Vec3 point) {

        public static Picked read(ByteReader in) {
            return new Picked(in.i32(), Pos.read(in), Side.read(in), Vec3.read(in));
        }
    }

    /// Where a player is, and whether they can touch groups.
    public record Sender(int player, Vec3 eye, double reach, boolean hasHands) {

        public void write(Request out) {
            out.i32(player);
            eye.write(out);
            out.f64(reach);
            out.bool(hasHands);
        }
    }

    /// Something that a tick leaves for the host to follow up.
    public sealed interface ServerEvent {

        static ServerEvent read(ByteReader in) {
            return switch (in.u8()) {
                case ServerEvent.Detached.TAG -> ServerEvent.Detached.read(in);
                case ServerEvent.Moved.TAG -> ServerEvent.Moved.read(in);
                case ServerEvent.Arrow.TAG -> ServerEvent.Arrow.read(in);
                case ServerEvent.Decks.TAG -> ServerEvent.Decks.read(in);
                case ServerEvent.Aboard.TAG -> ServerEvent.Aboard.read(in);
                case ServerEvent.StaleLooks.TAG -> ServerEvent.StaleLooks.read(in);
                case ServerEvent.SignWritten.TAG -> ServerEvent.SignWritten.read(in);
                case ServerEvent.Sightings.TAG -> ServerEvent.Sightings.read(in);
                case ServerEvent.Joints.TAG -> ServerEvent.Joints.read(in);
                case ServerEvent.Debris.TAG -> ServerEvent.Debris.read(in);
                case ServerEvent.Splashed.TAG -> ServerEvent.Splashed.read(in);
                case ServerEvent.Crushed.TAG -> ServerEvent.Crushed.read(in);
                case ServerEvent.Approached.TAG -> ServerEvent.Approached.read(in);
                case ServerEvent.Collided.TAG -> ServerEvent.Collided.read(in);
                case ServerEvent.Rushing.TAG -> ServerEvent.Rushing.read(in);
                case ServerEvent.Overloaded.TAG -> ServerEvent.Overloaded.read(in);
                default -> throw new IllegalArgumentException("no such ServerEvent");
            };
        }

        /// An entity has lost a block that held it, and has left its group. Its place is in the world.
        public record Detached(int group, AttachedCalls.KeptEntity entity) implements ServerEvent {
            public static final int TAG = 0;

            public static Detached read(ByteReader in) {
                return new Detached(in.i32(), AttachedCalls.KeptEntity.read(in));
            }
        }

        /// A group is new, elsewhere or of another size. It has no bounds if no block is left.
        public record Moved(int group, Pose pose, @Nullable GridBox bounds) implements ServerEvent {
            public static final int TAG = 1;

            public static Moved read(ByteReader in) {
                return new Moved(in.i32(), Pose.read(in), in.bool() ? GridBox.read(in) : null);
            }
        }

        /// A pinned arrow has moved or come loose.
        public record Arrow(ArrowsCalls.ArrowEvent event) implements ServerEvent {
            public static final int TAG = 2;

            public static Arrow read(ByteReader in) {
                return new Arrow(ArrowsCalls.ArrowEvent.read(in));
            }
        }

        /// Groups that can carry entities have changed.
        public record Decks(RidingCalls.Changes changes) implements ServerEvent {
            public static final int TAG = 3;

            public static Decks read(ByteReader in) {
                return new Decks(RidingCalls.Changes.read(in));
            }
        }

        /// A player's client says that they are on a group.
        public record Aboard(int player) implements ServerEvent {
            public static final int TAG = 4;

            public static Aboard read(ByteReader in) {
                return new Aboard(in.i32());
            }
        }

        /// Some blocks need a new update tag.
        public record StaleLooks() implements ServerEvent {
            public static final int TAG = 5;

            public static StaleLooks read(ByteReader in) {
                return new StaleLooks();
            }
        }

        /// A player in reach has closed the editor of a sign.
        public record SignWritten(int player, LooksCalls.SignSide side, List<String> lines) implements ServerEvent {
            public static final int TAG = 6;

            public static SignWritten read(ByteReader in) {
                return new SignWritten(in.i32(), LooksCalls.SignSide.read(in), in.list(in_ -> in_.string()));
            }
        }

        /// There are sightings to poll.
        public record Sightings() implements ServerEvent {
            public static final int TAG = 7;

            public static Sightings read(ByteReader in) {
                return new Sightings();
            }
        }

        /// There may be joints to check, or ended ones, or groups to save for them.
        public record Joints() implements ServerEvent {
            public static final int TAG = 8;

            public static Joints read(ByteReader in) {
                return new Joints();
            }
        }

        /// A small piece has lain still for a minute, and holds nothing that the library knows of but its blocks.
        public record Debris(int group) implements ServerEvent {
            public static final int TAG = 9;

            public static Debris read(ByteReader in) {
                return new Debris(in.i32());
            }
        }

        /// A group has plunged into water, over so many blocks of its surface and at so many m/s.
        public record Splashed(Vec3 place, double width, double speed) implements ServerEvent {
            public static final int TAG = 10;

            public static Splashed read(ByteReader in) {
                return new Splashed(Vec3.read(in), in.f64(), in.f64());
            }
        }

        /// A group has run into a block of the world that gives way. Break it, if the group may.
        public record Crushed(int group, Pos position) implements ServerEvent {
            public static final int TAG = 11;

            public static Crushed read(ByteReader in) {
                return new Crushed(in.i32(), Pos.read(in));
            }
        }

        /// A group that `actor` answers for is about to push a parked one. Say whether it may.
        public record Approached(int group, @Nullable UUID actor) implements ServerEvent {
            public static final int TAG = 12;

            public static Approached read(ByteReader in) {
                return new Approached(in.i32(), in.bool() ? in.uuid() : null);
            }
        }

        /// A contact has begun. If it has `culprits` it may break blocks, in the name of each.
        public record Collided(ImpactsCalls.Contact contact, List<ImpactsCalls.Blame> culprits) implements ServerEvent {
            public static final int TAG = 13;

            public static Collided read(ByteReader in) {
                return new Collided(ImpactsCalls.Contact.read(in), in.list(in_ -> ImpactsCalls.Blame.read(in_)));
            }
        }

        /// A group has passed through a box fast enough to hurt the entities in it.
        public record Rushing(int group, WorldBox way, ImpactsCalls.Blame culprit) implements ServerEvent {
            public static final int TAG = 14;

            public static Rushing read(ByteReader in) {
                return new Rushing(in.i32(), WorldBox.read(in), ImpactsCalls.Blame.read(in));
            }
        }

        /// A group is about to break under a load. Say whether it may.
        public record Overloaded(PhysicsCalls.Collapse collapse) implements ServerEvent {
            public static final int TAG = 15;

            public static Overloaded read(ByteReader in) {
                return new Overloaded(PhysicsCalls.Collapse.read(in));
            }
        }
    }

    /// A group's number of blocks, its flags, and the box around its blocks if it has any.
    public record Summary(int blocks, int flags, @Nullable GridBox bounds) {

        public static Summary read(ByteReader in) {
            return new Summary(in.i32(), in.u8(), in.bool() ? GridBox.read(in) : null);
        }
    }
}
