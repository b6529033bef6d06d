package dev.zarith.neoforge;

import net.neoforged.bus.api.IEventBus;
import net.neoforged.fml.common.Mod;

/** NeoForge's entry point on both sides. */
@Mod("zarith")
public final class ZarithNeoForge {
    public ZarithNeoForge(IEventBus modBus) {}
}
