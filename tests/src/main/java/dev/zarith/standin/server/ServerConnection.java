package dev.zarith.standin.server;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import dev.zarith.core.riding.ClientMove;
import dev.zarith.core.riding.ServerRiders;
import dev.zarith.standin.entity.Boxes;
import dev.zarith.standin.entity.Collisions;
import dev.zarith.standin.entity.Entity;
import dev.zarith.standin.entity.Gear;
import dev.zarith.standin.entity.ItemAim;
import dev.zarith.standin.entity.Key;
import dev.zarith.standin.entity.World;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The packets that a client sends, and the game's checks on a player's moves. */
public final class ServerConnection {
    /** The square of how far one packet may take a player, beyond their own speed. */
    static final double FASTEST = 100;

    /** More packets than this in a tick are allowed the way of one. */
    private static final int MAX_PACKETS = 5;

    /** How far from the claimed place the server's own replay of a move may end. */
    static final double LARGEST_ERROR = 0.25;

    /** One who sinks more slowly than this, with no block near, floats. */
    static final double LEAST_SINKING = 1 / 32.0;

    private static final int MAX_FLOATING_TICKS = 80;
    private static final int TELEPORT_RETRY_TICKS = 20;

    /** How many moves were too fast, how many were wrong, how many were undone, and how many counted as floating. */
    public int movedTooQuickly;

    public int movedWrongly;
    public int rubberBands;
    public int floatingMoves;

    private final ServerPlayer player;
    private Vec3 atTickStart = Vec3.ZERO;
    private Vec3 lastAccepted = Vec3.ZERO;
    private int packetsThisTick;
    private int ticks;
    private boolean isFloating;
    private int floatingTicks;
    private @Nullable Vec3 awaited;
    private int teleports;
    private int teleportedAt;

    ServerConnection(ServerPlayer player) {
        this.player = player;
    }

    /** One of Zarith's. */
    public void payload(byte[] payload) {
        player.level().groups().input().receive(player.port(), payload);
    }

    public void input(Set<Key> keys, boolean isSprinting) {
        player.keys = keys;
        player.lastInput = keys;
        player.isSprinting = isSprinting;
    }

    public void confirmTeleport(int number) {
        if (number == teleports && awaited != null) {
            player.place(awaited);
            // In the game a tick passes before the answer comes. Here none need.
            startFrom(awaited);
            awaited = null;
        }
    }

    /** {@code claimed} is null if the player has only turned, landed or met a wall. */
    public void move(@Nullable Vec3 claimed, double yaw, double pitch, boolean onGround, boolean isBlocked) {
        if (ticks == 0) {
            startFrom(player.feet());
        }
        player.yaw = yaw;
        player.pitch = pitch;
        Vec3 target = claimed == null ? player.feet() : awaited == null ? translate(claimed) : claimed;
        if (awaited != null) {
            if (ticks - teleportedAt > TELEPORT_RETRY_TICKS) {
                teleport(awaited, true);
            }
        } else if (player.mount() != null) {
            player.level().tracker.reviewAll(player);
        } else if (isTooFast(target)) {
            movedTooQuickly++;
            undo(player.feet());
        } else {
            replay(target, onGround, isBlocked);
        }
    }

    public void moveVehicle(Vec3 claimed, double yaw, boolean onGround) {
        if (awaited == null) {
            player.vehicleMoves.move(claimed, yaw, onGround);
        }
    }

    /** For an item that aims by itself. The packet has the player's look. */
    public void useItem(String item, double yaw, double pitch) {
        player.yaw = yaw;
        player.pitch = pitch;
        Pos target = ItemAim.target(player, item);
        if (target != null) {
            player.itemTargets.add(target);
        }
    }

    /** A right click on a block of the world. */
    public void useBlock(Pos position, Side side) {
        new WorldClicks(player).use(position, side);
    }

    /** The client has mined a block of the world to its end. */
    public void breakBlock(Pos position) {
        new WorldClicks(player).mine(position);
    }

    /** Moves are ignored until the client has confirmed it. */
    void teleport(Vec3 feet, boolean isAbrupt) {
        int number = ++teleports;
        teleportedAt = ticks;
        awaited = feet;
        player.place(feet);
        if (isAbrupt) {
            player.velocity = Vec3.ZERO;
        }
        player.send(client -> client.teleport(number, feet, isAbrupt));
    }

    void forgetFloating() {
        floatingTicks = 0;
    }

    /** The body ticks for its speed, its flags and its pose, and is then put back. */
    void tick() {
        startFrom(player.feet());
        player.tickBody();
        player.place(atTickStart);
        player.knownMove = Vec3.ZERO;
        ticks++;
        packetsThisTick = 0;
        player.vehicleMoves.tick();
        isFloating &= player.mount() == null && !player.isDead;
        floatingTicks = isFloating ? floatingTicks + 1 : 0;
        if (floatingTicks > MAX_FLOATING_TICKS) {
            player.disconnect("Flying is not enabled on this server");
        }
    }

    /** Zarith's hook, ahead of the game's checks. */
    private Vec3 translate(Vec3 claimed) {
        ServerRiders riders = player.level().riders();
        ClientMove move = riders == null ? null : riders.translate(player.rider(), claimed);
        if (move == null) {
            return claimed;
        }
        atTickStart = atTickStart.plus(move.from().minus(lastAccepted));
        lastAccepted = move.from();
        player.place(move.from());
        return move.to();
    }

    private void startFrom(Vec3 feet) {
        atTickStart = feet;
        lastAccepted = feet;
    }

    private boolean isTooFast(Vec3 target) {
        if (player.level().server.isFrozen) {
            return false;
        }
        packetsThisTick++;
        Vec3 way = target.minus(atTickStart);
        double allowed = FASTEST * (packetsThisTick > MAX_PACKETS ? 1 : packetsThisTick);
        return way.dot(way) - player.velocity.dot(player.velocity) > allowed;
    }

    private void replay(Vec3 target, boolean onGround, boolean isBlocked) {
        Vec3 start = player.feet();
        WorldBox before = player.box();
        Vec3 way = target.minus(lastAccepted);
        if (player.onGround && !onGround && way.y() > 0) {
            player.jumpFromGround();
            player.exhaustion += player.isSprinting ? 0.2 : 0.05;
        }
        boolean stood = player.hasLanded();
        player.move(way, true);
        // The game never counts an error in height.
        Vec3 error = target.minus(player.feet());
        boolean isWrong = Math.hypot(error.x(), error.z()) > LARGEST_ERROR && player.gear.mode != Gear.Mode.CREATIVE;
        movedWrongly += isWrong ? 1 : 0;
        if (!player.isSpectator()
                && ((isWrong && Collisions.isFree(player.met(), before))
                        || meetsNewBlock(player.metFrom(start), before, target.minus(start)))) {
            undo(start);
            player.countFall(0, onGround);
            return;
        }
        player.place(target);
        boolean mustStand = player.gear.mustStand() && !player.level().server.setup.allowsFlight;
        isFloating = way.y() >= -LEAST_SINKING && !stood && mustStand && isInThinAir(player);
        floatingMoves += isFloating ? 1 : 0;
        player.level().tracker.reviewAll(player);
        player.onGround = onGround;
        player.isBlocked = isBlocked;
        player.countFall(target.y() - start.y(), onGround);
        player.knownMove = player.rider().withDeck(target.minus(start));
        if (onGround && player.isSprinting && !player.immersion().isInWater() && !player.isOnClimbable()) {
            player.exhaustion += 0.1 * Math.hypot(target.x() - start.x(), target.z() - start.z());
        }
        if (way.y() > 0) {
            player.fall = 0;
        }
        lastAccepted = target;
    }

    private void undo(Vec3 feet) {
        rubberBands++;
        teleport(feet, true);
    }

    static boolean meetsNewBlock(World world, WorldBox before, Vec3 way) {
        WorldBox old = Boxes.grown(before, -1e-5);
        List<WorldBox> known = Collisions.obstacles(world, old);
        return !known.containsAll(Collisions.obstacles(world, Boxes.moved(old, way)));
    }

    boolean isInThinAir(Entity entity) {
        WorldBox around = Boxes.swept(Boxes.grown(entity.box(), 1 / 16.0), new Vec3(0, -0.55, 0));
        ServerRiders riders = player.level().riders();
        return Boxes.cells(around).stream()
                        .allMatch(cell -> player.level().blockAt(cell).isAir())
                && !(riders != null && riders.isSupported(entity.rider()));
    }
}
