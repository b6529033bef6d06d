package dev.zarith.core.server.assembly;

import dev.zarith.core.block.BlockList;
import dev.zarith.core.bridge.generated.VehiclesCalls.Plan;
import dev.zarith.core.constants.Limits;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.port.Block;
import dev.zarith.core.server.vehicle.ServerVehicle;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The blocks that another mod collects for a new group.
 *
 * @param <B> a block as the game names it. Its state gets a number only at the spawn, since each server has its own
 */
public final class Blueprint<B> {
    private static final int REACH = Limits.GRID_REACH;
    private static final long MAX_BLOCKS = 4_194_304;

    private final Map<Pos, B> blocks = new LinkedHashMap<>();

    /** Fills the box between two opposite corners, or with null empties it. */
    public void fill(Pos corner, Pos opposite, @Nullable B block) {
        Pos min = requireInGrid(corner).min(requireInGrid(opposite));
        Pos max = corner.max(opposite);
        long volume = (max.x() - min.x() + 1L) * (max.y() - min.y() + 1L) * (max.z() - min.z() + 1L);
        if (volume > MAX_BLOCKS) {
            throw new IllegalArgumentException(
                    "the box holds " + volume + " blocks, and a group at most " + MAX_BLOCKS + "; make several");
        }
        for (int y = min.y(); y <= max.y(); y++) {
            for (int z = min.z(); z <= max.z(); z++) {
                for (int x = min.x(); x <= max.x(); x++) {
                    blocks.compute(new Pos(x, y, z), (_, _) -> block);
                }
            }
        }
    }

    /** Finishes a new group before its level hears of it. If that fails or a mod vetoes it, the group is discarded. */
    public void spawn(ServerGroup group, Function<B, Block> resolve, Start start) {
        if (blocks.isEmpty()) {
            throw new IllegalArgumentException("a group needs at least one block that is not air");
        }
        BlockList states = new BlockList();
        Map<Pos, byte[]> data = new HashMap<>();
        blocks.forEach((at, named) -> {
            Block block = resolve.apply(named);
            states.add(at.x(), at.y(), at.z(), block.state());
            data.compute(at, (_, _) -> block.data());
        });
        group.build(states, data, start.pose(), start.flags());
        try {
            if (!group.isInLoadedChunk()) {
                throw new IllegalStateException("the group's middle would be at "
                        + group.entity().position() + ", in a chunk that is not loaded; load that chunk first");
            }
            group.body().setSimulated(start.simulated());
            if (start.vehicle() != null) {
                new ServerVehicle(group).fit(start.vehicle());
            }
        } catch (RuntimeException refused) {
            group.discard();
            throw refused;
        }
        if (!group.entity().addToLevel()) {
            group.discard();
        }
    }

    private static Pos requireInGrid(Pos at) {
        if (Math.min(at.x(), Math.min(at.y(), at.z())) < -REACH
                || Math.max(at.x(), Math.max(at.y(), at.z())) >= REACH) {
            throw new IllegalArgumentException("the position " + at + " is outside the grid, which goes from " + -REACH
                    + " to " + (REACH - 1) + "; count from the group's origin, not the world's");
        }
        return at;
    }

    /** How the group begins. A vehicle is always simulated. */
    public record Start(
            Pose pose,
            int flags,
            boolean simulated,
            @Nullable Plan vehicle) {}
}
