package dev.zarith.core.server.level;

import dev.zarith.core.block.BlockFacts;
import dev.zarith.core.bridge.NativeServer;
import dev.zarith.core.bridge.generated.ServerCalls.ServerEvent;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.WorldBox;
import dev.zarith.core.riding.AbsentDecks;
import dev.zarith.core.riding.ServerRiders;
import dev.zarith.core.server.Library;
import dev.zarith.core.server.ServerSettings;
import dev.zarith.core.server.States;
import dev.zarith.core.server.arrows.Arrows;
import dev.zarith.core.server.assembly.Assembly;
import dev.zarith.core.server.attached.KeptEntities;
import dev.zarith.core.server.beds.Beds;
import dev.zarith.core.server.blocks.Debris;
import dev.zarith.core.server.blocks.Fire;
import dev.zarith.core.server.blocks.Igniting;
import dev.zarith.core.server.group.GroupFeature;
import dev.zarith.core.server.group.GroupHost;
import dev.zarith.core.server.group.GroupIndex;
import dev.zarith.core.server.group.Identity;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.group.Splits;
import dev.zarith.core.server.helm.Helms;
import dev.zarith.core.server.joints.Links;
import dev.zarith.core.server.living.Living;
import dev.zarith.core.server.looks.Looks;
import dev.zarith.core.server.mods.ModBlocks;
import dev.zarith.core.server.physics.Absences;
import dev.zarith.core.server.physics.Collisions;
import dev.zarith.core.server.physics.Crushing;
import dev.zarith.core.server.physics.Injuries;
import dev.zarith.core.server.physics.Simulation;
import dev.zarith.core.server.physics.SupportChecks;
import dev.zarith.core.server.players.Dragging;
import dev.zarith.core.server.players.Guard;
import dev.zarith.core.server.players.NameAndPassengers;
import dev.zarith.core.server.players.PlayerLink;
import dev.zarith.core.server.players.Visibility;
import dev.zarith.core.server.port.EntityPort;
import dev.zarith.core.server.port.LevelPort;
import dev.zarith.core.server.port.StatePort;
import dev.zarith.core.server.port.ViewerPort;
import dev.zarith.core.server.storage.Journal;
import dev.zarith.core.server.storage.Saves;
import dev.zarith.core.server.store.LevelStore;
import dev.zarith.core.server.vehicle.SeatLoss;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * The groups of one level. Make it on the server's thread, {@link #tick} it at the end of each of the level's ticks,
 * hand the players' payloads to its {@link #input}, and {@link #close} it with the level.
 */
public final class LevelGroups implements GroupHost, AutoCloseable {
    private final GroupIndex index = new GroupIndex();
    private final List<Task> tasks = new ArrayList<>();
    private final List<GroupFeature> features = new ArrayList<>();
    private final LevelPort level;
    private final Shared shared;
    private final Function<EntityPort, ServerGroup> groupOf;
    private final States states;
    private final Library library;
    private final Saves saves;
    private final Journal journal;
    private final LostGroups lost;
    private final DamageCopies damage;
    private final Absences absences;
    private final SupportChecks supports;
    private final LevelStore store;
    private final PlayerLink link;
    private final Visibility visibility;
    private final Dragging dragging;
    private final Guard guard = new Guard(this);
    private final ModEvents events = new ModEvents(this);
    private final Injuries injuries = new Injuries(this);
    private final Simulation simulation;
    private final Splits splits;
    private final Fire fire;
    private final Debris debris = new Debris(this);
    private final Arrows arrows;
    private final Helms helms;
    private final Looks looks;
    private final Beds beds;
    private final @Nullable Living living;
    private final Links links;
    private final ModBlocks modBlocks;
    private final @Nullable ServerRiders riders;
    private double tickMillis;

    /** {@code groupOf} gives the group that an entity of the level owns. */
    public LevelGroups(LevelPort level, StatePort states, Shared shared, Function<EntityPort, ServerGroup> groupOf) {
        this(level, states, shared, groupOf, NativeServer::new);
    }

    /** {@code open} throws an {@link IllegalStateException} if there is no usable library. */
    public LevelGroups(
            LevelPort level,
            StatePort game,
            Shared shared,
            Function<EntityPort, ServerGroup> groupOf,
            Function<IntFunction<BlockFacts>, NativeServer> open) {
        this.level = level;
        this.shared = shared;
        this.groupOf = groupOf;
        states = new States(game);
        library = new Library(() -> open.apply(states::facts));
        saves = new Saves(library, states);
        journal = new Journal(level);
        lost = new LostGroups(level, journal, group -> store().spare(group));
        damage = new DamageCopies(level, journal);
        AbsentDecks absentDecks = new AbsentDecks();
        absences = new Absences(this, absentDecks);
        supports = new SupportChecks(this);
        link = new PlayerLink(this);
        visibility = new Visibility(this, link);
        dragging = new Dragging(this, link);
        simulation = new Simulation(this);
        fire = new Fire(this);
        arrows = new Arrows(this);
        arrows.onHit(events::struck);
        arrows.onHit(new Igniting(this)::hit);
        arrows.onHit(simulation::struck);
        helms = new Helms(this, new Assembly(this, journal, this::newGroup));
        looks = new Looks(this);
        beds = new Beds(this);
        links = new Links(this);
        modBlocks = new ModBlocks(this);
        riders = library.isUsable() ? LevelRiders.open(this, absentDecks) : null;
        features.addAll(
                List.of(new Identity(), guard, link, visibility, new NameAndPassengers(), new SeatLoss(), lost));
        features.addAll(List.of(damage, absences, supports, looks.signs(), links, beds, modBlocks, events, debris));
        living = library.isUsable() ? Living.open(this, looks) : null;
        if (living != null) {
            features.addFirst(living); // The others are to find a group's blocks current.
        }
        splits = new Splits(this, groupOf);
        store = new LevelStore(shared.store(), new StoreHome(this, groupOf), library.isUsable());
        absences.start();
        if (library.isUsable()) {
            simulation.readDensities();
        }
        shared.add(this);
    }

    public void tick() {
        if (library.isClosed()) {
            return;
        }
        long start = System.nanoTime();
        if (library.takeRecovery()) {
            features.forEach(GroupFeature::recovered);
        }
        index.catchUp();
        tasks.removeIf(Task::tick);
        List<ServerGroup> fallen = new ArrayList<>();
        if (riders == null) {
            index.takeUnsettled();
        } else {
            fire.tick();
            simulation.followPause();
            simulation.followSettings();
            dragging.tick();
            helms.tick();
            if (living != null) {
                living.tick();
            }
            splits.commitAll();
            modBlocks.tick(simulation.isHalted());
            List<ViewerPort> viewers = level.viewers();
            absences.tick(viewers);
            supports.tick();
            simulation.supplyTerrain();
            visibility.prepare(viewers);
            link.dropAbsentPlayers();
            server().tick(level.gameTime());
            for (ServerEvent event : server().drainEvents(index.takeUnsettled())) {
                switch (event) {
                    case ServerEvent.Detached detached ->
                        new KeptEntities(this).detached(detached.group(), detached.entity());
                    case ServerEvent.Moved moved -> index.follow(moved, level.minY(), fallen::add);
                    case ServerEvent.Arrow arrow -> arrows.follow(arrow.event());
                    case ServerEvent.Decks decks -> riders.decksChanged(decks.changes());
                    case ServerEvent.Aboard aboard -> riders.claimsAboard(aboard.player());
                    case ServerEvent.StaleLooks _ -> looks.refresh();
                    case ServerEvent.SignWritten it -> looks.signs().written(it.player(), it.side(), it.lines());
                    case ServerEvent.Joints _ -> links.due();
                    case ServerEvent.Splashed splashed -> simulation.splashed(splashed);
                    case ServerEvent.Sightings _ -> visibility.sightingsWait();
                    case ServerEvent.Approached near -> guard.approached(near.group(), near.actor());
                    case ServerEvent.Debris piece -> debris.crumble(piece.group());
                    case ServerEvent.Overloaded it -> simulation.overloaded(it);
                    case ServerEvent.Crushed crushed -> Crushing.crush(this, crushed.group(), crushed.position());
                    case ServerEvent.Collided collided -> Collisions.follow(this, collided, helms::hasJustLaunched);
                    case ServerEvent.Rushing rushing -> injuries.rushing(rushing);
                }
            }
            injuries.tick(riders::isArriving);
            arrows.tick();
            links.tick();
            looks.signs().tick();
            beds.tick(viewers);
            riders.tick();
            simulation.weighRiders(riders.scales(), guard.occupied());
            link.flush();
            visibility.follow();
        }
        damage.tick();
        lost.tick(fallen);
        debris.tick();
        events.tell();
        store.tick();
        tickMillis += ((System.nanoTime() - start) / 1e6 - tickMillis) / 20;
    }

    public PlayerInput input() {
        return new PlayerInput(this);
    }

    /** Makes an entity of Zarith's own type, which is not in the level yet, and returns its group. */
    public ServerGroup newGroup() {
        return groupOf(level.newEntity());
    }

    public ServerGroup groupOf(EntityPort entity) {
        return groupOf.apply(entity);
    }

    /** As {@link #newGroup()}, of a mod's type unless that mod is missing. */
    public ServerGroup newGroup(String type) {
        return groupOf.apply(level.storage().newEntity(type));
    }

    public @Nullable ServerGroup find(int id) {
        return index.find(id);
    }

    /** The loaded groups, inactive ones too, by ascending id. */
    public List<ServerGroup> all() {
        return index.all();
    }

    /** The active groups whose bounds reach into a box. */
    public List<ServerGroup> intersecting(WorldBox box) {
        return all().stream()
                .filter(group -> group.isActive() && group.bounds().intersects(box))
                .toList();
    }

    /** Whether a resting group keeps rain and snow off a cell of the world. */
    public boolean isSheltered(Pos cell) {
        return library.isUsable() && !index.isEmpty() && server().arrows().isSheltered(cell);
    }

    /** Asks the game for the facts of block states anew, as is due after a data pack reload. */
    public void reloadFacts() {
        states.forget();
        if (library.isUsable()) {
            simulation.readDensities();
            library.survive(server()::reloadFacts);
        }
    }

    /** For a feature that lives outside the core. It hears of what happens from now on. */
    public void add(GroupFeature feature) {
        features.add(feature);
    }

    /** Ticks a task until it is over. */
    public void await(Task task) {
        tasks.add(task);
    }

    public boolean awaits(Class<? extends Task> kind) {
        return tasks.stream().anyMatch(kind::isInstance);
    }

    /** Call it when the server begins to stop, while the level's chunks are loaded and their last save is to come. */
    public void stopping() {
        List<Task> left = List.copyOf(tasks);
        tasks.clear();
        left.forEach(Task::abandon);
        modBlocks.stop();
        lost.tick(List.of());
        events.tell();
        if (living != null) {
            living.close();
        }
        links.dropLeads();
    }

    /** Frees the native memory. The groups can still be saved. */
    @Override
    public void close() {
        if (!library.isClosed()) {
            stopping();
            damage.write();
            lost.close();
            beds.close();
            index.storeAll();
            if (riders != null) {
                riders.close();
            }
            library.close();
        }
    }

    @Override
    public void flush() {
        link.flush();
    }

    @Override
    public @Nullable ServerRiders riders() {
        return library.isUsable() ? riders : null;
    }

    public Shared shared() {
        return shared;
    }

    @Override
    public ServerSettings settings() {
        return shared.settings(level);
    }

    public Simulation simulation() {
        return simulation;
    }

    /** Has the journal take no notice of damage to a throwaway group in its first five minutes. */
    public void forgoCopies(ServerGroup group) {
        damage.countAsCopied(group);
    }

    public Absences absences() {
        return absences;
    }

    public Fire fire() {
        return fire;
    }

    public Arrows arrows() {
        return arrows;
    }

    public Helms helms() {
        return helms;
    }

    public Guard guard() {
        return guard;
    }

    public Looks looks() {
        return looks;
    }

    public ModEvents events() {
        return events;
    }

    public Links links() {
        return links;
    }

    public ModBlocks modBlocks() {
        return modBlocks;
    }

    public Beds beds() {
        return beds;
    }

    /** Null with no usable library, or in a game that has no hidden level. */
    public @Nullable Living living() {
        return living;
    }

    public Dragging dragging() {
        return dragging;
    }

    public PlayerLink link() {
        return link;
    }

    public Journal journal() {
        return journal;
    }

    public LostGroups lost() {
        return lost;
    }

    public double tickMillis() {
        return tickMillis;
    }

    @Override
    public LevelPort level() {
        return level;
    }

    @Override
    public States states() {
        return states;
    }

    @Override
    public Library library() {
        return library;
    }

    @Override
    public Saves saves() {
        return saves;
    }

    @Override
    public LevelStore store() {
        return store;
    }

    @Override
    public GroupIndex index() {
        return index;
    }

    @Override
    public List<GroupFeature> features() {
        return Collections.unmodifiableList(features);
    }

    /** Work that takes several ticks. */
    public interface Task {
        /** Returns whether it is over. */
        boolean tick();

        /** The server stops before it is over. After a crash, the level's chunks may be unloaded by now. */
        void abandon();
    }
}
