package com.example.lifts;

import dev.zarith.api.BlockGroupRenderer;
import java.util.function.Supplier;
import net.minecraft.core.registries.Registries;
import net.minecraft.world.entity.EntityType;
import net.neoforged.api.distmarker.Dist;
import net.neoforged.bus.api.IEventBus;
import net.neoforged.fml.common.Mod;
import net.neoforged.neoforge.client.event.ClientTickEvent;
import net.neoforged.neoforge.client.event.EntityRenderersEvent;
import net.neoforged.neoforge.common.NeoForge;
import net.neoforged.neoforge.event.RegisterCommandsEvent;
import net.neoforged.neoforge.registries.DeferredRegister;

@Mod("lifts")
public final class LiftsNeoForge {
    private static final DeferredRegister<EntityType<?>> TYPES =
            DeferredRegister.create(Registries.ENTITY_TYPE, "lifts");
    private static final Supplier<EntityType<Lift>> LIFT = TYPES.register("lift", Lifts::buildLiftType);
    private static final Supplier<EntityType<Elevator>> ELEVATOR = TYPES.register("elevator", Elevator::buildType);

    public LiftsNeoForge(IEventBus modBus) {
        TYPES.register(modBus);
        Thruster.register();
        Cannon.register();
        Lifts.protectLifts();
        NeoForge.EVENT_BUS.addListener(
                RegisterCommandsEvent.class, event -> Lifts.addCommands(event.getDispatcher(), LIFT.get()));
        WorldMods.listen();
        NeoForge.EVENT_BUS.addListener(
                RegisterCommandsEvent.class, event -> WorldMods.addCommands(event.getDispatcher(), ELEVATOR.get()));
    }

    @Mod(value = "lifts", dist = Dist.CLIENT)
    public static final class Client {
        public Client(IEventBus modBus) {
            modBus.addListener(
                    EntityRenderersEvent.RegisterRenderers.class,
                    event -> event.registerEntityRenderer(LIFT.get(), BlockGroupRenderer::new));
            modBus.addListener(
                    EntityRenderersEvent.RegisterRenderers.class,
                    event -> event.registerEntityRenderer(ELEVATOR.get(), BlockGroupRenderer::new));
            NeoForge.EVENT_BUS.addListener(ClientTickEvent.Post.class, _ -> LiftLabel.tick());
        }
    }
}
