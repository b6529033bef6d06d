package dev.zarith.bench;

import dev.zarith.core.client.ClientConfig;
import dev.zarith.core.client.SceneFrames;
import dev.zarith.core.math.Vec3;
import dev.zarith.gl.Lens;
import dev.zarith.gl.OpenGlCard;
import dev.zarith.gl.Shader;
import dev.zarith.reference.Coast;
import dev.zarith.standin.Connection;
import java.util.Arrays;

/** The time of whole frames on the software driver, with our shader and with lit vertices in turn. */
record DrawnFrames(double shaderMillis, double bakedMillis) {
    private static final int VIEWS = 4;
    private static final int ROUNDS = 5;

    /** From the build's middle: near enough that the shader must not simplify for distance. */
    private static final double DISTANCE = 60;

    /** The library must choose the {@code expected} shader. */
    static DrawnFrames of(Subject subject, Coast light, Shader expected) {
        try (OpenGlCard card = new OpenGlCard();
                Connection one = subject.show(light);
                Connection other = subject.show(light);
                SceneFrames shaded = Subject.frames(one, card, ClientConfig.DEFAULT);
                SceneFrames baked = Subject.frames(other, card, Subject.BAKED)) {
            double shaderMillis = 0;
            double bakedMillis = 0;
            for (int view = 0; view < VIEWS; view++) {
                Vec3 look = Views.look(1 + 4 * view);
                Vec3 eye = subject.middle().minus(look.times(DISTANCE));
                card.viewProjection = Lens.along(look);
                double[][] times = new double[2][ROUNDS];
                for (int round = 0; round < ROUNDS; round++) {
                    times[0][round] = time(card, shaded, eye, expected);
                    times[1][round] = time(card, baked, eye, Shader.BAKED);
                }
                shaderMillis += median(times[0]) / VIEWS;
                bakedMillis += median(times[1]) / VIEWS;
            }
            return new DrawnFrames(shaderMillis, bakedMillis);
        }
    }

    static double median(double[] values) {
        return Arrays.stream(values).sorted().toArray()[values.length / 2];
    }

    private static double time(OpenGlCard card, SceneFrames frames, Vec3 eye, Shader expected) {
        card.shader = null;
        long start = System.nanoTime();
        card.canvas().clear();
        frames.draw(eye, card.viewProjection, 1);
        card.canvas().finish();
        long nanos = System.nanoTime() - start;
        Subject.require(card.shader == expected, "the shader is " + expected + ", and not " + card.shader);
        return nanos / 1e6;
    }
}
