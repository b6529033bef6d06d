package dev.zarith.scene;

import dev.zarith.core.block.BlockList;
import dev.zarith.core.bridge.frame.GroupVertices;
import dev.zarith.core.math.GridBox;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import dev.zarith.reference.Frames;
import dev.zarith.standin.Connection;
import dev.zarith.standin.LightWorld;
import dev.zarith.standin.block.BlockState;
import dev.zarith.standin.server.Level;
import dev.zarith.standin.world.Landscape;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** A disc of the world around what a picture shows. Only blocks that can be seen are meshed. */
record TerrainPatch(Level level, WorldBox subject) {
    private static final int LEAST_RADIUS = 16;
    private static final int LARGEST_RADIUS = 200;
    /** A sea bed that is farther below the subject is left out. */
    private static final int DEPTH_OF_VIEW = 8;

    private static final int GROUP = 1;
    private static final double HAIR = 0.01;

    int radius() {
        Vec3 size = subject.max().minus(subject.min());
        double longest = Math.max(size.y(), Math.max(size.x(), size.z()));
        return Math.clamp(Math.round(1.5 * longest), LEAST_RADIUS, LARGEST_RADIUS);
    }

    /** One mesh, or none if there is only air. The camera need not hold {@code isScenery}. */
    List<byte[]> mesh(int tile, boolean isScenery) {
        Pos centre = Pos.containing(subject.centre());
        int reach = Math.ceilDiv(radius(), tile);
        BlockList blocks = new BlockList();
        for (int z = -reach; z < reach; z++) {
            int half = (int) Math.sqrt(reach * reach - z * z);
            for (int x = -half; x < half; x++) {
                for (Pos cell : seenIn(centre.x() + x * tile, centre.z() + z * tile, tile)) {
                    blocks.add(x, cell.y(), z, stateAt(cell).number());
                }
            }
        }
        if (blocks.size() == 0) {
            return List.of();
        }
        // A server of its own, since on the game's a group of terrain would be an obstacle.
        try (Connection studio = new Connection(level.states(), new LightWorld())) {
            Pose pose = Pose.at(centre.x(), 0, centre.z());
            studio.spawn(GROUP, blocks, pose);
            studio.awaitArrival(GROUP);
            GroupVertices vertices = Objects.requireNonNull(Frames.of(studio.client(), GROUP, 1, null));
            return List.of(BuffersFile.mesh(vertices, pose, isScenery, tile, middle -> rise(centre, tile, middle)));
        }
    }

    private List<Pos> seenIn(int x, int z, int tile) {
        double deepest = subject.min().y() - DEPTH_OF_VIEW;
        int ground = level.server.setup.landscape.ground(x, z);
        List<Pos> seen = new ArrayList<>();
        for (int y = level.blocks.sky(x, z) - 1; y >= Landscape.MIN_Y; y--) {
            Pos cell = new Pos(x, y, z);
            BlockState state = stateAt(cell);
            if (!state.isAir() && isExposed(cell, state, tile)) {
                seen.add(cell);
            } else if (!state.isAir() && y < deepest && (y < ground || isFluid(state))) {
                break;
            }
        }
        return seen;
    }

    /** Only the sea's top layer is meshed, so its bottom is lifted to be the surface as seen from below. */
    private double rise(Pos centre, int tile, Vec3 middle) {
        Pos at = Pos.containing(middle.plus(new Vec3(0, HAIR, 0)));
        Pos cell = new Pos(centre.x() + at.x() * tile, at.y(), centre.z() + at.z() * tile);
        return middle.y() - at.y() < HAIR && isFluid(stateAt(cell)) && isFluid(stateAt(cell.beside(Side.DOWN)))
                ? stateAt(cell).fluidHeight() - (middle.y() - at.y())
                : 0;
    }

    private boolean isExposed(Pos cell, BlockState state, int tile) {
        for (Side side : Side.values()) {
            Pos step = side.step();
            BlockState next = stateAt(cell.plus(new Pos(step.x() * tile, step.y(), step.z() * tile)));
            if (isFluid(state) ? next.isAir() : !next.facts().occlusion().contains(GridBox.UNIT)) {
                return true;
            }
        }
        return false;
    }

    private BlockState stateAt(Pos cell) {
        return level.blocks.state(cell.x(), cell.y(), cell.z());
    }

    private static boolean isFluid(BlockState state) {
        return state.path().equals("water") || state.path().equals("lava");
    }
}
