package dev.zarith.standin;

import dev.zarith.standin.block.BlockSet;
import dev.zarith.standin.entity.Gear;
import dev.zarith.standin.server.Level;
import dev.zarith.standin.server.Server;
import dev.zarith.standin.server.ServerPlayer;
import dev.zarith.standin.server.Setup;
import dev.zarith.standin.world.Disk;
import dev.zarith.standin.world.Landscape;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The stand-in game: a server, its disk and its players' clients, all on one thread and one seeded clock. */
public final class Game implements AutoCloseable {
    public final Setup setup;

    private final Map<String, Player> players = new LinkedHashMap<>();
    private Server server;
    private long ticks;

    /** With the built-in block set. */
    public Game(Path folder, Landscape landscape) {
        this(new Setup(folder, landscape, BlockSet.builtIn()));
    }

    public Game(Setup setup) {
        this.setup = setup;
        server = new Server(setup);
    }

    /** Nothing but air, all of it loaded and ticking with nobody near. Drops are only noted. */
    public static Game empty(Path folder) {
        Setup setup = new Setup(folder, Landscape.empty(), BlockSet.builtIn());
        setup.loadsEverywhere = true;
        setup.spawnsDrops = false;
        return new Game(setup);
    }

    /** Another one after each restart. */
    public Server server() {
        return server;
    }

    /** The overworld. It is another one after each restart. */
    public Level level() {
        return server.level(Setup.OVERWORLD);
    }

    /** Since the game was made. */
    public long ticks() {
        return ticks;
    }

    /** The person of that name, online or not. */
    public Player player(String name) {
        return players.computeIfAbsent(name, _ -> new Player(this, name));
    }

    /** Logs a player in, with a client. */
    public Player join(String name) {
        return player(name).join();
    }

    /** Logs a player in who has no client, and so stays wherever they are put. They do not rejoin after a restart. */
    public ServerPlayer joinWithoutClient(String name) {
        return server.logIn(name, new Gear(), _ -> {});
    }

    /** Those with a client, in the order in which they were first named. */
    public List<Player> online() {
        return players.values().stream().filter(Player::isOnline).toList();
    }

    public void tick(int count) {
        for (int i = 0; i < count; i++) {
            tickServer();
            tickClients();
        }
    }

    /** The first half of a tick: the players' packets, and the server's tick. */
    public void tickServer() {
        tickServer(() -> {});
    }

    /** The same, with an action between the two, where the game runs its commands. */
    public void tickServer(Runnable afterPackets) {
        ticks++;
        players.values().forEach(Player::deliverUp);
        afterPackets.run();
        server.tick();
    }

    /** The second half: each client's packets, and its tick. */
    public void tickClients() {
        players.values().forEach(Player::deliverDown);
        online().forEach(player -> player.client().tick());
    }

    /** Hands over all packets that are due, and those that they cause, with no tick. */
    public void deliver() {
        boolean any = true;
        while (any) {
            any = false;
            for (Player player : players.values()) {
                any |= player.deliverUp();
                any |= player.deliverDown();
            }
        }
    }

    /** Ticks only Zarith, on both sides and with physics frozen, so that clients catch up while no time passes. */
    public void catchUp(int rounds) {
        for (int i = 0; i < rounds; i++) {
            server.tickGroupsFrozen();
            deliver();
            online().forEach(player -> player.client().tickGroups());
            deliver();
        }
    }

    /** A clean stop and a start. Those online rejoin. */
    public void restart() {
        restart(() -> {});
    }

    /** The same, with a change while the server is down, as to {@link Setup#states}. */
    public void restart(Runnable meanwhile) {
        List<Player> online = online();
        server.stop();
        start(online, meanwhile);
    }

    /** A kill and a start. Those online rejoin where they were last saved. */
    public void crash() {
        crash(() -> {});
    }

    public void crash(Runnable meanwhile) {
        List<Player> online = online();
        server.kill();
        start(online, meanwhile);
    }

    /** The same, but nobody rejoins yet. */
    public void crashAndStayEmpty() {
        server.kill();
        start(List.of(), () -> {});
    }

    /** Runs an action. If {@link Disk#killAfter} strikes in it, the game crashes and this returns false. */
    public boolean survives(Runnable action) {
        List<Player> before = online();
        try {
            action.run();
            return true;
        } catch (Disk.Killed killed) {
            List<Player> online =
                    Stream.concat(before.stream(), online().stream()).distinct().toList();
            server.kill();
            start(online, () -> {});
            return false;
        }
    }

    @Override
    public void close() {
        players.values().forEach(Player::hangUp);
        server.close();
    }

    private void start(List<Player> rejoining, Runnable meanwhile) {
        players.values().forEach(Player::hangUp);
        meanwhile.run();
        setup.states.renumber();
        server = new Server(setup);
        server.start();
        rejoining.forEach(Player::join);
    }
}
