package com.example.lifts;

import dev.zarith.api.BlockGroupRenderer;
import net.fabricmc.api.ClientModInitializer;
import net.fabricmc.api.ModInitializer;
import net.fabricmc.fabric.api.client.event.lifecycle.v1.ClientTickEvents;
import net.fabricmc.fabric.api.client.rendering.v1.EntityRendererRegistry;
import net.fabricmc.fabric.api.command.v2.CommandRegistrationCallback;
import net.minecraft.core.Registry;
import net.minecraft.core.registries.BuiltInRegistries;
import net.minecraft.world.entity.EntityType;

public final class LiftsFabric implements ModInitializer {
    private static final EntityType<Lift> LIFT =
            Registry.register(BuiltInRegistries.ENTITY_TYPE, Lifts.LIFT_ID, Lifts.buildLiftType());

    private static final EntityType<Elevator> ELEVATOR =
            Registry.register(BuiltInRegistries.ENTITY_TYPE, Elevator.ID, Elevator.buildType());

    @Override
    public void onInitialize() {
        Thruster.register();
        Cannon.register();
        Lifts.protectLifts();
        CommandRegistrationCallback.EVENT.register((commands, _, _) -> Lifts.addCommands(commands, LIFT));
        WorldMods.listen();
        CommandRegistrationCallback.EVENT.register((commands, _, _) -> WorldMods.addCommands(commands, ELEVATOR));
    }

    public static final class Client implements ClientModInitializer {
        @Override
        @SuppressWarnings("deprecation") // With Loom, call the game's EntityRenderers.register.
        public void onInitializeClient() {
            EntityRendererRegistry.register(LIFT, BlockGroupRenderer::new);
            EntityRendererRegistry.register(ELEVATOR, BlockGroupRenderer::new);
            ClientTickEvents.END_CLIENT_TICK.register(_ -> LiftLabel.tick());
        }
    }
}
