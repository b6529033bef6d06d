package dev.zarith.game.riding;

import dev.zarith.game.Convert;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.phys.Vec3;

/** A taut lead draws an entity towards its holder's velocity, which must be taken from where the entity stands. */
public final class Leads {
    private Leads() {}

    /** Runs the game's tick of a lead. */
    public static void pull(Entity led, Entity holder, Runnable tick) {
        Vec3 known = holder.getKnownMovement();
        Vec3 met = Convert.toGame(RidingAdapter.of(led).velocityOf(RidingAdapter.of(holder), Convert.toCore(known)));
        // The game asks the vehicle of a player who does not steer it.
        Entity vehicle = holder instanceof ServerPlayer ? holder.getVehicle() : null;
        Entity asked = vehicle != null && vehicle.getControllingPassenger() != holder ? vehicle : holder;
        if (met.equals(known) || asked == led) {
            tick.run();
        } else if (asked instanceof ServerPlayer player) {
            DeckBlocks.withKnownMovement(player, met, tick);
        } else {
            ((HasRider) asked).zarith$showMovement(met);
            try {
                tick.run();
            } finally {
                ((HasRider) asked).zarith$showMovement(null);
            }
        }
    }
}
