package com.example.lifts;

import dev.zarith.api.ZarithClient;
import net.minecraft.client.Minecraft;
import net.minecraft.network.chat.Component;
import net.minecraft.world.level.block.Blocks;

/** Names the block of a lift that the player aims at, and warns of a blocked thruster. Client only. */
final class LiftLabel {
    private LiftLabel() {}

    static void tick() {
        ZarithClient.Target target = ZarithClient.target();
        if (target != null && target.group() instanceof Lift) {
            Component name = target.state().getBlock().getName();
            Minecraft.getInstance().gui.setOverlayMessage(Component.translatable("lifts.aimed", name), false);
        } else if (target != null
                && target.state().is(Blocks.DROPPER)
                && Thruster.isBlocked(target.group(), target.position(), target.state())) {
            Minecraft.getInstance().gui.setOverlayMessage(Component.translatable("lifts.blocked"), false);
        }
    }
}
