package dev.zarith.core.server;

import dev.zarith.core.block.BlockFacts;
import dev.zarith.core.bridge.Intent;
import dev.zarith.core.bridge.NativeServer;
import dev.zarith.core.math.WorldBox;
import java.lang.System.Logger.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * The groups of one level. Make it on the server's thread, {@link #tick} it at the end of each of the level's ticks,
 * hand it the players' payloads, and {@link #close} it with the level.
 */
public final class LevelGroups implements AutoCloseable {
    static final System.Logger LOG = System.getLogger("Zarith");

    /** How far below the world the game lets entities fall. */
    private static final int VOID_DEPTH = 64;
    /** Ticks between attempts on a journal that cannot be written. */
    private static final int JOURNAL_RETRY_TICKS = 200;

    private final LevelPort level;
    private final States states;
    private final Journal journal;
    /** Our own, since the game's lookups miss an entity that is larger than a chunk section. */
    private final Map<Integer, ServerGroup> index = new TreeMap<>();
    /** One {@code /kill} of many groups makes one journal entry. */
    private final List<byte[]> killed = new ArrayList<>();

    private final List<SelfTest> selfTests = new ArrayList<>();
    private final @Nullable Library library;
    private final String whyNoLibrary;
    private int journalWait;
    private double tickMillis;
    private boolean closed;

    public LevelGroups(LevelPort level, StatePort states) {
        this(level, states, NativeServer::new);
    }

    /** {@code open} throws an {@link IllegalStateException} if there is no usable library. */
    LevelGroups(LevelPort level, StatePort game, Function<IntFunction<BlockFacts>, NativeServer> open) {
        this.level = level;
        states = new States(game);
        journal = new Journal(level);
        Library opened = null;
        String problem = "";
        try {
            NativeServer server = open.apply(states::facts);
            opened = new Library(server, new Link(server, index), new Saves(server.builds(), states));
        } catch (IllegalStateException unusable) {
            problem = String.valueOf(unusable.getMessage());
        }
        library = opened;
        whyNoLibrary = problem;
    }

    public void tick() {
        if (closed) {
            return;
        }
        long start = System.nanoTime();
        List<ServerGroup> fallen = new ArrayList<>();
        for (ServerGroup group : all()) {
            if (!group.entity().isInLevel()) {
                group.store();
            } else if (!group.settle()) {
                group.discard();
            } else if (group.isActive() && group.bounds().max().y() < level.minY() - VOID_DEPTH) {
                fallen.add(group);
            }
        }
        if (journalWait > 0) {
            journalWait--;
        } else {
            journalLosses(fallen);
        }
        selfTests.removeIf(SelfTest::tick);
        if (library != null) {
            library.link().dropAbsentPlayers();
            library.server().tick(level.gameTime());
            library.link().flush();
        }
        tickMillis += ((System.nanoTime() - start) / 1e6 - tickMillis) / 20;
    }

    /** Acts on a payload at once, while the player still holds what they held on sending it. */
    public void receive(PlayerPort player, byte[] payload) {
        if (library == null || closed) {
            return;
        }
        library.link().receive(player, payload);
        for (Intent intent = server().pollIntent(); intent != null; intent = server().pollIntent()) {
            ServerGroup group = index.get(intent.group());
            if (group != null && intent.player() == player.id() && player.isAlive() && !player.isSpectator()) {
                new Aboard(this, group, player).carryOut(intent);
            }
        }
        library.link().flush();
    }

    public @Nullable ServerGroup find(int id) {
        return index.get(id);
    }

    /** The loaded groups, inactive ones too, by ascending id. */
    public List<ServerGroup> all() {
        return List.copyOf(index.values());
    }

    /** The active groups whose bounds reach into a box. */
    public List<ServerGroup> intersecting(WorldBox box) {
        return index.values().stream()
                .filter(group -> group.isActive() && group.bounds().intersects(box))
                .toList();
    }

    /** Asks the game for the facts of block states anew, as is due after a data pack reload. */
    public void reloadFacts() {
        states.forget();
        if (library != null && !closed) {
            library.server().forgetFacts();
        }
    }

    /** Frees the native memory. The groups can still be saved. */
    @Override
    public void close() {
        if (!closed) {
            selfTests.forEach(SelfTest::abandon);
            journalLosses(List.of());
            all().forEach(ServerGroup::store);
            closed = true;
            if (library != null) {
                library.server().close();
            }
        }
    }

    LevelPort level() {
        return level;
    }

    States states() {
        return states;
    }

    Journal journal() {
        return journal;
    }

    Map<Integer, ServerGroup> index() {
        return index;
    }

    NativeServer server() {
        return library().server();
    }

    Link link() {
        return library().link();
    }

    Saves saves() {
        return library().saves();
    }

    boolean isClosed() {
        return closed;
    }

    double tickMillis() {
        return tickMillis;
    }

    void requireLibrary() throws Refusal {
        if (library == null) {
            throw Text.NO_LIBRARY.refusal(whyNoLibrary);
        }
    }

    /** Ticks a test until it is over. */
    void await(SelfTest test) {
        selfTests.add(test);
    }

    void killed(byte[] save) {
        killed.add(save);
    }

    /** Ends groups, once the journal has them. Returns the entry's name. */
    String discardWithCopy(Journal.Cause cause, List<ServerGroup> groups) throws Refusal {
        String entry = journal.add(cause, groups.stream().map(ServerGroup::save).toList());
        groups.forEach(ServerGroup::discard);
        return entry;
    }

    private void journalLosses(List<ServerGroup> fallen) {
        try {
            if (!killed.isEmpty()) {
                logLoss(killed.size(), journal.add(Journal.Cause.KILLED, killed));
                killed.clear();
            }
            if (!fallen.isEmpty()) {
                logLoss(fallen.size(), discardWithCopy(Journal.Cause.VOID, fallen));
            }
        } catch (Refusal refusal) {
            journalWait = JOURNAL_RETRY_TICKS;
            LOG.log(Level.ERROR, refusal.getMessage());
        }
    }

    private void logLoss(int count, String entry) {
        LOG.log(Level.INFO, count + " group(s) lost in " + level.name() + ". To undo it: /zarith restore " + entry);
    }

    private Library library() {
        if (library == null) {
            throw new IllegalStateException(whyNoLibrary);
        }
        return library;
    }

    /** All that exists only with a usable library. */
    private record Library(NativeServer server, Link link, Saves saves) {}
}
