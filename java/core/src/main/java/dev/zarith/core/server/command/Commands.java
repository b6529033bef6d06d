package dev.zarith.core.server.command;

import dev.zarith.core.block.BlockList;
import dev.zarith.core.bridge.BridgeException;
import dev.zarith.core.bridge.generated.BuildsCalls.Imported;
import dev.zarith.core.bridge.generated.EditsCalls.Found;
import dev.zarith.core.bridge.generated.ServerCalls.Picked;
import dev.zarith.core.constants.Drive;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.assembly.Assembly;
import dev.zarith.core.server.assembly.Disassembly;
import dev.zarith.core.server.attached.KeptEntities;
import dev.zarith.core.server.group.Access;
import dev.zarith.core.server.group.Logbook;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.level.LevelGroups;
import dev.zarith.core.server.players.Dragging;
import dev.zarith.core.server.port.Block;
import dev.zarith.core.server.port.PlayerPort;
import dev.zarith.core.server.port.SenderPort;
import dev.zarith.core.server.port.StagePort;
import dev.zarith.core.server.port.StateName;
import dev.zarith.core.server.selftest.SelfTest;
import dev.zarith.core.server.storage.Journal;
import dev.zarith.core.server.storage.StructureFolder;
import dev.zarith.core.server.vehicle.ServerVehicle;
import dev.zarith.core.text.Refusal;
import dev.zarith.core.text.Text;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The {@code /zarith} commands. Each answers the sender, and returns how much it did: 0 for a failure. */
public final class Commands {
    /** How far a sender may be from the group they look at. */
    private static final int SIGHT = 128;

    private final LevelGroups groups;
    private final SenderPort sender;
    private final Spawning spawning;

    public Commands(LevelGroups groups, SenderPort sender) {
        this.groups = groups;
        this.sender = sender;
        spawning = new Spawning(groups, sender);
    }

    public int assemble(Pos from, Pos to) {
        return withLibrary(() -> {
            ServerGroup group = new Assembly(groups, groups.journal(), groups::newGroup)
                    .run(from, to, sender.player(), spawning::release);
            Logbook.of(group).note(sender.player(), "assembled %s");
            sender.reply(Text.ASSEMBLED.with(group.blockCount(), group.id()));
            int hanging = new KeptEntities(groups).count(group);
            if (hanging > 0) {
                sender.reply(Text.HANGING_KEPT.with(hanging));
            }
            return group.blockCount();
        });
    }

    public int disassemble() {
        return withLibrary(() -> {
            ServerGroup group = target();
            boolean wasVehicle = new ServerVehicle(group).status() != null;
            new Access(group).requireOpen(sender.player());
            new Access(group).requireUnfrozen(sender.player());
            Logbook logbook = Logbook.of(group);
            int blocks = new Disassembly(groups).run(group, sender.player());
            logbook.note(sender.player(), "disassembled %s");
            if (wasVehicle) {
                sender.reply(Text.VEHICLE_REMOVED.with(group.id()));
            }
            sender.reply(Text.DISASSEMBLED.with(blocks));
            return blocks;
        });
    }

    public int spawn(Block block) {
        return withLibrary(() -> {
            if (groups.states().isAir(block.state())) {
                throw Text.NOT_A_BLOCK.refusal();
            }
            byte[] data = block.data();
            ServerGroup group = groups.newGroup();
            group.build(
                    new BlockList().add(0, 0, 0, block.state()),
                    data == null ? Map.of() : Map.of(Pos.ZERO, data),
                    spawning.inSight(),
                    ServerGroup.AS_IN_THE_WORLD);
            spawning.release(group);
            spawning.admit(group);
            sender.reply(Text.SPAWNED.with(group.id()));
            return 1;
        });
    }

    /** The stock car, made of {@code body} or else of planks. */
    public int car(boolean manual, @Nullable Block body) {
        return withLibrary(() -> {
            ServerGroup car = new VehicleCommands(groups, sender).car(manual, body);
            sender.reply(Text.CAR_SPAWNED.with(car.id()));
            return 1;
        });
    }

    /** The stock vehicle of one of the {@link #vehicleKinds}. */
    public int spawnVehicle(String kind) {
        return withLibrary(() -> {
            int index = vehicleKinds().indexOf(kind);
            if (index < 0) {
                throw Text.NO_SUCH_KIND.refusal(kind, String.join(", ", vehicleKinds()));
            }
            ServerGroup vehicle = new VehicleCommands(groups, sender).stock(Drive.ALL.get(index));
            sender.reply(Text.VEHICLE_SPAWNED.with(kind, vehicle.id()));
            return 1;
        });
    }

    public static List<String> vehicleKinds() {
        return Drive.ALL.stream()
                .map(drive -> drive.name().toLowerCase(Locale.ROOT))
                .toList();
    }

    public int vehicle(boolean manual) {
        return withLibrary(() -> {
            ServerGroup group = target();
            new VehicleCommands(groups, sender).convert(group, SIGHT + 1, manual);
            sender.reply(Text.VEHICLE_FITTED.with(group.id()));
            return 1;
        });
    }

    public int helm() {
        return withLibrary(() -> {
            new HelmCommands(groups, sender).fit(target(), SIGHT + 1);
            return 1;
        });
    }

    public int removeVehicle() {
        return withLibrary(() -> {
            ServerGroup group = target();
            new VehicleCommands(groups, sender).strip(group);
            sender.reply(Text.VEHICLE_REMOVED.with(group.id()));
            return 1;
        });
    }

    public int load(String file) {
        return withLibrary(() -> {
            byte[] bytes = new StructureFolder(groups.level()).read(file);
            Imported imported = spawning.read(file, bytes);
            Spawning.Built built = spawning.build(imported, bounds -> spawning.inFront(bounds, 0));
            ServerGroup group = built.group();
            int kept = built.keptEntities();
            spawning.admit(group);
            sender.reply(Text.LOADED.with(group.blockCount(), file, group.id()));
            if (imported.seaBlocks() > 0) {
                sender.reply(Text.FILE_SEA.with(imported.seaBlocks()));
            }
            if (imported.listedEntities() > 0) {
                sender.reply(Text.FILE_ENTITIES.with(kept, imported.listedEntities() - kept));
            }
            if (StructureFolder.isDemo(bytes)) {
                new HelmCommands(groups, sender).fitDemo(group);
            }
            List<String> unknown = groups.server().blocks(group.id()).stream()
                    .map(Found::unknownState)
                    .filter(Objects::nonNull)
                    .toList();
            if (!unknown.isEmpty()) {
                sender.reply(Text.STAND_INS.with(
                        unknown.size(), StateName.parse(unknown.getFirst()).block()));
            }
            return group.blockCount();
        });
    }

    public int save(String name) {
        return withLibrary(() -> {
            ServerGroup group = target();
            new Access(group).requireOpen(sender.player());
            groups.rest(group);
            byte[] sponge = groups.server()
                    .builds()
                    .exportSponge(groups.saves().write(group.id(), Vec3.ZERO), new KeptEntities(groups).forFile(group));
            sender.reply(Text.SAVED.with(group.blockCount(), new StructureFolder(groups.level()).write(name, sponge)));
            return group.blockCount();
        });
    }

    public FleetCommands fleet() {
        return new FleetCommands(this, groups, sender);
    }

    /** Every loaded group of the level. */
    public int clear() {
        return run(() -> clear(loaded()));
    }

    public int clear(int id) {
        return run(() -> {
            ServerGroup group = groups.find(id);
            if (group == null) {
                throw Text.NO_SUCH_GROUP.refusal(id);
            }
            return clear(List.of(group));
        });
    }

    /** The newest build in the journal that is gone. */
    public int restore() {
        return withLibrary(() -> new Restoring(groups, sender).newest());
    }

    /** Those of an entry's builds that are gone. */
    public int restore(String entry) {
        return withLibrary(() -> new Restoring(groups, sender).named(entry, false));
    }

    /** All of an entry's builds, even if that doubles them. */
    public int restoreCopy(String entry) {
        return withLibrary(() -> new Restoring(groups, sender).named(entry, true));
    }

    public int journal() {
        return withLibrary(() -> new Restoring(groups, sender).list());
    }

    public int pause() {
        return setPaused(true, Text.PAUSED, Text.ALREADY_PAUSED);
    }

    public int resume() {
        return setPaused(false, Text.RESUMED, Text.NOT_PAUSED);
    }

    /** Turns the sender's drag mode on or off. */
    public int drag() {
        return withLibrary(() -> {
            PlayerPort player = sender.player();
            if (player == null || !Dragging.hasHands(player)) {
                throw Text.DRAG_NEEDS_PLAYER.refusal();
            }
            Dragging dragging = groups.dragging();
            dragging.set(player, !dragging.isOn(player));
            sender.reply((dragging.isOn(player) ? Text.DRAG_ON : Text.DRAG_OFF).with());
            return 1;
        });
    }

    public int stats() {
        return withLibrary(() -> {
            List<ServerGroup> active =
                    groups.all().stream().filter(ServerGroup::isActive).toList();
            long blocks = active.stream().mapToLong(ServerGroup::blockCount).sum();
            sender.reply(
                    Text.STATS_GROUPS.with(active.size(), blocks, groups.all().size() - active.size()));
            sender.reply(groups.link().stats());
            groups.simulation().stats().forEach(sender::reply);
            sender.reply(Text.STATS_TICK.with(String.format(Locale.ROOT, "%.3f", groups.tickMillis())));
            new Listing(groups, sender).costliest();
            return 1;
        });
    }

    public JointCommands joints() {
        return new JointCommands(this, groups, sender);
    }

    public OwnerCommands owner() {
        return new OwnerCommands(this, groups, sender);
    }

    /** Most steps are reported later, as the level ticks. */
    public int selftest(StagePort stage) {
        return run(() -> new SelfTest(groups, sender, stage, spawning::inSight).start() ? 1 : 0);
    }

    private int setPaused(boolean paused, Text done, Text needless) {
        return withLibrary(() -> {
            if (!groups.simulation().setPaused(paused)) {
                throw needless.refusal();
            }
            sender.reply(done.with());
            return 1;
        });
    }

    private int clear(List<ServerGroup> doomed) throws Refusal {
        for (ServerGroup group : doomed) {
            spawning.requirePermission(group);
        }
        List<Logbook> logbooks = doomed.stream().map(Logbook::of).toList();
        String entry = groups.lost().discardWithCopy(Journal.Cause.CLEARED, doomed);
        logbooks.forEach(logbook -> logbook.note(sender.player(), "cleared %s into " + entry));
        sender.reply(Text.CLEARED.with(doomed.size(), entry));
        return doomed.size();
    }

    private List<ServerGroup> loaded() throws Refusal {
        if (groups.all().isEmpty()) {
            throw Text.NO_GROUPS.refusal();
        }
        return groups.all();
    }

    ServerGroup target() throws Refusal {
        // A little past the terrain, so that a block flush with the ground still counts.
        double reach = spawning.sightDistance(SIGHT) + 0.01;
        Picked aimedAt = groups.server().pick(sender.eye(), sender.look(), reach);
        ServerGroup group = aimedAt == null ? null : groups.find(aimedAt.group());
        if (group == null) {
            throw Text.NO_TARGET.refusal(SIGHT);
        }
        return group;
    }

    int withLibrary(Action action) {
        return run(() -> {
            groups.library().require();
            return action.run();
        });
    }

    int run(Action action) {
        try {
            return action.run();
        } catch (Refusal refusal) {
            sender.fail(refusal.reason());
        } catch (BridgeException refused) {
            sender.fail(Text.LIBRARY_REFUSED.with(refused.getMessage()));
        }
        return 0;
    }

    interface Action {
        int run() throws Refusal;
    }
}
