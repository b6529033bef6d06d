package dev.zarith.standin.server;

import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.level.ServerLevels;
import dev.zarith.core.server.store.GroupStore;
import dev.zarith.standin.entity.Gear;
import dev.zarith.standin.world.Folders;
import dev.zarith.standin.world.SavedEntity;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Consumer;

/** One run of the server. */
public final class Server {
    public static final Vec3 SPAWN = new Vec3(0.5, 64, 0.5);

    private static final int AUTOSAVE_TICKS = 6000;

    public final Setup setup;

    /** As after {@code /tick freeze}. */
    public boolean isFrozen;

    /** As after {@code /save-off}. */
    public boolean isSavingOff;

    int emptyTicks;

    private final Map<String, Level> levels = new LinkedHashMap<>();
    private final List<ServerPlayer> players = new ArrayList<>();
    private final Thread thread = Thread.currentThread();
    private final ServerLevels<Level> groups;
    private Object dataPacks = new Object();
    private long ticks;

    public Server(Setup setup) {
        this.setup = setup;
        groups = new ServerLevels<>(
                (level, shared) -> setup.opener.apply(level, shared),
                _ -> new GroupStore(setup.worldFolder(), setup.disk.store()),
                level -> level.dimension,
                _ -> isOnItsThread());
    }

    /** Makes the dimensions that the disk knows, and tells Zarith that the server has started. */
    public void start() {
        level(Setup.OVERWORLD);
        setup.disk.dimensions().forEach(this::level);
        groups.start(levels());
    }

    /** A dimension comes to be when it is first asked for. */
    public Level level(String dimension) {
        Level level = levels.get(dimension);
        if (level == null) {
            level = new Level(this, dimension);
            levels.put(dimension, level);
            level.entities.start();
        }
        return level;
    }

    public List<Level> levels() {
        return List.copyOf(levels.values());
    }

    public List<ServerPlayer> players() {
        return List.copyOf(players);
    }

    public boolean isOnItsThread() {
        return Thread.currentThread().equals(thread);
    }

    /** Brings a player in where they were last saved, with the chunks around them. */
    public ServerPlayer logIn(String name, Gear gear, Consumer<Consumer<ClientListener>> downlink) {
        UUID uuid = UUID.nameUUIDFromBytes(("OfflinePlayer:" + name).getBytes(StandardCharsets.UTF_8));
        SavedEntity saved = setup.disk.player(uuid);
        Level level = level(saved == null ? Setup.OVERWORLD : saved.field(ServerPlayer.DIMENSION, String.class));
        ServerPlayer player = new ServerPlayer(level, name, uuid, gear, downlink);
        setup.knownNames.put(uuid, name);
        player.place(SPAWN);
        if (saved != null) {
            player.load(saved);
        }
        players.add(player);
        player.enter(level);
        return player;
    }

    public void logOut(ServerPlayer player) {
        if (players.remove(player)) {
            player.closeMenu();
            SavedEntity saved = player.save();
            player.leaveLevel();
            player.removed(false);
            setup.disk.writePlayer(saved);
        }
    }

    /** All of a tick that follows the players' packets. */
    public void tick() {
        emptyTicks = players.isEmpty() ? emptyTicks + 1 : 0;
        if (setup.pausesAfterEmptyTicks > 0 && emptyTicks >= setup.pausesAfterEmptyTicks) {
            return;
        }
        ticks++;
        for (Level level : levels()) {
            level.tick(ticks);
            groups.tick(level, !level.players().isEmpty(), dataPacks);
        }
        players().forEach(player -> player.connection.tick());
        if (ticks % AUTOSAVE_TICKS == 0) {
            autosave();
        }
        setup.disk.tick();
    }

    /** Ticks only Zarith, as in a frozen game, so that it sends what players are still to get. */
    public void tickGroupsFrozen() {
        boolean wasFrozen = isFrozen;
        isFrozen = true;
        for (Level level : levels()) {
            groups.tick(level, !level.players().isEmpty(), dataPacks);
        }
        isFrozen = wasFrozen;
    }

    /** As {@code /reload} does. */
    public void reloadDataPacks() {
        dataPacks = new Object();
    }

    /** Writes the players, and queues the rest unless saving is off. */
    public void autosave() {
        save(!isSavingOff);
        groups.gameSaved(false, false);
    }

    /** As {@code /save-all}: it queues everything, even if saving is off. */
    public void saveAll() {
        save(true);
        groups.gameSaved(true, false);
    }

    /** As {@code /save-all flush}: it ends with all on the disk. */
    public void saveAndFlush() {
        save(true);
        setup.disk.flush();
        groups.gameSaved(true, true);
    }

    public void stop() {
        groups.stopping();
        isSavingOff = false;
        players().forEach(this::logOut);
        levels().forEach(Level::unloadAll);
        setup.disk.flush();
        groups.gameSaved(false, true);
        groups.closeAll();
    }

    /** Frees the native memory. Zarith writes its files as it closes, which a killed process would not. */
    public void kill() {
        setup.disk.dropQueues(() -> Folders.restoreAfter(setup.worldFolder(), groups::closeAll));
    }

    /** Frees the native memory, and saves nothing of the game's own. */
    public void close() {
        groups.closeAll();
    }

    ServerLevels<Level> groups() {
        return groups;
    }

    long ticks() {
        return ticks;
    }

    private void save(boolean savesLevels) {
        players.forEach(player -> setup.disk.writePlayer(player.save()));
        if (savesLevels) {
            levels().forEach(Level::save);
        }
    }
}
