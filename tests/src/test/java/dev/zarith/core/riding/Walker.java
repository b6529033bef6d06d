package dev.zarith.core.riding;

import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;

/** A stand-in for a living entity: the game's gravity, friction and flags, with our hooks where the mixins put them. */
public final class Walker implements BodyPort {
    /** The only terrain is endless level ground, this high. */
    static final double GROUND = -60;

    final Rider rider = new Rider(this);
    final boolean isPlayer;
    Role role;
    Walker vehicle;
    Vec3 feet;
    Vec3 drawnFrom;
    Vec3 goal;
    Vec3 velocity = Vec3.ZERO;
    /** The direction of the keys held. */
    Vec3 input = Vec3.ZERO;

    boolean jumps;
    boolean sneaks;
    boolean onGround;
    boolean isBlocked;
    double yaw;
    /** The longest fall that it has landed from, which is what the game would hurt it for. */
    double longestFall;
    /** How far its legs have been animated to walk. */
    double strides;

    Consumer<Vec3> onTeleport = _ -> {};

    private final int id;
    private double fall;

    Walker(int id, Role role, Vec3 feet) {
        this.id = id;
        this.role = role;
        this.feet = feet;
        drawnFrom = feet;
        isPlayer = role == Role.LOCAL_PLAYER || role == Role.REPLAYED;
    }

    public void tick(Riders riders) {
        drawnFrom = feet;
        if (role == Role.SHOWN) {
            feet = goal == null ? feet : feet.plus(goal.minus(feet).times(1 / 3.0));
        } else if (role != Role.EXEMPT) {
            travel(riders);
        }
        strides += Math.hypot(feet.x() - drawnFrom.x(), feet.z() - drawnFrom.z());
    }

    void move(Riders riders, Vec3 wish, boolean isReplay) {
        riders.startMove(rider, wish, isReplay);
        boolean backsOff = !rider.skipsEdgeCheck() && sneaks && onGround && wish.y() <= 0 && feet.y() > GROUND + 1;
        Vec3 asked = backsOff ? new Vec3(0, wish.y(), 0) : wish;
        Vec3 moved = rider.motion() != null
                ? rider.motion()
                : new Vec3(asked.x(), Math.max(asked.y(), GROUND - feet.y()), asked.z());
        feet = feet.plus(moved);
        boolean cutX = Math.abs(moved.x() - asked.x()) >= 1e-5;
        boolean cutY = moved.y() != asked.y();
        boolean cutZ = Math.abs(moved.z() - asked.z()) >= 1e-5;
        isBlocked = cutX || cutZ;
        onGround = cutY && asked.y() < 0;
        velocity = new Vec3(cutX ? 0 : velocity.x(), cutY ? 0 : velocity.y(), cutZ ? 0 : velocity.z());
        if (role != Role.REPLAYED) {
            countFall(moved.y());
        }
        rider.finishMove();
    }

    void countFall(double rise) {
        fall -= Math.min(rise, 0);
        if (onGround) {
            longestFall = Math.max(longestFall, fall);
            fall = 0;
        }
    }

    private void travel(Riders riders) {
        double friction = onGround ? 0.546 : 0.91;
        velocity = velocity.plus(input.times((onGround ? 0.098 : 0.0196) * (sneaks ? 0.3 : 1)));
        double rise = jumps && onGround ? 0.42 : velocity.y();
        if (rider.climbs()) {
            fall = 0;
            rise = Math.max(rise, -0.15);
        }
        velocity = new Vec3(velocity.x(), rise, velocity.z());
        move(riders, velocity, false);
        rise = rider.climbs() && isBlocked ? 0.2 : velocity.y();
        velocity = new Vec3(velocity.x() * friction, (rise - 0.08) * 0.98, velocity.z() * friction);
    }

    @Override
    public int id() {
        return id;
    }

    /** Every player is the same person. */
    @Override
    public UUID uuid() {
        return new UUID(1, isPlayer ? 0 : id);
    }

    @Override
    public Role role() {
        return role;
    }

    @Override
    public Rider vehicle() {
        return vehicle == null ? null : vehicle.rider;
    }

    @Override
    public Vec3 feet() {
        return feet;
    }

    @Override
    public double width() {
        return 0.6;
    }

    @Override
    public double height() {
        return 1.8;
    }

    @Override
    public double stepHeight() {
        return 0.6;
    }

    @Override
    public Vec3 velocity() {
        return velocity;
    }

    @Override
    public boolean onGround() {
        return onGround;
    }

    @Override
    public boolean holdsEdges() {
        return sneaks;
    }

    @Override
    public List<WorldBox> terrain(WorldBox region) {
        double far = Double.POSITIVE_INFINITY;
        return List.of(new WorldBox(new Vec3(-far, -far, -far), new Vec3(far, GROUND, far)));
    }

    @Override
    public void place(Vec3 next) {
        feet = next;
    }

    @Override
    public void setVelocity(Vec3 next) {
        velocity = next;
    }

    @Override
    public void setBlocked(boolean blocked) {
        isBlocked = blocked;
    }

    @Override
    public void turn(double degrees) {
        yaw += degrees;
    }

    @Override
    public void drawFrom(Vec3 start) {
        drawnFrom = start;
    }

    @Override
    public void easeTowards(Vec3 next) {
        goal = next;
    }

    @Override
    public void teleport(Vec3 place) {
        feet = place;
        fall = 0;
        onTeleport.accept(place);
    }
}
