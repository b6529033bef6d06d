package dev.zarith.gl;

import java.nio.FloatBuffer;

/** What a vertex shader has put out. Colours are out of 255, and light counts 16 to a level. */
public record DrawnVertex(
        float x, float y, float z, float u, float v, int rgba, int blockLight, int skyLight, float fogDistance) {
    static final int FLOATS = 12;

    static DrawnVertex read(FloatBuffer in, int index) {
        int at = index * FLOATS;
        int rgba = 0;
        for (int part = 0; part < 4; part++) {
            rgba |= Math.round(255 * in.get(at + 5 + part)) << (8 * part);
        }
        return new DrawnVertex(
                in.get(at),
                in.get(at + 1),
                in.get(at + 2),
                in.get(at + 3),
                in.get(at + 4),
                rgba,
                (int) in.get(at + 9),
                (int) in.get(at + 10),
                in.get(at + 11));
    }
}
