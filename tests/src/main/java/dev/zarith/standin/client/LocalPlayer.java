package dev.zarith.standin.client;

import dev.zarith.core.math.GridBox;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;
import dev.zarith.standin.entity.Avatar;
import dev.zarith.standin.entity.Boxes;
import dev.zarith.standin.entity.Entity;
import dev.zarith.standin.entity.Key;
import dev.zarith.standin.entity.Stance;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The player at a client: moved by the keys, and reported to the server. */
public final class LocalPlayer extends Avatar {
    private static final double LEAST_REPORTED_MOVE = 2e-4;
    private static final int REMINDER_TICKS = 20;

    /** A wall that turns a move by less than this does not end a sprint. */
    private static final double GRAZING = Math.toRadians(8);

    /** Where the game looks for a block that the player is stuck in, as shares of their width. */
    private static final List<Vec3> CORNERS = List.of(
            new Vec3(-0.35, 0, 0.35), new Vec3(-0.35, 0, -0.35), new Vec3(0.35, 0, -0.35), new Vec3(0.35, 0, 0.35));

    private static final Vec3 PROBE = new Vec3(0, -0.01, 0);

    private final Client client;
    private Set<Key> sentKeys = Set.of();
    private boolean sentSprinting;
    private Vec3 sentFeet = Vec3.ZERO;
    private Bearing sentBearing = new Bearing(0, 0, false, false);
    private int ticksSinceSent;

    LocalPlayer(ClientLevel level, Client client, int id, UUID uuid) {
        super(level, id, uuid, client.gear);
        this.client = client;
    }

    /** Takes the client's keys and tells the server of them and of the look, without waiting for a tick. */
    public void reportNow() {
        keys = client.keys;
        sendInput();
        sendMove(null, new Bearing(yaw, pitch, onGround, isBlocked));
    }

    /** Finds the ground or the deck under their feet, as their next tick would, and stays where they are. */
    public void findFooting() {
        if (mount() == null) {
            Vec3 start = feet();
            Vec3 speed = velocity;
            feelFluids();
            move(PROBE, false);
            if (!onGround && feet().minus(start.plus(PROBE)).length() < LEAST_REPORTED_MOVE) {
                place(start);
            }
            velocity = speed;
        }
    }

    @Override
    protected void tick() {
        live();
        sendInput();
        Bearing bearing = new Bearing(yaw, pitch, onGround, isBlocked);
        if (mount() != null) {
            sendMove(null, bearing);
            sendVehicle();
        } else if (++ticksSinceSent >= REMINDER_TICKS || feet().minus(sentFeet).length() > LEAST_REPORTED_MOVE) {
            sentFeet = feet();
            ticksSinceSent = 0;
            sendMove(feet(), bearing);
        } else if (!bearing.equals(sentBearing)) {
            sendMove(null, bearing);
        }
    }

    @Override
    protected void readKeys() {
        boolean crouches =
                !isSwimming() && mount() == null && fits(Stance.CROUCHING) && (isSneaking() || !fits(Stance.STANDING));
        boolean isSlow =
                crouches || (stance() == Stance.SWIMMING && !immersion().isInWater());
        keys = client.keys;
        int ahead = axis(Key.FORWARD, Key.BACK);
        Vec3 pressed = new Vec3(axis(Key.LEFT, Key.RIGHT), 0, ahead).times(0.98 * (isSlow ? 0.3 : 1));
        input = pressed.times(1 / Math.max(1, pressed.length()));
        jumps = keys.contains(Key.JUMP);
        if (!isSpectator()) {
            CORNERS.forEach(corner -> leaveBlock(feet().plus(corner.times(width()))));
        }
        decideSprint(ahead > 0, isSlow);
        if (immersion().isInWater() && isSneaking()) {
            velocity = withRise(velocity.y() - 0.04);
        }
    }

    @Override
    protected boolean isMovedHere() {
        return true;
    }

    @Override
    protected boolean grazes(Vec3 moved) {
        Vec3 wanted = toWorld(input);
        double lengths = wanted.length() * Math.hypot(moved.x(), moved.z());
        return lengths > 1e-5 && wanted.dot(moved) / lengths > Math.cos(GRAZING);
    }

    void obeyTeleport(int number, Vec3 feet, boolean isAbrupt) {
        if (mount() == null) {
            place(feet);
            drawnFrom = feet;
            velocity = isAbrupt ? Vec3.ZERO : velocity;
        }
        client.send(server -> server.confirmTeleport(number));
        sendMove(feet(), new Bearing(yaw, pitch, false, false));
    }

    void sendVehicle() {
        Entity vehicle = rootVehicle();
        if (vehicle.steerer() != null) {
            Vec3 place = vehicle.easing.end();
            double heading = vehicle.yaw;
            boolean stands = vehicle.onGround;
            client.send(server -> server.moveVehicle(place, heading, stands));
        }
    }

    /** Pushes a player who is inside a block of the world towards the nearest free side. */
    private void leaveBlock(Vec3 point) {
        Pos cell = Pos.containing(point);
        if (suffocates(cell)) {
            Stream.of(Side.WEST, Side.EAST, Side.NORTH, Side.SOUTH)
                    .filter(side -> !suffocates(cell.beside(side)))
                    .map(side -> side.step().corner())
                    .max(Comparator.comparingDouble(point.minus(cell.centre())::dot))
                    .ifPresent(way -> velocity = way.x() == 0
                            ? new Vec3(velocity.x(), velocity.y(), way.z() * 0.1)
                            : new Vec3(way.x() * 0.1, velocity.y(), velocity.z()));
        }
    }

    /** Whether a whole block, other than glass or leaves, is in this column at the height of the body. */
    private boolean suffocates(Pos column) {
        Vec3 bottom = new Vec3(column.x() + 0.5, feet().y(), column.z() + 0.5);
        return Boxes.cells(Boxes.grown(Boxes.standingAt(bottom, 1, height()), -1e-7)).stream()
                .map(world::blockAt)
                .anyMatch(state -> state.facts().collision().contains(GridBox.UNIT)
                        && !state.path().matches(".*(glass|leaves)"));
    }

    private void decideSprint(boolean goesAhead, boolean isSlow) {
        boolean isUnderWater = immersion().isEyeInWater();
        boolean mayRun =
                goesAhead && mount() == null && (isUnderWater || !immersion().isInWater());
        isSprinting |= keys.contains(Key.SPRINT) && mayRun && (!isSlow || isUnderWater);
        isSprinting &= isSwimming()
                ? immersion().isInWater() && (goesAhead || onGround || isSneaking())
                : mayRun && (!isBlocked || isGrazed);
    }

    private int axis(Key more, Key less) {
        return Boolean.compare(keys.contains(more), keys.contains(less));
    }

    private void sendInput() {
        if (!keys.equals(sentKeys) || isSprinting != sentSprinting) {
            Set<Key> down = keys;
            boolean sprints = isSprinting;
            sentKeys = down;
            sentSprinting = sprints;
            client.send(server -> server.input(down, sprints));
        }
    }

    private void sendMove(@Nullable Vec3 feet, Bearing bearing) {
        sentBearing = bearing;
        client.send(server -> server.move(feet, bearing.yaw, bearing.pitch, bearing.onGround, bearing.isBlocked));
    }

    private record Bearing(double yaw, double pitch, boolean onGround, boolean isBlocked) {}
}
