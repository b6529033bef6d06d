package dev.zarith.core.client;

import dev.zarith.core.bridge.BlockSource;

/** The game, as one session sees it. */
public record ClientPorts(
        ConnectionPort connection,
        BlockSource blocks,
        LightPort light,
        GraphicsPort graphics,
        LocalPlayerPort player,
        EffectsPort effects) {}
