package dev.zarith.standin.server;

import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import dev.zarith.core.riding.ClientMove;
import dev.zarith.core.riding.ServerRiders;
import dev.zarith.standin.entity.Collisions;
import dev.zarith.standin.entity.Entity;
import org.jspecify.annotations.Nullable;

/** The game's checks on the moves of what a player steers. They count among those of the connection. */
final class VehicleMoves {
    private final ServerPlayer player;
    /** What they steered at the end of the last tick. */
    private @Nullable Entity vehicle;

    private Vec3 atTickStart = Vec3.ZERO;
    private Vec3 lastAccepted = Vec3.ZERO;

    VehicleMoves(ServerPlayer player) {
        this.player = player;
    }

    void tick() {
        vehicle = steered();
        if (vehicle != null) {
            atTickStart = vehicle.feet();
            lastAccepted = vehicle.feet();
        }
    }

    void move(Vec3 claimed, double yaw, boolean onGround) {
        if (vehicle == null || !vehicle.equals(steered())) {
            return;
        }
        // Zarith's hook, ahead of the game's checks.
        ServerRiders riders = player.level().riders();
        ClientMove move = riders == null ? null : riders.translateSteered(player.rider(), claimed);
        if (move != null) {
            atTickStart = atTickStart.plus(move.from().minus(lastAccepted));
            lastAccepted = move.from();
            vehicle.place(move.from());
        }
        Vec3 target = move == null ? claimed : move.to();
        Vec3 way = target.minus(atTickStart);
        if (way.dot(way) - vehicle.velocity.dot(vehicle.velocity) > ServerConnection.FASTEST) {
            player.connection.movedTooQuickly++;
            undo();
        } else {
            vehicle.yaw = move != null && move.isStale() ? vehicle.yaw : yaw;
            replay(vehicle, target, onGround);
        }
    }

    /** Nothing holds back their moves until this has arrived. */
    void sendPlace() {
        Entity steered = steered();
        if (steered != null) {
            Vec3 feet = steered.feet();
            double yaw = steered.yaw;
            player.send(client -> client.moveVehicle(feet, yaw));
        }
    }

    private void replay(Entity moved, Vec3 target, boolean onGround) {
        Vec3 start = moved.feet();
        WorldBox before = moved.box();
        Vec3 way = target.minus(lastAccepted);
        boolean stood = moved.onGround;
        moved.move(way, true);
        Vec3 error = target.minus(moved.feet());
        boolean isWrong = Math.hypot(error.x(), error.z()) > ServerConnection.LARGEST_ERROR;
        player.connection.movedWrongly += isWrong ? 1 : 0;
        if ((isWrong && Collisions.isFree(moved.met(), before))
                || ServerConnection.meetsNewBlock(moved.metFrom(start), before, target.minus(start))) {
            moved.place(start);
            undo();
            return;
        }
        moved.place(target);
        player.level().tracker.reviewAll(player);
        player.knownMove = player.rider().withDeck(target.minus(start));
        moved.onGround = onGround;
        moved.countFall(target.y() - start.y(), onGround);
        boolean floats = way.y() >= -ServerConnection.LEAST_SINKING && !stood && player.connection.isInThinAir(moved);
        player.connection.floatingMoves += floats ? 1 : 0;
        lastAccepted = target;
    }

    private void undo() {
        player.connection.rubberBands++;
        sendPlace();
    }

    private @Nullable Entity steered() {
        Entity root = player.rootVehicle();
        return player.equals(root.steerer()) ? root : null;
    }
}
