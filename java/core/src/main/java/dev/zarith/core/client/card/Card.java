package dev.zarith.core.client.card;

import dev.zarith.core.bridge.NativeClient;
import dev.zarith.core.bridge.frame.FrameBudget;
import dev.zarith.core.bridge.frame.GroupVertices;
import dev.zarith.core.bytes.ByteReader;
import dev.zarith.core.client.port.GraphicsPort;
import dev.zarith.core.client.port.GraphicsPort.Texture;
import dev.zarith.core.client.port.Runs;
import dev.zarith.core.constants.ShaderLayout;
import org.jspecify.annotations.Nullable;

/** What all groups share on the graphics card: the pages of the world's light, and the templates of quads. */
public final class Card {
    final NativeClient client;
    final GraphicsPort graphics;
    final Runs runs = new Runs();

    private final FrameBudget budget;
    private final Words templates;
    private @Nullable Texture pages;
    private long epoch;
    private int templateCount;

    public Card(NativeClient client, GraphicsPort graphics, FrameBudget budget) {
        this.client = client;
        this.graphics = graphics;
        this.budget = budget;
        templates = new Words(graphics);
    }

    /** An empty copy of a group's memory, which must have room for a quad. */
    public CardCopy copy(GroupVertices vertices) {
        return vertices.isPacked() ? new CopiedQuads(this, vertices) : new CopiedVertices(this, vertices);
    }

    /** Frees what is shared. Close all copies of packed quads first. */
    public void release() {
        templates.close();
        templateCount = 0;
        if (pages != null) {
            pages.close();
            pages = null;
            client.shader().forgetPages();
        }
    }

    Texture templates() {
        return templates.texture();
    }

    Texture pages() {
        if (pages == null) {
            pages = graphics.createTexture(ShaderLayout.ATLAS_WIDTH, ShaderLayout.ATLAS_HEIGHT);
        }
        return pages;
    }

    /** Loads the light around a group while there is time, and returns the rest of the library's reply. */
    ByteReader loadPages(int group, Eye eye, boolean hasTable) {
        Texture atlas = pages();
        client.flushStaleLight();
        long start = System.nanoTime();
        while (true) {
            ByteReader in = client.shader()
                    .light(group, eye.partialTick, eye.x, eye.y, eye.z, budget.microsLeft(start), hasTable);
            for (int left = in.count(); left > 0; left--) {
                atlas.write(in.i32(), in.i32(), ShaderLayout.PAGE_WIDTH, ShaderLayout.PAGE_HEIGHT, in.lend(in.count()));
            }
            if (!client.supplyLight(in)) {
                return in;
            }
        }
    }

    /** Sends the templates that are new. It makes a call of its own, which ends any reply. */
    void loadTemplates(long currentEpoch, int count) {
        int bytes = count * ShaderLayout.TEMPLATE_BYTES;
        if (currentEpoch != epoch || !templates.holds(bytes)) {
            templates.reserve((int) Math.min(2L * bytes, Integer.MAX_VALUE));
            epoch = currentEpoch;
            templateCount = 0;
        }
        if (templateCount < count) {
            ByteReader in = client.shader().templates(templateCount);
            templates.write(templateCount * ShaderLayout.TEMPLATE_BYTES, in.lend(in.count()));
            templateCount = count;
        }
    }
}
