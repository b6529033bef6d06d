package dev.zarith.standin.entity;

import dev.zarith.core.bridge.generated.RidingCalls.Footing;
import dev.zarith.core.bridge.generated.RidingCalls.Touch;
import dev.zarith.core.constants.BlockFlags;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import dev.zarith.core.riding.Rider;
import dev.zarith.core.riding.Riders;
import dev.zarith.standin.block.BlockState;
import dev.zarith.standin.world.SavedEntity;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Anything that moves, with Zarith's hooks where the mixins put them. Its state is open to tests. */
public abstract class Entity extends Body {
    private static final int BOARDING_PAUSE_TICKS = 60;

    /** How far above a player's feet the game has their seat. */
    private static final Vec3 SEAT = new Vec3(0, 0.6, 0);

    /** Only a client uses it. */
    @SuppressWarnings("this-escape") // It only keeps the reference.
    public final Easing easing = new Easing(this);

    protected World world;

    /** Whether its last move ended on something, whatever a client has claimed since. */
    protected boolean hasLanded;

    /** The share of its next move that a block has left it. */
    protected @Nullable Vec3 snag;

    private final int id;
    private final List<Entity> passengers = new ArrayList<>();
    private UUID uuid;
    private @Nullable Entity mount;
    private @Nullable Rider rider;
    private Immersion immersion = Immersion.DRY;
    private double walked;
    private int nextStep = 1;
    private int mayBoardAt;
    private boolean isRemoved;

    protected Entity(Kind kind, World world, int id, UUID uuid) {
        super(kind);
        this.world = world;
        this.id = id;
        this.uuid = uuid;
    }

    /** Ticks it, and then those who sit on it. */
    public final void tickWithPassengers() {
        drawnFrom = feet;
        age++;
        if (mount != null) {
            velocity = Vec3.ZERO;
        }
        tick();
        takeSeat();
        List.copyOf(passengers).forEach(Entity::tickWithPassengers);
    }

    protected abstract void tick();

    /** Made on first use. */
    public final Rider rider() {
        if (rider == null) {
            rider = new Rider(this);
        }
        return rider;
    }

    public WorldBox box() {
        return Boxes.standingAt(feet, width(), height());
    }

    public Vec3 eye() {
        return feet.plus(new Vec3(0, height() * 0.85, 0));
    }

    /** A unit vector. */
    public final Vec3 look() {
        double level = Math.cos(Math.toRadians(pitch));
        return new Vec3(
                -Math.sin(Math.toRadians(yaw)) * level,
                -Math.sin(Math.toRadians(pitch)),
                Math.cos(Math.toRadians(yaw)) * level);
    }

    public final void lookAt(Vec3 point) {
        Vec3 way = point.minus(eye());
        yaw = Math.toDegrees(Math.atan2(-way.x(), way.z()));
        pitch = -Math.toDegrees(Math.atan2(way.y(), Math.hypot(way.x(), way.z())));
    }

    /** As of the start of its last tick, or of the move that took a living one into water. */
    public final Immersion immersion() {
        return immersion;
    }

    public final boolean isRemoved() {
        return isRemoved;
    }

    /** Its level calls this. {@code isDestroyed} is false when it is only unloaded. */
    public void removed(boolean isDestroyed) {
        isRemoved = true;
        dismount();
        ejectPassengers();
    }

    /** What it sits on. */
    public final @Nullable Entity mount() {
        return mount;
    }

    public final List<Entity> riders() {
        return Collections.unmodifiableList(passengers);
    }

    /** Sits down unless it sneaks, has only just stood up, or the seats are taken. */
    public final boolean tryToRide(Entity vehicle) {
        boolean may = !isSneaking()
                && age >= mayBoardAt
                && vehicle.passengers.size() < vehicle.seatCount()
                && !vehicle.equals(mount);
        if (may) {
            ride(vehicle);
        }
        return may;
    }

    public void ride(Entity vehicle) {
        dismount();
        mount = vehicle;
        vehicle.passengers.add(this);
    }

    public void dismount() {
        if (mount != null) {
            Entity vehicle = mount;
            vehicle.passengers.remove(this);
            mount = null;
            mayBoardAt = age + BOARDING_PAUSE_TICKS;
            if (!world.isClient() && !isRemoved) {
                leaveSeat(vehicle);
            }
        }
    }

    protected void leaveSeat(Entity vehicle) {
        teleport(vehicle.exitFor(this));
    }

    /** A group has its passengers stand up where they sat. */
    protected Vec3 exitFor(Entity passenger) {
        return passenger.feet.plus(passenger.seatHeight());
    }

    /** The player whose client moves it. */
    public final @Nullable Avatar steerer() {
        boolean obeys = kind.equals(Kind.HORSE) || kind.equals(Kind.BOAT);
        return obeys && !passengers.isEmpty() && passengers.getFirst() instanceof Avatar first ? first : null;
    }

    public final void ejectPassengers() {
        List.copyOf(passengers).reversed().forEach(Entity::dismount);
    }

    public boolean isSneaking() {
        return false;
    }

    /** A passenger is saved in the middle of its vehicle. */
    public final SavedEntity save() {
        Map<String, Object> fields = new HashMap<>();
        saveFields(fields);
        Vec3 place = mount == null ? feet : new Vec3(mount.feet.x(), feet.y(), mount.feet.z());
        return new SavedEntity(kind.id(), uuid, place, velocity, yaw, Map.copyOf(fields));
    }

    public final void load(SavedEntity saved) {
        loadFields(saved);
        uuid = saved.uuid();
        velocity = saved.velocity();
        yaw = saved.yaw();
        place(saved.feet());
    }

    protected void saveFields(Map<String, Object> fields) {}

    protected void loadFields(SavedEntity saved) {}

    protected int seatCount() {
        return 1;
    }

    /** Where a passenger sits in the world. Null leaves them where they are. */
    protected @Nullable Vec3 seatOf(Entity passenger) {
        return feet.plus(new Vec3(0, height(), 0));
    }

    /** From its feet to the point that sits on a seat. */
    protected Vec3 seatHeight() {
        return SEAT;
    }

    protected final void takeSeat() {
        Vec3 seat = mount == null ? null : mount.seatOf(this);
        if (seat != null) {
            place(seat.minus(seatHeight()));
        }
    }

    /** Whether this side decides where it goes. */
    protected boolean isMovedHere() {
        Avatar steerer = steerer();
        return steerer == null ? !world.isClient() : steerer.isMovedHere();
    }

    public boolean isSpectator() {
        return false;
    }

    /** What is left of a move once it has kept away from the world's edges. */
    protected Vec3 backOffFromEdges(Vec3 wish) {
        return wish;
    }

    protected boolean grazes(Vec3 moved) {
        return false;
    }

    /** What its next tick will find, if nothing moves before that. */
    public final Immersion findFluids() {
        WorldBox searched = Boxes.grown(box(), -0.001);
        Riders riders = world.riders();
        if (riders != null && !(riders.isIdle() && rider == null)) {
            searched = riders.exposedToSea(rider(), searched);
        } else if (rider != null) {
            rider.leaveRoom();
        }
        Immersion found = searched == null ? Immersion.DRY : Immersion.of(world, searched, feet, eye());
        return rider == null ? found : found.withPool(rider);
    }

    protected final void feelFluids() {
        immersion = findFluids();
        velocity = velocity.plus(immersion.current().push(velocity, kind.equals(Kind.PLAYER)));
        if (immersion.isInWater()) {
            fall = 0;
        }
    }

    protected final boolean isSheltered() {
        return rider != null && rider.isSheltered();
    }

    protected final void feelBubbles() {
        if (!isSheltered()) {
            Bubbles.ofWorld(this);
        }
        Bubbles.ofGroups(this);
    }

    protected final boolean climbsOnGroup() {
        return rider != null && rider.climbs();
    }

    /** The block whose friction counts. */
    protected final BlockState floor() {
        return onGroup(Footing::bed, () -> blockBelow(0.500001));
    }

    /** The block that it lands and steps on. */
    protected final BlockState ground() {
        return onGroup(Footing::ground, () -> blockBelow(0.2));
    }

    /** The same, for the block's own code: a group's block may run only some. */
    protected final BlockState actingGround() {
        return onGroup(footing -> footing.groundActs() ? footing.ground() : null, () -> blockBelow(0.2));
    }

    /** The block that its feet are in. */
    protected final BlockState inside() {
        BlockState inWorld = world.blockAt(Pos.containing(feet));
        boolean isKeptOut =
                rider != null && rider.footing().stands() && inWorld.path().equals("water");
        return onGroup(Footing::inside, () -> isKeptOut ? world.states().get("air") : inWorld);
    }

    /** The blocks of groups that it reaches into and that act on it. */
    protected final List<BlockState> touchedOnGroup() {
        return touches().stream()
                .filter(Touch::acts)
                .map(touch -> world.states().get(touch.state()))
                .toList();
    }

    /** The cells of groups that it reaches into and that act on it or hold a fluid. */
    protected final List<Touch> touches() {
        return rider == null ? List.of() : rider.footing().touches();
    }

    /** The world as it stops this entity where it is. */
    public final World met() {
        return metFrom(feet);
    }

    public final World metFrom(Vec3 place) {
        return new Encounter(world, this, place.y());
    }

    private BlockState onGroup(Function<Footing, @Nullable Integer> place, Supplier<BlockState> inWorld) {
        Integer state = rider == null ? null : place.apply(rider.footing());
        return state == null ? inWorld.get() : world.states().get(state);
    }

    /** One who stands on an edge has the block that holds them below, and not the one under their middle. */
    private BlockState blockBelow(double depth) {
        Pos below = Pos.containing(feet.minus(new Vec3(0, depth, 0)));
        Pos support = onGround ? Collisions.support(met(), box(), feet) : null;
        return world.blockAt(support == null ? below : new Pos(support.x(), below.y(), support.z()));
    }

    /** {@code isReplay} says that the server repeats a move that a client has made. */
    public final void move(Vec3 motion, boolean isReplay) {
        if (isSpectator()) {
            place(feet.plus(motion));
            isBlocked = false;
            hasLanded = false;
            return;
        }
        Vec3 asked = motion;
        if (snag != null) {
            asked = new Vec3(motion.x() * snag.x(), motion.y() * snag.y(), motion.z() * snag.z());
            snag = null;
            velocity = Vec3.ZERO;
        }
        Riders riders = world.riders();
        boolean isPlanned = riders != null && !(riders.isIdle() && rider == null);
        if (riders != null && isPlanned) {
            riders.startMove(rider(), asked, isReplay);
        }
        Vec3 unchecked = isPlanned ? rider().wish() : null;
        Vec3 wish = unchecked != null ? unchecked : backOffFromEdges(asked);
        Vec3 planned = rider == null ? null : rider.motion();
        Vec3 moved = planned != null ? planned : Collisions.resolve(met(), box(), wish, stepHeight(), onGround);
        if (moved.dot(moved) > 1e-7 || wish.dot(wish) - moved.dot(moved) < 1e-7) {
            place(feet.plus(moved));
        }
        conclude(wish, moved);
        if (rider != null) {
            rider.finishMove();
        }
        if (!keepsPace()) {
            slowDown();
        }
    }

    /** Counts a move's rise towards a fall, which ends on the ground. */
    public final void countFall(double rise, boolean lands) {
        if (kind.isLiving() && !immersion.isInWater()) {
            feelFluids();
        }
        if (rise < 0 && !immersion.isInWater()) {
            fall -= rise;
        }
        if (lands) {
            landedOn = fall > 0 ? actingGround().path() : landedOn;
            longestFall = Math.max(longestFall, fall);
            fall = 0;
        }
    }

    private void conclude(Vec3 wish, Vec3 moved) {
        boolean stopsX = Math.abs(wish.x() - moved.x()) >= 1e-5;
        boolean stopsY = wish.y() != moved.y();
        boolean stopsZ = Math.abs(wish.z() - moved.z()) >= 1e-5;
        isBlocked = stopsX || stopsZ;
        isGrazed = isBlocked && grazes(moved);
        if (wish.y() != 0 || isMovedHere()) {
            hasLanded = stopsY && wish.y() < 0;
            onGround = hasLanded;
        }
        if (isMovedHere()) {
            countFall(moved.y(), onGround);
        }
        soundStep(moved);
        velocity = new Vec3(stopsX ? 0 : velocity.x(), stopsY ? rebound() : velocity.y(), stopsZ ? 0 : velocity.z());
    }

    private void slowDown() {
        BlockState inside = inside();
        double keeps = inside.speedFactor() < 1 || inside.path().equals("water")
                ? inside.speedFactor()
                : floor().speedFactor();
        velocity = new Vec3(velocity.x() * keeps, velocity.y(), velocity.z() * keeps);
    }

    private void soundStep(Vec3 moved) {
        if (!kind.isLiving() || mount != null) {
            return;
        }
        BlockState support = onGroup(Footing::support, () -> blockBelow(1e-5));
        boolean climbs = support.facts().has(BlockFlags.CLIMBABLE);
        walked += 0.6 * (climbs ? moved.length() : Math.hypot(moved.x(), moved.z()));
        if (walked > nextStep && !support.isAir() && !ground().isAir() && (onGround || climbs)) {
            steps.add(ground().path());
            nextStep = (int) walked + 1;
        }
    }

    private double rebound() {
        String below = ground().path();
        double share = below.equals("slime_block") ? 1 : below.endsWith("_bed") ? 0.66 : 0;
        return isSneaking() || velocity.y() >= 0 ? 0 : -velocity.y() * share * (kind.isLiving() ? 1 : 0.8);
    }

    @Override
    public final int id() {
        return id;
    }

    @Override
    public final UUID uuid() {
        return uuid;
    }

    @Override
    public Role role() {
        return !kind.isCarried() || mount != null || isSpectator()
                ? Role.EXEMPT
                : Role.of(world.isClient(), isMovedHere(), kind.equals(Kind.PLAYER));
    }

    /** The lowest entity that it sits on, or else itself. */
    public final Entity rootVehicle() {
        return mount == null ? this : mount.rootVehicle();
    }

    @Override
    public final @Nullable Rider vehicle() {
        return mount == null ? null : rootVehicle().rider();
    }

    @Override
    public final @Nullable Rider driver() {
        Avatar steerer = steerer();
        return steerer == null ? null : steerer.rider();
    }

    @Override
    public void teleport(Vec3 next, double turnDegrees) {
        super.teleport(next, turnDegrees);
        for (Entity passenger : passengers) {
            passenger.takeSeat();
            passenger.followVehicle(turnDegrees);
        }
    }

    /** What it sits on has been teleported. */
    protected void followVehicle(double turnDegrees) {}

    @Override
    public final boolean descends() {
        return isSneaking();
    }

    @Override
    public final double eyeHeight() {
        return eye().y() - feet.y();
    }

    @Override
    public final double fluidHeight(int state) {
        return world.states().get(state).fluidHeight();
    }

    @Override
    public final List<WorldBox> terrain(WorldBox region) {
        return Collisions.obstacles(met(), region);
    }
}
