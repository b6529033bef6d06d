package dev.zarith.core.client;

import dev.zarith.core.bridge.FactSupply;
import dev.zarith.core.bridge.NativeClient;
import dev.zarith.core.bridge.generated.client.SceneryCalls;
import dev.zarith.core.bridge.generated.client.SceneryCalls.DrawnArrows;
import dev.zarith.core.client.port.ClientPorts;
import dev.zarith.core.client.port.SceneryPort;

/** What groups do to the world around them on a client: they carry arrows, and cast shade. */
public final class Scenery {
    private final SceneryCalls library;
    private final FactSupply facts;
    private final SceneryPort port;
    private final ShadeUpdates shading;
    /** Only a payload brings a pin, so most frames need not ask. */
    private boolean mayHaveArrows;

    Scenery(NativeClient client, ClientPorts ports) {
        library = client.scenery();
        facts = client.facts();
        port = ports.scenery();
        shading = new ShadeUpdates(port, ports.light());
    }

    /** Call it in each frame, before the game reads its entities' positions. */
    public void placeArrows(double partialTick) {
        if (mayHaveArrows) {
            DrawnArrows arrows = library.arrows(partialTick);
            mayHaveArrows = !arrows.pinned().isEmpty();
            arrows.freed().forEach(port::launchArrow);
            arrows.pinned().forEach(port::placeArrow);
        }
    }

    void received() {
        mayHaveArrows = true;
    }

    void tick() {
        placeArrows(0);
        shading.apply(facts.ask(library::updateShade));
    }

    void close() {
        shading.close();
    }
}
