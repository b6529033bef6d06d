package dev.zarith.core.client.card;

import dev.zarith.core.bridge.frame.GroupVertices;
import dev.zarith.core.bytes.ByteReader;
import dev.zarith.core.bytes.ByteWriter;
import dev.zarith.core.client.port.GraphicsPort;
import dev.zarith.core.client.port.GraphicsPort.Texture;
import dev.zarith.core.client.port.Runs;
import dev.zarith.core.constants.Sampling;
import dev.zarith.core.constants.ShaderLayout;
import java.nio.ByteBuffer;

/** Packed quads, which our shader lights. A move changes only their uniforms, and now and then their table. */
final class CopiedQuads extends CardCopy implements GraphicsPort.ShaderInputs {
    /** In the uniform block, the placement and the base quad come before the library's part. */
    private static final int BASE_OFFSET = 16 * Float.BYTES;

    private static final int LIBRARY_OFFSET = BASE_OFFSET + 4 * Integer.BYTES;

    private final Words quads;
    private final Words table;
    private final ByteBuffer uniforms = ByteWriter.allocate(LIBRARY_OFFSET + ShaderLayout.UNIFORM_BYTES);
    private boolean isSimple;

    CopiedQuads(Card card, GroupVertices source) {
        super(card, source);
        quads = new Words(card.graphics);
        table = new Words(card.graphics);
        quads.reserve(source.buffer().capacity());
    }

    @Override
    public Texture quads() {
        return quads.texture();
    }

    @Override
    public Texture templates() {
        return card.templates();
    }

    @Override
    public Texture pages() {
        return card.pages();
    }

    @Override
    public Texture table() {
        return table.texture();
    }

    @Override
    public ByteBuffer uniforms() {
        return uniforms.clear();
    }

    @Override
    public boolean isSimple() {
        return isSimple;
    }

    @Override
    void write(int offset, ByteBuffer bytes) {
        quads.write(offset, bytes);
    }

    @Override
    Readiness light(Eye eye) {
        ByteReader in = card.loadPages(source.group(), eye, table.exists());
        Sampling sampling = in.choice(Sampling.ALL);
        ByteBuffer words = in.lend(in.count());
        if (words.hasRemaining()) {
            table.reserve(words.remaining());
            table.write(0, words);
        }
        uniforms.clear().position(LIBRARY_OFFSET).put(in.lend(in.count()));
        card.loadTemplates(in.i64(), in.i32());
        isSimple = sampling == Sampling.SIMPLE;
        if (sampling == Sampling.NO_ROOM) {
            return Readiness.NO_ROOM;
        }
        return sampling == Sampling.WAITING ? Readiness.WAITING : Readiness.READY;
    }

    @Override
    void pass(float[] placement, Runs runs) {
        uniforms.clear();
        for (float entry : placement) {
            uniforms.putFloat(entry);
        }
        uniforms.putInt(BASE_OFFSET, runs.base());
        card.graphics.drawQuads(this, runs);
    }

    @Override
    void free() {
        quads.close();
        table.close();
    }
}
