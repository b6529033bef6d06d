package dev.zarith.reference;

import dev.zarith.core.block.BlockFacts;
import dev.zarith.core.block.BlockModel;
import dev.zarith.core.block.FluidLook;
import dev.zarith.core.block.ModelQuad;
import dev.zarith.core.constants.BlockFlags;
import dev.zarith.core.constants.FluidIds;
import dev.zarith.core.math.GridBox;
import java.util.List;
import java.util.Objects;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One block state, in the form that the mesher reads. */
final class Look {
    /** The traits below these have a bit for each side that it covers edge to edge. */
    static final int FULL_SIDES = 63;
    /** Light does not enter it. */
    static final int OPAQUE = 1 << 6;

    static final int DARKENS = 1 << 7;
    /** Nothing sees out through it. */
    static final int DIMS = 1 << 8;
    /** Light enters it, though not on every side. */
    static final int SHAPED = 1 << 9;

    static final int EMITS = 1 << 10;
    /** It shows nothing between six full sides. */
    static final int BURIABLE = 1 << 11;

    static final int SOLID = OPAQUE | DARKENS;

    final BlockFacts facts;
    final int traits;
    final Cover[] covers = new Cover[Sides.COUNT];
    /** The sides on which a neighbour that is not full may still hide its face. */
    final int doubtfulSides;
    /** By the side whose neighbour can hide them. */
    final Stamp[][] faces = new Stamp[Sides.COUNT][];

    final Stamp[] inner;
    final boolean drawsFluid;

    private final IntUnaryOperator tints;
    private final @Nullable FluidLook fluid;
    private final @Nullable Stamp[] fluidStamps = new Stamp[Sides.COUNT * FluidQuads.SHAPES];

    /** {@code tints} gives the entry in {@link Looks#colours} for a quad's tint index. */
    Look(BlockFacts facts, BlockModel model, IntUnaryOperator tints) {
        this.facts = facts;
        this.tints = tints;
        fluid = model.fluid();
        drawsFluid = fluid != null && facts.fluid() != FluidIds.NONE;
        int full = 0;
        int touched = 0;
        for (int side = 0; side < Sides.COUNT; side++) {
            covers[side] = new Cover(facts.occlusion(), side);
            full |= covers[side].isFull() ? 1 << side : 0;
            touched |= covers[side].isEmpty() ? 0 : 1 << side;
            faces[side] = stamps(model, side);
        }
        inner = stamps(model, ModelQuad.NONE);
        doubtfulSides = facts.has(BlockFlags.SKIPS_FACES) ? FULL_SIDES : touched & ~full;
        boolean isOpaque = facts.lightDampening() >= 8;
        traits = full
                | (isOpaque ? OPAQUE : 0)
                | (facts.has(BlockFlags.DARKENS) ? DARKENS : 0)
                | (facts.lightDampening() > 0 ? DIMS : 0)
                | (!isOpaque && touched != 0 ? SHAPED : 0)
                | (facts.lightEmission() > 0 ? EMITS : 0)
                | (inner.length == 0 && !drawsFluid ? BURIABLE : 0);
    }

    Stamp fluidStamp(int side, int shape) {
        Stamp stamp = fluidStamps[side * FluidQuads.SHAPES + shape];
        if (stamp == null) {
            ModelQuad quad = FluidQuads.of(Objects.requireNonNull(fluid), side, shape);
            stamp = new Stamp(quad, facts, false, false, tints.applyAsInt(quad.tintIndex()));
            fluidStamps[side * FluidQuads.SHAPES + shape] = stamp;
        }
        return stamp;
    }

    private Stamp[] stamps(BlockModel model, int cullFace) {
        boolean isSmooth = model.ambientOcclusion() && facts.lightEmission() == 0;
        boolean isFullCube = facts.collision().stream().anyMatch(Look::fillsCell);
        List<ModelQuad> quads = model.special() ? List.of() : model.quads();
        return quads.stream()
                .filter(quad -> quad.cullFace() == cullFace)
                .map(quad -> new Stamp(quad, facts, isFullCube, isSmooth, tints.applyAsInt(quad.tintIndex())))
                .toArray(Stamp[]::new);
    }

    private static boolean fillsCell(GridBox box) {
        return IntStream.range(0, Sides.COUNT).allMatch(side -> new Cover(List.of(box), side).isFull());
    }
}
