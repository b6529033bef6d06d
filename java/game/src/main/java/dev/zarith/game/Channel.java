package dev.zarith.game;

import dev.zarith.game.server.Levels;
import dev.zarith.game.server.PlayerAdapter;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.entity.Entity;
import org.jspecify.annotations.Nullable;

/** What lies between {@link dev.zarith.api.ZarithNetwork} and the adapters. Every payload of ours passes here. */
public final class Channel {
    private static final String UNSET = "the loader has not given ZarithNetwork its senders";

    private static volatile @Nullable BiConsumer<ServerPlayer, byte[]> playerSender;
    private static volatile @Nullable BiConsumer<Entity, byte[]> trackerSender;
    private static volatile @Nullable Consumer<byte[]> serverSender;
    private static volatile BiConsumer<ServerPlayer, byte[]> serverReceiver = (sender, payload) ->
            Levels.of(sender.level()).input().receive(new PlayerAdapter(sender, sender.level()), payload);

    private Channel() {}

    public static void openOnServer(BiConsumer<ServerPlayer, byte[]> toPlayer, BiConsumer<Entity, byte[]> toTrackers) {
        playerSender = toPlayer;
        trackerSender = toTrackers;
    }

    public static void openOnClient(Consumer<byte[]> toServer) {
        serverSender = toServer;
    }

    /** Puts something else in the place of the game's levels, as {@link ClientSide#install} does for its client. */
    public static void receiveOnServerWith(BiConsumer<ServerPlayer, byte[]> receiver) {
        serverReceiver = receiver;
    }

    public static void fromPlayer(ServerPlayer sender, byte[] payload) {
        serverReceiver.accept(sender, payload);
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
