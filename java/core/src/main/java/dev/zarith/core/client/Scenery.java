package dev.zarith.core.client;

import dev.zarith.core.bridge.BlockSource;
import dev.zarith.core.bridge.NativeScenery;
import dev.zarith.core.client.port.ClientPorts;
import dev.zarith.core.client.port.SceneryPort;

/** What groups do to the world around them on a client: they carry arrows, and cast shade. */
public final class Scenery {
    private final NativeScenery library;
    private final BlockSource blocks;
    private final SceneryPort port;
    private final ShadeUpdates shading;
    /** Only a payload brings a pin, so most frames need not ask. */
    private boolean mayHaveArrows;

    Scenery(NativeScenery library, BlockSource blocks, ClientPorts ports) {
        this.library = library;
        this.blocks = blocks;
        port = ports.scenery();
        shading = new ShadeUpdates(port, ports.light());
    }

    /** Call it in each frame, before the game reads its entities' positions. */
    public void placeArrows(double partialTick) {
        if (mayHaveArrows) {
            NativeScenery.Arrows arrows = library.arrows(partialTick);
            mayHaveArrows = !arrows.pinned().isEmpty();
            arrows.freed().forEach(freed -> port.launchArrow(freed.arrow(), freed.motion()));
            arrows.pinned().forEach(pinned -> port.placeArrow(pinned.arrow(), pinned.pose()));
        }
    }

    void received() {
        mayHaveArrows = true;
    }

    void tick() {
        placeArrows(0);
        shading.apply(library.updateShade(blocks));
    }

    void close() {
        shading.close();
    }
}
