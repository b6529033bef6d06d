package dev.zarith.core.block;

import dev.zarith.core.block.FluidLook.UvRect;
import dev.zarith.core.block.ModelQuad.Corner;
import dev.zarith.core.constants.Layer;
import dev.zarith.core.math.GridBox;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;
import java.util.List;

/** Stands in for a mod's model that gives its quads only to a loader's renderer: the block's outline in one texture. */
public record OutlineQuads(UvRect texture, Layer layer) {
    private static final Vec3 MIDDLE = GridBox.UNIT.centre();
    /** The way right and the way down to each corner, in the game's order. */
    private static final List<int[]> CORNERS =
            List.of(new int[] {-1, -1}, new int[] {-1, 1}, new int[] {1, 1}, new int[] {1, -1});

    public List<ModelQuad> of(List<GridBox> outline) {
        return outline.stream()
                .flatMap(box -> Side.ALL.stream().map(side -> face(box, side)))
                .toList();
    }

    private ModelQuad face(GridBox box, Side side) {
        Vec3 out = way(side);
        Vec3 right = way(side.isUpright() ? side.clockwise().opposite() : Side.EAST);
        Vec3 down = right.cross(out);
        List<Corner> corners = CORNERS.stream()
                .map(to -> vertex(box, out.plus(right.times(to[0])).plus(down.times(to[1]))))
                .map(at -> new Corner(
                        (float) at.x(),
                        (float) at.y(),
                        (float) at.z(),
                        share(at, right, texture.minU(), texture.maxU()),
                        share(at, down, texture.minV(), texture.maxV())))
                .toList();
        boolean isFlush = vertex(box, out).minus(MIDDLE).dot(out) == 0.5;
        int cullFace = isFlush ? side.index() : ModelQuad.NONE;
        return new ModelQuad(corners, side.index(), cullFace, layer, ModelQuad.NONE, true, 0);
    }

    private static Vec3 way(Side side) {
        return side.step().corner();
    }

    private static Vec3 vertex(GridBox box, Vec3 towards) {
        return new Vec3(
                towards.x() > 0 ? box.maxX() : box.minX(),
                towards.y() > 0 ? box.maxY() : box.minY(),
                towards.z() > 0 ? box.maxZ() : box.minZ());
    }

    /** An outline may leave its cell, where the atlas has other textures. */
    private static float share(Vec3 at, Vec3 way, float from, float to) {
        return (float) (from + (to - from) * Math.clamp(at.minus(MIDDLE).dot(way) + 0.5, 0, 1));
    }
}
