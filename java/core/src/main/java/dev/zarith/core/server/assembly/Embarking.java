package dev.zarith.core.server.assembly;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.riding.ServerRiders;
import dev.zarith.core.server.group.GroupHost;
import dev.zarith.core.server.group.ServerGroup;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds who stands on a build that is to be launched. */
public record Embarking(GroupHost host, Set<Pos> cells) {
    private static final double PLAYER_WIDTH = 0.6;

    /** One who jumps is no higher above the deck. */
    private static final int JUMP = 2;

    /** Takes along those who have logged out on it. Call it while the cells still hold the build. */
    void prepare(ServerGroup group, Pos origin) {
        ServerRiders riders = host.riders();
        if (riders != null) {
            riders.embarkAbsent(group.entity().uuid(), origin, feet -> floorUnder(feet, PLAYER_WIDTH) != null);
        }
    }

    /** Null unless the first solid block at or below the feet is one of the cells. */
    public @Nullable Pos floorUnder(Vec3 feet, double width) {
        double half = width / 2;
        boolean isAshore = false;
        for (int depth = 0; depth <= JUMP && !isAshore; depth++) {
            for (int corner = 0; corner < 4; corner++) {
                Pos cell = Pos.containing(
                        feet.plus(new Vec3(corner < 2 ? half : -half, -depth, corner % 2 == 0 ? half : -half)));
                if (cells.contains(cell)) {
                    return cell;
                }
                isAshore |= host.level().isReadable(cell)
                        && !host.states()
                                .facts(host.level().state(cell))
                                .collision()
                                .isEmpty();
            }
        }
        return null;
    }
}
