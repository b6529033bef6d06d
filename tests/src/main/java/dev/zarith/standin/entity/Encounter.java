package dev.zarith.standin.entity;

import dev.zarith.core.math.GridBox;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.riding.Riders;
import dev.zarith.standin.block.BlockState;
import dev.zarith.standin.block.BlockStates;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The world as it stops one entity whose feet are at {@code height}: scaffolding and powder snow bear only some. */
record Encounter(World world, Entity entity, double height) implements World {
    @Override
    public List<GridBox> shapeAt(Pos cell) {
        BlockState state = world.blockAt(cell);
        boolean isOnTop = isAbove(cell.y() + 1) && !entity.descends();
        return switch (state.path()) {
            case "scaffolding" -> {
                boolean hangs = state.is("bottom", "true") && !state.is("distance", "0") && isAbove(cell.y());
                yield isOnTop ? state.facts().collision() : hangs ? layer(0.125f) : List.of();
            }
            case "powder_snow" ->
                entity.fall > 2.5 ? layer(0.9f) : isOnTop && entity.treadsSnow() ? layer(1) : List.of();
            default -> state.facts().collision();
        };
    }

    @Override
    public boolean isClient() {
        return world.isClient();
    }

    @Override
    public boolean hasChunkAt(Vec3 point) {
        return world.hasChunkAt(point);
    }

    @Override
    public BlockState blockAt(int x, int y, int z) {
        return world.blockAt(x, y, z);
    }

    @Override
    public BlockStates states() {
        return world.states();
    }

    @Override
    public @Nullable Riders riders() {
        return world.riders();
    }

    private boolean isAbove(int top) {
        return height > top - 1e-5;
    }

    private static List<GridBox> layer(float top) {
        return List.of(new GridBox(0, 0, 0, 1, top, 1));
    }
}
