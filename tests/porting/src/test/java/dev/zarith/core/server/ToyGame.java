package dev.zarith.core.server;

import dev.zarith.game.Channel;
import dev.zarith.game.ClientSide;
import dev.zarith.standin.Game;
import dev.zarith.standin.Player;
import dev.zarith.standin.server.GroupEntity;
import dev.zarith.toy.ToyLoader;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.entity.Entity;
import org.objenesis.ObjenesisHelper;

/**
 * Joins the stand-in to the channel at the five places where the game's adapters join it. The game's own objects are
 * empty shells, which only their identity tells apart. The clients take turns at being this JVM's one.
 */
final class ToyGame implements ToyLoader.Game {
    private final Game game;
    private final List<ServerPlayer> players = new ArrayList<>();
    private final Map<ServerPlayer, Player> guests = new IdentityHashMap<>();
    private final Map<GroupEntity, Entity> shells = new IdentityHashMap<>();
    private final Map<Entity, GroupEntity> entities = new IdentityHashMap<>();
    private ServerPlayer local;

    ToyGame(Game game) {
        this.game = game;
        game.setup.toTrackers = (entity, payload) -> Channel.toTrackers(shellOf(entity), payload);
        Channel.receiveOnServerWith(
                (sender, payload) -> guests.get(sender).onServer().connection.payload(payload));
        ClientSide.install(new ClientSide(
                () -> null, _ -> false, payload -> guests.get(local).client().payload(payload)));
    }

    Player join(String name) {
        ServerPlayer player = shell();
        game.player(name).onConnect = client -> client.screen.toServer = Channel::toServer;
        local = player;
        Player guest = Hovering.join(game, name);
        local = null;
        guest.onServer().onPayload = payload -> {
            Channel.toPlayer(player, payload);
            return false;
        };
        players.add(player);
        guests.put(player, guest);
        return guest;
    }

    void leave(Player guest) {
        players.removeIf(player -> guests.get(player) == guest);
        guest.leave();
    }

    void onClientOf(Player guest, Runnable action) {
        players.stream().filter(player -> guests.get(player) == guest).forEach(player -> onClientOf(player, action));
    }

    @Override
    public void onClientOf(ServerPlayer player, Runnable action) {
        if (guests.get(player).isOnline()) {
            local = player;
            action.run();
            local = null;
        }
    }

    @Override
    public ServerPlayer localPlayer() {
        return local;
    }

    @Override
    public List<ServerPlayer> trackers(Entity entity) {
        return players.stream()
                .filter(player -> entities.get(entity)
                        .trackers()
                        .contains(guests.get(player).onServer()))
                .toList();
    }

    private Entity shellOf(GroupEntity entity) {
        Entity shell = shells.computeIfAbsent(entity, _ -> shell());
        entities.put(shell, entity);
        return shell;
    }

    /** The declared constructors only throw, so none runs. No other declared entity is concrete. */
    private static ServerPlayer shell() {
        return ObjenesisHelper.newInstance(ServerPlayer.class);
    }
}
