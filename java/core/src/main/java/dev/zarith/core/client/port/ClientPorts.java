package dev.zarith.core.client.port;

import dev.zarith.core.bridge.BlockSource;
import dev.zarith.core.riding.RidingPort;

/** The game, as one session sees it. */
public record ClientPorts(
        ConnectionPort connection,
        BlockSource blocks,
        LightPort light,
        GraphicsPort graphics,
        LocalPlayerPort player,
        EffectsPort effects,
        RidingPort riding,
        SceneryPort scenery,
        FittingsPort fittings) {}
