package com.example.lifts;

import dev.zarith.api.ZarithClient;
import net.minecraft.client.Minecraft;
import net.minecraft.network.chat.Component;

/** Names the block of a lift that the player aims at. Client only. */
final class LiftLabel {
    private LiftLabel() {}

    static void tick() {
        ZarithClient.Target target = ZarithClient.target();
        if (target != null && target.group() instanceof Lift) {
            Component name = target.state().getBlock().getName();
            Minecraft.getInstance().gui.setOverlayMessage(Component.translatable("lifts.aimed", name), false);
        }
    }
}
