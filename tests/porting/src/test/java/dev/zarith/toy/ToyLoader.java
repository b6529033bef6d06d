package dev.zarith.toy;

import dev.zarith.api.ZarithNetwork;
import java.util.ArrayDeque;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.TreeSet;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.entity.Entity;

/** The networking of a third loader. Of Zarith it knows {@link ZarithNetwork} and nothing else. */
public final class ToyLoader {
    /** The first bytes of what each sender has been given. */
    public final Map<Sender, Set<Integer>> types = new EnumMap<>(Sender.class);

    private final Game game;
    private final Queue<Runnable> wire = new ArrayDeque<>();

    public ToyLoader(Game game) {
        this.game = game;
        ZarithNetwork.setServerSenders(
                (player, bytes) -> send(Sender.TO_PLAYER, player, bytes),
                (entity, bytes) -> game.trackers(entity).forEach(player -> send(Sender.TO_TRACKERS, player, bytes)));
        ZarithNetwork.setClientSender(bytes -> {
            ServerPlayer player = game.localPlayer();
            post(Sender.TO_SERVER, bytes, () -> ZarithNetwork.onServer(player, bytes));
        });
    }

    /** Hands over all that has been sent, in order. */
    public void deliver() {
        while (!wire.isEmpty()) {
            wire.remove().run();
        }
    }

    private void send(Sender sender, ServerPlayer player, byte[] bytes) {
        post(sender, bytes, () -> game.onClientOf(player, () -> ZarithNetwork.onClient(bytes)));
    }

    private void post(Sender sender, byte[] bytes, Runnable arrival) {
        types.computeIfAbsent(sender, _ -> new TreeSet<>()).add((int) bytes[0]);
        wire.add(arrival);
    }

    /** The three ways out. */
    public enum Sender {
        TO_PLAYER,
        TO_TRACKERS,
        TO_SERVER
    }

    /** What any loader knows of its game. */
    public interface Game {
        List<ServerPlayer> trackers(Entity entity);

        /** The player whose client is running. */
        ServerPlayer localPlayer();

        /** Runs something in a player's client, unless they have left. */
        void onClientOf(ServerPlayer player, Runnable action);
    }
}
