package dev.zarith.neoforge.client;

import dev.zarith.api.BlockGroupRenderer;
import dev.zarith.api.ZarithNetwork;
import dev.zarith.game.Payload;
import dev.zarith.game.Zarith;
import dev.zarith.game.client.ClientHooks;
import dev.zarith.game.client.ClientLoader;
import dev.zarith.game.client.ShiftKeys;
import net.minecraft.client.Minecraft;
import net.neoforged.api.distmarker.Dist;
import net.neoforged.bus.api.IEventBus;
import net.neoforged.fml.ModList;
import net.neoforged.fml.common.Mod;
import net.neoforged.fml.loading.FMLPaths;
import net.neoforged.neoforge.client.event.ClientTickEvent;
import net.neoforged.neoforge.client.event.EntityRenderersEvent;
import net.neoforged.neoforge.client.event.ExtractLevelRenderStateEvent;
import net.neoforged.neoforge.client.event.RegisterKeyMappingsEvent;
import net.neoforged.neoforge.client.network.ClientPacketDistributor;
import net.neoforged.neoforge.client.network.event.RegisterClientPayloadHandlersEvent;
import net.neoforged.neoforge.common.NeoForge;
import net.neoforged.neoforge.common.extensions.ICommonPacketListener;

/** NeoForge's entry point on a client, which may run before the common one. */
@Mod(value = Zarith.ID, dist = Dist.CLIENT)
public final class ZarithNeoForgeClient {
    public ZarithNeoForgeClient(IEventBus modBus) {
        new ClientLoader(
                        FMLPaths.CONFIGDIR.get(),
                        ModList.get().isLoaded(ClientLoader.IRIS),
                        ZarithNeoForgeClient::serverListens)
                .start();
        modBus.addListener(
                EntityRenderersEvent.RegisterRenderers.class,
                event -> event.registerEntityRenderer(Zarith.groupType(), BlockGroupRenderer::new));
        modBus.addListener(
                RegisterKeyMappingsEvent.class, event -> ShiftKeys.all().forEach(event::register));

        modBus.addListener(
                RegisterClientPayloadHandlersEvent.class,
                event -> event.register(Payload.TYPE, (payload, _) -> ZarithNetwork.onClient(payload.bytes())));
        ZarithNetwork.setClientSender(bytes -> ClientPacketDistributor.sendToServer(new Payload(bytes)));

        NeoForge.EVENT_BUS.addListener(ClientTickEvent.Pre.class, _ -> ClientHooks.startTick());
        NeoForge.EVENT_BUS.addListener(ClientTickEvent.Post.class, _ -> ClientHooks.endTick());
        NeoForge.EVENT_BUS.addListener(
                ExtractLevelRenderStateEvent.class,
                event -> ClientHooks.onLevelExtracted(
                        event.getRenderState(), event.getCamera(), event.getDeltaTracker()));
    }

    private static boolean serverListens() {
        return Minecraft.getInstance().getConnection() instanceof ICommonPacketListener server
                && server.hasChannel(Payload.TYPE);
    }
}
