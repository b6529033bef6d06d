package dev.zarith.core.server;

import dev.zarith.core.block.BlockFacts;
import dev.zarith.core.bridge.BridgeException;
import dev.zarith.core.bridge.Intent;
import dev.zarith.core.bridge.NativePhysics;
import dev.zarith.core.bridge.NativeServer;
import dev.zarith.core.math.GridBox;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.WorldBox;
import dev.zarith.core.riding.ServerRiders;
import dev.zarith.core.server.port.EntityPort;
import dev.zarith.core.server.port.LevelPort;
import dev.zarith.core.server.port.PlayerPort;
import dev.zarith.core.server.port.StatePort;
import dev.zarith.core.text.Refusal;
import dev.zarith.core.text.Text;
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

    private final LevelPort level;
    private final Function<EntityPort, ServerGroup> groupOf;
    private final States states;
    private final Journal journal;
    private final LostGroups losses;
    private final Simulation simulation;
    private final Fire fire;
    private final Arrows arrows = new Arrows(this);
    /** Our own, since the game's lookups miss an entity that is larger than a chunk section. */
    private final Map<Integer, ServerGroup> index = new TreeMap<>();
    /** Those that a tick must look at even if they do not move in it. It looks at no other group that is at rest. */
    private final Map<Integer, ServerGroup> unsettled = new TreeMap<>();

    private final List<SelfTest> selfTests = new ArrayList<>();
    private final @Nullable Library library;
    private final String whyNoLibrary;

    private double tickMillis;
    private boolean closed;

    public LevelGroups(LevelPort level, StatePort states, Function<EntityPort, ServerGroup> groupOf) {
        this(level, states, groupOf, NativeServer::new);
    }

    /** {@code open} throws an {@link IllegalStateException} if there is no usable library. */
    public LevelGroups(
            LevelPort level,
            StatePort game,
            Function<EntityPort, ServerGroup> groupOf,
            Function<IntFunction<BlockFacts>, NativeServer> open) {
        this.groupOf = groupOf;
        this.level = level;
        states = new States(game);
        journal = new Journal(level);
        losses = new LostGroups(level, journal);
        simulation = new Simulation(this, level);
        fire = new Fire(this, level);
        Library opened = null;
        String problem = "";
        try {
            NativeServer server = open.apply(states::facts);
            ServerRiders riders = new ServerRiders(server, level.riding(), Journal.pathOf("berths", level));
            PlayerLink link = new PlayerLink(server, index);
            Visibility sight = new Visibility(server, link, index);
            opened = new Library(server, riders, link, sight, new Saves(server.builds(), states));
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
        for (ServerGroup group : List.copyOf(unsettled.values())) {
            if (!group.entity().isInLevel()) {
                group.store();
            } else if (!group.catchUp()) {
                group.discard();
            }
        }
        selfTests.removeIf(SelfTest::tick);
        List<ServerGroup> fallen = List.of();
        if (library == null) {
            unsettled.clear();
        } else {
            fire.tick();
            simulation.prepare();
            library.sight().prepare(level.viewers());
            library.link().dropAbsentPlayers();
            library.server().tick(level.gameTime());
            fallen = followBodies();
            arrows.tick();
            library.riders().tick();
            library.link().flush();
            library.sight().follow();
        }
        losses.tick(fallen);
        tickMillis += ((System.nanoTime() - start) / 1e6 - tickMillis) / 20;
    }

    /** Acts on a payload at once, while the player still holds what they held on sending it. */
    public void receive(PlayerPort player, byte[] payload) {
        // One who has logged out is saved already, and would keep the block that they place.
        if (library == null || closed || !player.isPresent()) {
            return;
        }
        Dragging dragging = simulation.dragging();
        dragging.aim(player);
        library.link().receive(player, payload);
        for (Intent intent = server().pollIntent(); intent != null; intent = server().pollIntent()) {
            ServerGroup group = index.get(intent.group());
            if (group == null || intent.player() != player.id()) {
                continue;
            }
            if (intent instanceof Intent.Use use && dragging.isOn(player)) {
                dragging.pickUp(player, group, use.position());
            } else if (!group.hasSaveFailed()) {
                Intent granted = intent;
                survive(() -> new PlayerActions(this, group, player).carryOut(granted));
            }
        }
        library.link().flush();
    }

    public Simulation simulation() {
        return simulation;
    }

    /** Null with no usable library, and once closed. */
    public @Nullable ServerRiders riders() {
        return library == null || closed ? null : library.riders();
    }

    public Arrows arrows() {
        return arrows;
    }

    /** Whether a resting group keeps rain and snow off a cell of the world. */
    public boolean isSheltered(Pos cell) {
        return isUsable() && !index.isEmpty() && server().arrows().isSheltered(cell);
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
            library.server().reloadFacts();
        }
    }

    /** Frees the native memory. The groups can still be saved. */
    @Override
    public void close() {
        if (!closed) {
            selfTests.forEach(SelfTest::abandon);
            losses.close();
            all().forEach(ServerGroup::store);
            closed = true;
            if (library != null) {
                library.riders().close();
                library.server().close();
            }
        }
    }

    /** Runs a step that may be left undone if the library panics in it. */
    static void survive(Runnable step) {
        try {
            step.run();
        } catch (BridgeException.Panic logged) {
            // The library has recovered, and has changed no block.
        }
    }

    ServerGroup newGroup() {
        return groupOf(level.newEntity());
    }

    ServerGroup groupOf(EntityPort entity) {
        return groupOf.apply(entity);
    }

    LevelPort level() {
        return level;
    }

    Fire fire() {
        return fire;
    }

    States states() {
        return states;
    }

    Journal journal() {
        return journal;
    }

    LostGroups losses() {
        return losses;
    }

    Map<Integer, ServerGroup> index() {
        return index;
    }

    Map<Integer, ServerGroup> unsettled() {
        return unsettled;
    }

    NativeServer server() {
        return library().server();
    }

    PlayerLink link() {
        return library().link();
    }

    Visibility sight() {
        return library().sight();
    }

    Saves saves() {
        return library().saves();
    }

    boolean hasLibrary() {
        return library != null;
    }

    boolean isClosed() {
        return closed;
    }

    boolean isUsable() {
        return library != null && !closed;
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

    /** Takes the entities along, with one call for all. Returns the groups that have fallen out of the world. */
    private List<ServerGroup> followBodies() {
        int[] asked = unsettled.keySet().stream().mapToInt(Integer::intValue).toArray();
        unsettled.clear();
        List<ServerGroup> fallen = new ArrayList<>();
        for (NativePhysics.Moved moved : server().physics().moved(asked)) {
            ServerGroup group = index.get(moved.group());
            GridBox bounds = moved.bounds();
            if (group == null) {
                continue;
            }
            if (!group.entity().isInLevel()) {
                group.store();
            } else if (bounds == null) {
                group.discard();
            } else {
                group.follow(WorldBox.around(bounds, moved.pose()));
                if (group.isActive() && group.bounds().max().y() < level.minY() - VOID_DEPTH) {
                    fallen.add(group);
                    // In case the journal cannot take it yet.
                    group.moved();
                }
            }
        }
        return fallen;
    }

    private Library library() {
        if (library == null) {
            throw new IllegalStateException(whyNoLibrary);
        }
        return library;
    }

    /** All that exists only with a usable library. */
    private record Library(NativeServer server, ServerRiders riders, PlayerLink link, Visibility sight, Saves saves) {}
}
