package dev.zarith.core.bridge.frame;

import dev.zarith.core.bytes.ByteReader;
import dev.zarith.core.constants.Layer;

/** What to draw of one group in one frame: runs of quads, by layer and then facing, and special blocks. */
public final class DrawList {
    private final IntRows ranges = new IntRows(3);
    private final IntRows specials = new IntRows(5);

    /** How many runs there are. */
    public int size() {
        return ranges.rows();
    }

    public Layer layer(int range) {
        return Layer.ALL.get(ranges.get(range, 0));
    }

    public int firstQuad(int range) {
        return ranges.get(range, 1);
    }

    public int quads(int range) {
        return ranges.get(range, 2);
    }

    public int quadsIn(Layer layer) {
        int quads = 0;
        for (int range = 0; range < size(); range++) {
            quads += layer(range) == layer ? quads(range) : 0;
        }
        return quads;
    }

    public int totalQuads() {
        return quadsIn(Layer.SOLID) + quadsIn(Layer.CUTOUT) + quadsIn(Layer.TRANSLUCENT);
    }

    /** How many blocks the host draws one by one: chests, beds, signs. */
    public int specialCount() {
        return specials.rows();
    }

    public int specialX(int block) {
        return specials.get(block, 0);
    }

    public int specialY(int block) {
        return specials.get(block, 1);
    }

    public int specialZ(int block) {
        return specials.get(block, 2);
    }

    public int specialState(int block) {
        return specials.get(block, 3);
    }

    /** Packed as the game packs it: block light in the low half, sky light in the high, 16 to a level. */
    public int specialLight(int block) {
        return specials.get(block, 4);
    }

    public void clear() {
        ranges.reset(0);
        specials.reset(0);
    }

    public DrawList read(ByteReader in) {
        for (int left = ranges.reset(in.count()); left > 0; left--) {
            ranges.put(in.u8()).put(in.i32()).put(in.i32());
        }
        for (int left = specials.reset(in.count()); left > 0; left--) {
            specials.put(in.i32()).put(in.i32()).put(in.i32()).put(in.i32()).put(in.i32());
        }
        return this;
    }
}
