package dev.zarith.api;

import dev.zarith.game.Channel;
import dev.zarith.game.ClientSide;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.entity.Entity;

/**
 * All the networking that a port to another loader needs: three senders, and two methods to call with what arrives.
 * Zarith's own jars do this for Fabric and NeoForge, so other mods have no use for it.
 *
 * <p>Payloads are raw bytes on the channel {@code zarith:main}. They must arrive whole, and in order with the game's
 * own packets. Two sides whose protocols differ disconnect with a sentence that names both versions.
 *
 * <p><b>Side and thread:</b> each method names its own.
 */
public final class ZarithNetwork {
    private ZarithNetwork() {}

    /**
     * Gives the server its senders, which it calls on the server thread. Call this on both sides as mods load.
     *
     * @param toPlayer sends to one player
     * @param toTrackers sends to all players who track an entity
     */
    public static void setServerSenders(
            BiConsumer<ServerPlayer, byte[]> toPlayer, BiConsumer<Entity, byte[]> toTrackers) {
        Channel.openOnServer(toPlayer, toTrackers);
    }

    /** Gives the client its sender, which it calls on the render thread. Call this on a client as mods load. */
    public static void setClientSender(Consumer<byte[]> toServer) {
        Channel.openOnClient(toServer);
    }

    /** Takes a payload from a player. Server thread only. */
    public static void onServer(ServerPlayer sender, byte[] payload) {
        Channel.fromPlayer(sender, payload);
    }

    /** Takes a payload from the server. Client only, on the render thread. */
    public static void onClient(byte[] payload) {
        ClientSide.get().receive(payload);
    }
}
