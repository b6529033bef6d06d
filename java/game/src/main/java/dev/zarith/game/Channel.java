package dev.zarith.game;

import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.entity.Entity;
import org.jspecify.annotations.Nullable;

/** Holds the senders that a loader gave to {@link dev.zarith.api.ZarithNetwork}. */
public final class Channel {
    private static final String UNSET = "the loader has not given ZarithNetwork its senders";

    private static volatile @Nullable BiConsumer<ServerPlayer, byte[]> playerSender;
    private static volatile @Nullable BiConsumer<Entity, byte[]> trackerSender;
    private static volatile @Nullable Consumer<byte[]> serverSender;

    private Channel() {}

    public static void openOnServer(BiConsumer<ServerPlayer, byte[]> toPlayer, BiConsumer<Entity, byte[]> toTrackers) {
        playerSender = toPlayer;
        trackerSender = toTrackers;
    }

    public static void openOnClient(Consumer<byte[]> toServer) {
        serverSender = toServer;
    }

    public static void toPlayer(ServerPlayer player, byte[] payload) {
        Objects.requireNonNull(playerSender, UNSET).accept(player, payload);
    }

    public static void toTrackers(Entity entity, byte[] payload) {
        Objects.requireNonNull(trackerSender, UNSET).accept(entity, payload);
    }

    public static void toServer(byte[] payload) {
        Objects.requireNonNull(serverSender, UNSET).accept(payload);
    }
}
