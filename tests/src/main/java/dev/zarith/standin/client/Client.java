package dev.zarith.standin.client;

import dev.zarith.core.bridge.BlockSource;
import dev.zarith.core.bridge.NativeClient;
import dev.zarith.core.bridge.NativeLibrary;
import dev.zarith.core.client.ClientConfig;
import dev.zarith.core.client.DrawnGroup;
import dev.zarith.core.client.Scene;
import dev.zarith.core.client.Session;
import dev.zarith.core.client.Sessions;
import dev.zarith.core.client.port.ClientPorts;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import dev.zarith.standin.block.BlockStates;
import dev.zarith.standin.entity.Boat;
import dev.zarith.standin.entity.Entity;
import dev.zarith.standin.entity.Gear;
import dev.zarith.standin.entity.Horse;
import dev.zarith.standin.entity.Key;
import dev.zarith.standin.entity.Kind;
import dev.zarith.standin.server.ClientListener;
import dev.zarith.standin.server.Level;
import dev.zarith.standin.server.ServerConnection;
import java.lang.reflect.Field;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One player's game, on one connection. */
public final class Client implements ClientListener, AutoCloseable {
    private static final float[] NO_PERSPECTIVE = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};

    public final Gear gear;
    public final Screen screen = new Screen(this);

    final Set<Integer> sleepers = new HashSet<>();

    public final Hands hands = new Hands(this);
    public final Inventory inventory = new Inventory(this);
    public final Buttons buttons = new Buttons(this);
    public final Furnishings furnishings = new Furnishings(this);
    public final Graphics graphics = new Graphics();
    public final Light light = new Light(this);
    public final Models models;

    /** Zarith's settings file. */
    public final Path configFile;

    public final Sessions<ClientLevel> sessions;

    /** The keys that are down. */
    public Set<Key> keys = Set.of();

    /** Why the native library is taken not to load, from the next level on. */
    public NativeLibrary.@Nullable Failure noLibrary;

    /** What Zarith asks about blocks, from the next level on. */
    public BlockSource blocks;

    /** As in the menu of a game with one player. */
    public boolean isPaused;

    /** The partial tick of the frame that follows each {@link #tick}. */
    public double frameAt = 1;

    private final Consumer<Consumer<ServerConnection>> uplink;
    private @Nullable ClientLevel level;

    public Client(Path folder, BlockStates states, Gear gear, Consumer<Consumer<ServerConnection>> uplink) {
        this.gear = gear;
        this.uplink = uplink;
        models = new Models(states);
        blocks = models;
        configFile = folder.resolve(ClientConfig.FILE_NAME);
        sessions = new Sessions<>(this::ports, () -> noLibrary, configFile, screen.log::add);
    }

    public boolean isInLevel() {
        return level != null;
    }

    /** Throws until the server's first packet has come. */
    public ClientLevel level() {
        return Objects.requireNonNull(level, "the client is in no level");
    }

    public LocalPlayer player() {
        return level().player;
    }

    /** Throws with no level or no library. */
    public Session session() {
        return Objects.requireNonNull(sessionIfAny(), "the client has no session");
    }

    /** The session keeps this to itself, since the game never reads cells one by one. */
    public NativeClient library() {
        try {
            Field field = Session.class.getDeclaredField("client");
            field.setAccessible(true);
            return (NativeClient) field.get(session());
        } catch (ReflectiveOperationException renamed) {
            throw new LinkageError("Session has no field client", renamed);
        }
    }

    /** Where a group is drawn at the end of this tick. Null until its blocks have arrived. */
    public @Nullable Pose drawnPose(int group) {
        Session session = sessionIfAny();
        var view = session == null ? null : session.view(group, 1);
        return view == null ? null : view.pose().toPose();
    }

    /** A tick, and then what a frame does before it draws. */
    public void tick() {
        sessions.startTick(level, isPaused);
        if (level != null && !isPaused) {
            buttons.tick();
            level.tick();
        }
        Session session = sessionIfAny();
        if (session != null) {
            session.drive(screen);
        }
        sessions.endTick(level);
        startFrame(frameAt);
    }

    /** Ticks only Zarith: no entity moves by itself. */
    public void tickGroups() {
        sessions.startTick(level, isPaused);
        sessions.endTick(level);
        startFrame(1);
    }

    /** Turns the view with the deck, and aims. */
    public void startFrame(double partialTick) {
        Session session = sessionIfAny();
        if (session != null) {
            session.riders().startFrame(partialTick);
        }
        if (level != null) {
            buttons.pick(partialTick);
        }
    }

    /** Brings the vertices of all groups up to date, and selects all their quads. */
    public List<DrawnGroup> frame() {
        Scene scene = session().scene();
        List<DrawnGroup> drawn = new ArrayList<>();
        scene.forEachSkipped(id -> {
            DrawnGroup group = level().hasGroup(id) ? scene.prepare(id) : null;
            if (group != null) {
                scene.select(group, 1, 0, 0, 0, NO_PERSPECTIVE);
                drawn.add(group);
            }
        });
        return drawn;
    }

    public void send(Consumer<ServerConnection> packet) {
        uplink.accept(packet);
    }

    @Override
    public void enterLevel(Level next, int id, UUID uuid) {
        level = new ClientLevel(this, next, id, uuid);
    }

    @Override
    public void payload(byte[] payload) {
        sessions.receive(level, payload);
    }

    @Override
    public void chat(String line) {
        screen.chat.add(line);
    }

    @Override
    public void addEntity(int id, UUID uuid, Kind kind, Vec3 feet) {
        Entity entity = kind.equals(Kind.HORSE)
                ? new Horse(level(), id, uuid)
                : kind.equals(Kind.BOAT) ? new Boat(level(), id, uuid) : new ShownEntity(kind, level(), id, uuid, feet);
        entity.place(feet);
        level().add(entity);
    }

    @Override
    public void moveEntity(int id, Vec3 feet) {
        Entity entity = level().find(id);
        if (entity instanceof ShownEntity shown) {
            shown.hear(feet);
        } else if (entity != null && entity.steerer() == null) {
            entity.easeTowards(feet);
        }
    }

    @Override
    public void moveVehicle(Vec3 feet, double yaw) {
        Entity vehicle = player().rootVehicle();
        if (vehicle.steerer() != null) {
            if (feet.minus(vehicle.easing.end()).length() > 1e-5) {
                vehicle.easing.cancel();
                vehicle.place(feet);
                vehicle.yaw = yaw;
            }
            player().sendVehicle();
        }
    }

    @Override
    public void removeEntity(int id) {
        level().remove(id);
    }

    @Override
    public void setPassengers(int vehicle, List<Integer> passengers) {
        Entity mount = level().find(vehicle);
        if (mount != null) {
            mount.ejectPassengers();
            passengers.stream().map(level()::find).filter(Objects::nonNull).forEach(passenger -> passenger.ride(mount));
        }
    }

    @Override
    public void setSleeping(int entity, boolean isSleeping) {
        if (isSleeping) {
            sleepers.add(entity);
        } else {
            sleepers.remove(entity);
        }
        if (entity == player().id()) {
            player().setSleeping(isSleeping);
        }
    }

    @Override
    public void sectionChanged(Pos section) {
        Session session = sessionIfAny();
        if (session != null) {
            session.sectionChanged(section.x(), section.y(), section.z());
        }
    }

    @Override
    public void teleport(int number, Vec3 feet, boolean isAbrupt) {
        player().obeyTeleport(number, feet, isAbrupt);
    }

    @Override
    public void turn(double degrees) {
        player().turn(degrees);
    }

    @Override
    public void face(double yaw, double pitch) {
        player().yaw = yaw;
        player().pitch = pitch;
    }

    @Override
    public void close() {
        level = null;
        sessions.startTick(null, false);
    }

    @Nullable
    Session sessionIfAny() {
        return sessions.in(level);
    }

    private ClientPorts ports(ClientLevel entered) {
        return new ClientPorts(screen, blocks, light, graphics, hands, screen, entered.crowd, screen, furnishings);
    }
}
