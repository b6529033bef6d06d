package dev.zarith.reference;

import dev.zarith.core.block.BlockFacts;
import dev.zarith.core.block.BlockModel;
import dev.zarith.core.block.ModelQuad;
import dev.zarith.core.bridge.BlockSource;
import dev.zarith.core.constants.BlockFlags;
import dev.zarith.core.constants.FluidIds;
import dev.zarith.core.math.Vec3;
import java.util.ArrayList;
import java.util.List;

/** What the host says about states and pairs of states, asked once. A look's number is its state plus one. */
final class Looks {
    static final int AIR = 0;
    /** Entries of {@link #colours} for each tint. */
    static final int SHADES = 8;

    private static final int KNOWN = 1 << 12;

    final Look[] all;
    final short[] traits;

    private final BlockSource source;
    /** Six bits for hidden faces, six for closed edges, and {@link #KNOWN}. */
    private final short[] pairs;

    private final List<Tint> tints = new ArrayList<>(List.of(new Tint(0, ModelQuad.NONE)));
    private int[] colours = {};

    Looks(BlockSource source, int states) {
        this.source = source;
        all = new Look[states + 1];
        traits = new short[all.length];
        pairs = new short[all.length * all.length];
        BlockFacts air = new BlockFacts("air", 0, FluidIds.NONE, 0, 0, 0, 0, 0, 0, 0, List.of(), List.of(), List.of());
        all[AIR] = new Look(air, new BlockModel(false, false, null, List.of()), _ -> 0);
        for (int number = 1; number < all.length; number++) {
            int state = number - 1;
            all[number] = new Look(source.facts(state), source.model(state), index -> tintEntry(state, index));
            traits[number] = (short) all[number].traits;
        }
    }

    boolean isHidden(int look, int neighbour, int side) {
        return ((pair(look, neighbour) >> side) & 1) != 0;
    }

    /** Whether no light passes between a block and its neighbour on {@code side}. */
    boolean isClosed(int look, int neighbour, int side) {
        return ((pair(look, neighbour) >> (Sides.COUNT + side)) & 1) != 0;
    }

    /** Each tint at a place in the world under each of {@code shades}, as the low three bytes of a vertex's colour. */
    int[] colours(float[] shades, Vec3 place) {
        if (colours.length < tints.size() * SHADES) {
            colours = new int[tints.size() * SHADES];
        }
        int x = (int) Math.floor(place.x());
        int y = (int) Math.floor(place.y());
        int z = (int) Math.floor(place.z());
        for (int i = 0; i < tints.size(); i++) {
            Tint tint = tints.get(i);
            int rgb = i == 0 ? 0xFFFFFF : source.tint(tint.state(), tint.index(), x, y, z);
            for (int shade = 0; shade < shades.length; shade++) {
                int red = (int) (((rgb >> 16) & 255) * shades[shade]);
                int green = (int) (((rgb >> 8) & 255) * shades[shade]);
                int blue = (int) ((rgb & 255) * shades[shade]);
                colours[i * SHADES + shade] = red | green << 8 | blue << 16;
            }
        }
        return colours;
    }

    private int pair(int look, int neighbour) {
        int index = look * all.length + neighbour;
        if (pairs[index] == 0) {
            pairs[index] = (short) judge(look, neighbour);
        }
        return pairs[index];
    }

    private int judge(int look, int neighbour) {
        boolean maySkip = all[look].facts.has(BlockFlags.SKIPS_FACES) && neighbour != AIR;
        int bits = KNOWN | (maySkip ? source.skippedFaces(look - 1, neighbour - 1) : 0);
        for (int side = 0; side < Sides.COUNT; side++) {
            int back = Sides.opposite(side);
            bits |= all[neighbour].covers[back].hides(all[look].covers[side]) ? 1 << side : 0;
            bits |= lightCover(look, side).closesWith(lightCover(neighbour, back)) ? 1 << (Sides.COUNT + side) : 0;
        }
        return bits;
    }

    /** An opaque block's faces do not count, so that a lamp shines out of itself. */
    private Cover lightCover(int look, int side) {
        return all[(traits[look] & Look.OPAQUE) == 0 ? look : AIR].covers[side];
    }

    private int tintEntry(int state, int index) {
        Tint tint = index == ModelQuad.NONE ? tints.getFirst() : new Tint(state, index);
        if (!tints.contains(tint)) {
            tints.add(tint);
        }
        return tints.indexOf(tint) * SHADES;
    }

    private record Tint(int state, int index) {}
}
