package dev.zarith.fabric.client;

import dev.zarith.api.BlockGroupRenderer;
import dev.zarith.api.ZarithNetwork;
import dev.zarith.game.Payload;
import dev.zarith.game.Zarith;
import dev.zarith.game.client.ClientHooks;
import dev.zarith.game.client.ClientLoader;
import dev.zarith.game.client.ShiftKeys;
import net.fabricmc.api.ClientModInitializer;
import net.fabricmc.fabric.api.client.event.lifecycle.v1.ClientTickEvents;
import net.fabricmc.fabric.api.client.keymapping.v1.KeyMappingHelper;
import net.fabricmc.fabric.api.client.networking.v1.ClientPlayNetworking;
import net.fabricmc.fabric.api.client.rendering.v1.EntityRendererRegistry;
import net.fabricmc.fabric.api.client.rendering.v1.level.LevelRenderEvents;
import net.fabricmc.loader.api.FabricLoader;

/** Fabric's entry point on a client, which runs after the common one. */
public final class ZarithFabricClient implements ClientModInitializer {
    @Override
    @SuppressWarnings("deprecation") // Its successor is private in the game, and public only through an access widener.
    public void onInitializeClient() {
        FabricLoader fabric = FabricLoader.getInstance();
        new ClientLoader(
                        fabric.getConfigDir(),
                        fabric.isModLoaded(ClientLoader.IRIS),
                        () -> ClientPlayNetworking.canSend(Payload.TYPE))
                .start();
        EntityRendererRegistry.register(Zarith.groupType(), BlockGroupRenderer::new);
        ShiftKeys.all().forEach(KeyMappingHelper::registerKeyMapping);

        ClientPlayNetworking.registerGlobalReceiver(
                Payload.TYPE, (payload, _) -> ZarithNetwork.onClient(payload.bytes()));
        ZarithNetwork.setClientSender(bytes -> ClientPlayNetworking.send(new Payload(bytes)));

        ClientTickEvents.START_CLIENT_TICK.register(_ -> ClientHooks.startTick());
        ClientTickEvents.END_CLIENT_TICK.register(_ -> ClientHooks.endTick());
        LevelRenderEvents.END_EXTRACTION.register(context ->
                ClientHooks.onLevelExtracted(context.levelState(), context.camera(), context.deltaTracker()));
    }
}
