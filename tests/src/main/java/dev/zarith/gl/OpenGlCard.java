package dev.zarith.gl;

import dev.zarith.core.bytes.ByteWriter;
import dev.zarith.core.client.port.Runs;
import dev.zarith.core.constants.Layer;
import dev.zarith.core.constants.VertexLayout;
import dev.zarith.standin.client.VideoSettings;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GL33C;

/** A graphics card that does with OpenGL what the game's adapter does with Blaze3D. */
public final class OpenGlCard extends VideoSettings implements AutoCloseable {
    private static final int[] CORNERS = {0, 1, 2, 2, 3, 0};
    private static final int INDEX_BYTES = CORNERS.length * Integer.BYTES;
    private static final float[] IDENTITY = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};

    /** Of positions less the eye. */
    public float[] viewProjection = IDENTITY;

    /** Without this, the uniforms are sent but nothing is drawn. */
    public boolean draws = true;

    /** That of the last pass. */
    public @Nullable Shader shader;

    public long indexBytesSent;

    /** Of all but indices. */
    public long bytesSent;

    private final Context context = new Context();
    private final Canvas canvas = new Canvas();
    private final Map<Shader, Integer> programs = new EnumMap<>(Shader.class);
    private final Map<Shader, Integer> capturingPrograms = new EnumMap<>(Shader.class);
    private final int noAttributes = GL33C.glGenVertexArrays();
    private final int blockAttributes = GL33C.glGenVertexArrays();
    private final int linear = GL33C.glGenSamplers();
    private final CardMemory.Buffer uniforms = CardMemory.Buffer.create(256, bytes -> bytesSent += bytes);
    private final CardMemory.Buffer sequence = CardMemory.Buffer.create((long) Runs.WINDOW * INDEX_BYTES, _ -> {});
    private @Nullable Map<Layer, List<DrawnVertex>> captured;

    public OpenGlCard() {
        ByteBuffer indices = ByteWriter.allocate(Runs.WINDOW * INDEX_BYTES);
        for (int index = 0; indices.hasRemaining(); index++) {
            indices.putInt(index / CORNERS.length * 4 + CORNERS[index % CORNERS.length]);
        }
        sequence.write(0, indices.flip());
        GL33C.glSamplerParameteri(linear, GL33C.GL_TEXTURE_MIN_FILTER, GL33C.GL_LINEAR);
        GL33C.glBindSampler(Program.SAMPLERS.indexOf("Sampler2"), linear);
        GL33C.glBindSampler(Program.SAMPLERS.indexOf("ZarithPages"), linear);
    }

    public Canvas canvas() {
        return canvas;
    }

    /** The vertices that {@code drawing} makes, in their order and four to a quad, with no light map applied. */
    public Map<Layer, List<DrawnVertex>> capture(Runnable drawing) {
        Map<Layer, List<DrawnVertex>> vertices = new EnumMap<>(Layer.class);
        Layer.ALL.forEach(layer -> vertices.put(layer, new ArrayList<>()));
        captured = vertices;
        GL33C.glEnable(GL33C.GL_RASTERIZER_DISCARD);
        drawing.run();
        GL33C.glDisable(GL33C.GL_RASTERIZER_DISCARD);
        captured = null;
        canvas.finish();
        return vertices;
    }

    @Override
    public boolean compileShader() {
        return true;
    }

    @Override
    public Buffer createVertexBuffer(int bytes) {
        return CardMemory.Buffer.create(bytes, sent -> bytesSent += sent);
    }

    @Override
    public Buffer createIndexBuffer(int bytes) {
        return CardMemory.Buffer.create(bytes, sent -> indexBytesSent += sent);
    }

    @Override
    public Texture createTexture(int width, int height) {
        return CardMemory.Texture.create(width, height, sent -> bytesSent += sent);
    }

    @Override
    public void drawVertices(Buffer vertices, float[] placement, Runs runs) {
        if (draws) {
            GL33C.glUniformMatrix4fv(GL33C.glGetUniformLocation(use(Shader.BAKED), "Placement"), false, placement);
            GL33C.glBindVertexArray(blockAttributes);
            GL33C.glBindBuffer(GL33C.GL_ARRAY_BUFFER, ((CardMemory.Buffer) vertices).name());
            int stride = VertexLayout.VERTEX_BYTES;
            GL33C.glVertexAttribPointer(0, 3, GL33C.GL_FLOAT, false, stride, 0);
            GL33C.glVertexAttribPointer(1, 4, GL33C.GL_UNSIGNED_BYTE, true, stride, VertexLayout.COLOUR_OFFSET);
            GL33C.glVertexAttribPointer(2, 2, GL33C.GL_FLOAT, false, stride, VertexLayout.UV_OFFSET);
            GL33C.glVertexAttribIPointer(3, 2, GL33C.GL_SHORT, stride, VertexLayout.LIGHT_OFFSET);
            List.of(0, 1, 2, 3).forEach(GL33C::glEnableVertexAttribArray);
            draw(4 * runs.base(), runs);
        }
    }

    @Override
    public void drawQuads(ShaderInputs inputs, Runs runs) {
        uniforms.write(0, inputs.uniforms());
        shader = inputs.isSimple() ? Shader.SIMPLE : Shader.FULL;
        if (draws) {
            use(shader);
            GL33C.glBindBufferRange(
                    GL33C.GL_UNIFORM_BUFFER,
                    0,
                    uniforms.name(),
                    0,
                    inputs.uniforms().remaining());
            GL33C.glBindVertexArray(noAttributes);
            bind("ZarithQuads", inputs.quads());
            bind("ZarithTemplates", inputs.templates());
            bind("ZarithTable", inputs.table());
            bind("ZarithPages", inputs.pages());
            draw(0, runs);
        }
    }

    @Override
    public void close() {
        context.close();
    }

    private int use(Shader chosen) {
        shader = chosen;
        int program = captured == null
                ? programs.computeIfAbsent(chosen, _ -> Program.link(chosen, false))
                : capturingPrograms.computeIfAbsent(chosen, _ -> Program.link(chosen, true));
        GL33C.glUseProgram(program);
        GL33C.glUniformMatrix4fv(GL33C.glGetUniformLocation(program, "ProjMat"), false, viewProjection);
        GL33C.glUniformMatrix4fv(GL33C.glGetUniformLocation(program, "ModelViewMat"), false, IDENTITY);
        bind("Sampler0", canvas.atlas);
        bind("Sampler2", captured == null ? canvas.lightMap : canvas.white);
        return program;
    }

    private void draw(int baseVertex, Runs runs) {
        Buffer order = runs.order();
        GL33C.glBindBuffer(
                GL33C.GL_ELEMENT_ARRAY_BUFFER, (order == null ? sequence : (CardMemory.Buffer) order).name());
        if (runs.layer() == Layer.TRANSLUCENT) {
            GL33C.glEnable(GL33C.GL_BLEND);
        }
        for (int run = 0; run < runs.size(); run++) {
            int count = runs.quads(run) * CORNERS.length;
            long start = (long) runs.first(run) * INDEX_BYTES;
            Runnable call = () ->
                    GL33C.glDrawElementsBaseVertex(GL33C.GL_TRIANGLES, count, GL33C.GL_UNSIGNED_INT, start, baseVertex);
            if (captured == null) {
                call.run();
            } else {
                captured.computeIfAbsent(runs.layer(), _ -> new ArrayList<>()).addAll(feedBack(call, count));
            }
        }
        GL33C.glDisable(GL33C.GL_BLEND);
    }

    private static List<DrawnVertex> feedBack(Runnable call, int indices) {
        float[] floats = new float[indices * DrawnVertex.FLOATS];
        CardMemory.Buffer target = CardMemory.Buffer.create((long) floats.length * Float.BYTES, _ -> {});
        GL33C.glBindBufferBase(GL33C.GL_TRANSFORM_FEEDBACK_BUFFER, 0, target.name());
        GL33C.glBeginTransformFeedback(GL33C.GL_TRIANGLES);
        call.run();
        GL33C.glEndTransformFeedback();
        GL33C.glGetBufferSubData(GL33C.GL_TRANSFORM_FEEDBACK_BUFFER, 0, floats);
        target.close();
        List<DrawnVertex> vertices = new ArrayList<>();
        for (int index = 0; index < indices; index++) {
            // The second triangle repeats two corners of the first.
            if (index % CORNERS.length != 3 && index % CORNERS.length != 5) {
                vertices.add(DrawnVertex.read(FloatBuffer.wrap(floats), index));
            }
        }
        return vertices;
    }

    /** Leaves a unit active that no sampler reads, as writing a texture binds it. */
    private static void bind(String sampler, Texture texture) {
        GL33C.glActiveTexture(GL33C.GL_TEXTURE0 + Program.SAMPLERS.indexOf(sampler));
        GL33C.glBindTexture(GL33C.GL_TEXTURE_2D, ((CardMemory.Texture) texture).name());
        GL33C.glActiveTexture(GL33C.GL_TEXTURE0 + Program.SAMPLERS.size());
    }
}
