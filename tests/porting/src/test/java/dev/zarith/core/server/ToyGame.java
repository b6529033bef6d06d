package dev.zarith.core.server;

import dev.zarith.game.Channel;
import dev.zarith.game.ClientSide;
import dev.zarith.toy.ToyLoader;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.entity.Entity;
import org.objenesis.ObjenesisHelper;

/**
 * Joins the world in memory to the channel at the five places where the game's adapters join it. The game's own
 * objects are empty shells, which only their identity tells apart. The clients take turns at being this JVM's one.
 */
final class ToyGame implements ToyLoader.Game {
    private final MemoryLevel level;
    private final List<ServerPlayer> players = new ArrayList<>();
    private final Map<ServerPlayer, Guest> guests = new IdentityHashMap<>();
    private final Map<MemoryEntity, Entity> shells = new IdentityHashMap<>();
    private final Map<Entity, MemoryEntity> entities = new IdentityHashMap<>();
    private ServerPlayer local;

    ToyGame(MemoryLevel level) {
        this.level = level;
        level.pairsBySight = true;
        level.toTrackers = (entity, payload) -> Channel.toTrackers(shellOf(entity), payload);
        Channel.receiveOnServerWith((sender, payload) -> level.groups.receive(guests.get(sender).player, payload));
        ClientSide.install(new ClientSide(
                () -> null, _ -> false, payload -> guests.get(local).client.receive(payload)));
    }

    Guest join() {
        ServerPlayer player = shell();
        Guest guest = new Guest(level, Channel::toServer);
        guest.player.connection = payload -> Channel.toPlayer(player, payload);
        players.add(player);
        guests.put(player, guest);
        return guest;
    }

    void leave(Guest guest) {
        players.removeIf(player -> guests.get(player) == guest);
        guest.leave();
    }

    List<Guest> guests() {
        return players.stream().map(guests::get).toList();
    }

    void onClientOf(Guest guest, Runnable action) {
        players.stream().filter(player -> guests.get(player) == guest).forEach(player -> onClientOf(player, action));
    }

    @Override
    public void onClientOf(ServerPlayer player, Runnable action) {
        if (guests.get(player).player.isPresent()) {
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
                .filter(player -> entities.get(entity).isPairedWith(guests.get(player).player))
                .toList();
    }

    private Entity shellOf(MemoryEntity entity) {
        Entity shell = shells.computeIfAbsent(entity, _ -> shell());
        entities.put(shell, entity);
        return shell;
    }

    /** The declared constructors only throw, so none runs. No other declared entity is concrete. */
    private static ServerPlayer shell() {
        return ObjenesisHelper.newInstance(ServerPlayer.class);
    }
}
