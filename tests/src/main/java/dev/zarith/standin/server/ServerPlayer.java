package dev.zarith.standin.server;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import dev.zarith.core.riding.ServerRiders;
import dev.zarith.core.server.command.Commands;
import dev.zarith.core.server.port.BedPort.Point;
import dev.zarith.standin.block.Stack;
import dev.zarith.standin.entity.Avatar;
import dev.zarith.standin.entity.Boxes;
import dev.zarith.standin.entity.Entity;
import dev.zarith.standin.entity.Gear;
import dev.zarith.standin.entity.Key;
import dev.zarith.standin.plots.Menu;
import dev.zarith.standin.world.SavedEntity;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A player's entity on the server. It goes where their client says, and stays put without one. */
public final class ServerPlayer extends Avatar {
    static final String DIMENSION = "dimension";

    public final String name;
    public final ServerConnection connection = new ServerConnection(this);
    public final Rest rest = new Rest(this);

    /** What the server has said to them, with an exclamation mark before each failure. */
    public final List<String> chat = new ArrayList<>();

    /** The game's own packets that Zarith has sent them. */
    public final List<byte[]> packets = new ArrayList<>();

    /** Sees each of Zarith's payloads for them as it is sent. One for which it says false is lost. */
    public Predicate<byte[]> onPayload = _ -> true;

    /** Each outline that they have been shown. */
    public final List<List<Vec3>> outlines = new ArrayList<>();

    /** Whether they have been given that advancement. */
    public boolean hasLaunched;

    /** The screen that they last opened. */
    public @Nullable Menu menu;

    public boolean hasMod = true;
    public int protocol = 775;

    /** As when the game cannot read the packets that Zarith has made. */
    public boolean refusesPackets;

    public boolean isDead;

    /** What sprinting and jumping have cost them. Four make half a shank of hunger. */
    public double exhaustion;

    /** How often Soul Speed has had its chance to wear their boots. */
    public int chancesToWear;

    /** The blocks of the world that items which aim by themselves have found. */
    public final List<Pos> itemTargets = new ArrayList<>();

    /** What their client asks for. The server's own view distance limits it. */
    public int wantedViewDistance = 32;

    /** Why they were thrown out, or the empty string. */
    public String disconnected = "";

    final VehicleMoves vehicleMoves = new VehicleMoves(this);

    /** The keys that their client last said were down. */
    Set<Key> lastInput = Set.of();

    /** Their last move that the server has accepted, until it has ticked them. */
    Vec3 knownMove = Vec3.ZERO;

    private final Consumer<Consumer<ClientListener>> downlink;
    private Level level;
    private Pos lastCell = Pos.ZERO;

    ServerPlayer(Level level, String name, UUID uuid, Gear gear, Consumer<Consumer<ClientListener>> downlink) {
        super(level, level.server.setup.nextId(), uuid, gear);
        this.level = level;
        this.name = name;
        this.downlink = downlink;
    }

    public Level level() {
        return level;
    }

    /** As Zarith meets them in the level that they are in now. */
    public PlayerAdapter port() {
        return new PlayerAdapter(this, level);
    }

    public Commands commands() {
        return new Commands(level.groups(), port());
    }

    /** The last line of {@link #chat}. */
    public String said() {
        return chat.getLast();
    }

    public int viewDistance() {
        return Math.min(wantedViewDistance, level.server.setup.viewDistance);
    }

    /** As {@code /tp} does. The chunks there are loaded at once. */
    public void teleportTo(Level target, Vec3 feet) {
        dismount();
        if (target.equals(level)) {
            connection.teleport(feet, true);
            level.chunks.loadNow();
            level.tracker.reviewAll(this);
        } else {
            leaveLevel();
            place(feet);
            enter(target);
        }
        fall = 0;
        connection.forgetFloating();
    }

    /** Puts their eyes at one point, looking at another. */
    public void lookFrom(Vec3 eye, Vec3 target) {
        teleportTo(level, eye.minus(eye().minus(feet())));
        lookAt(target);
        face(yaw, pitch);
    }

    /** Turns them here and on their client. */
    public void face(double nextYaw, double nextPitch) {
        yaw = nextYaw;
        pitch = nextPitch;
        send(client -> client.face(nextYaw, nextPitch));
    }

    public void tell(String line, boolean isFailure) {
        chat.add(isFailure ? "!" + line : line);
        send(client -> client.chat(line));
    }

    public void closeMenu() {
        if (menu != null) {
            menu.close();
        }
    }

    public void disconnect(String reason) {
        disconnected = reason;
        level.server.logOut(this);
    }

    @Override
    public void teleport(Vec3 feet) {
        connection.teleport(feet, false);
        fall = 0;
    }

    @Override
    public void teleport(Vec3 feet, double turnDegrees) {
        teleport(feet);
        turn(turnDegrees);
        send(client -> client.turn(turnDegrees));
    }

    /** The items that the game would have them pick up now. */
    public List<DroppedItem> itemsInReach() {
        Entity vehicle = mount();
        WorldBox area = Boxes.swept(Boxes.moved(box(), new Vec3(0, -0.5, 0)), new Vec3(0, 1, 0));
        if (vehicle != null) {
            WorldBox both = Boxes.around(box(), vehicle.box());
            ServerRiders riders = level.riders();
            area = riders == null ? both : riders.seatedBox(rider(), both);
        }
        WorldBox reach = Boxes.swept(Boxes.moved(area, new Vec3(-1, 0, -1)), new Vec3(2, 0, 2));
        return level.entities.all(DroppedItem.class).stream()
                .filter(item -> item.box().intersects(reach))
                .toList();
    }

    @Override
    public void ride(Entity vehicle) {
        super.ride(vehicle);
        takeSeat();
        connection.teleport(feet(), true);
        send(Tracker.passengersOf(vehicle));
    }

    @Override
    protected void leaveSeat(Entity vehicle) {
        send(Tracker.passengersOf(vehicle));
        super.leaveSeat(vehicle);
    }

    /** The body ticks with the connection. */
    @Override
    protected void tick() {
        if (menu != null) {
            menu.tick();
        }
        if (mount() != null && isSneaking()) {
            dismount();
            keys = Set.of();
        }
    }

    @Override
    protected void followVehicle(double turnDegrees) {
        vehicleMoves.sendPlace();
        level.tracker.reviewAll(this);
        turn(turnDegrees);
        send(client -> client.turn(turnDegrees));
    }

    @Override
    public Vec3 knownMovement() {
        Entity vehicle = mount();
        return vehicle != null && !equals(vehicle.steerer()) ? vehicle.knownMovement() : knownMove;
    }

    @Override
    protected Vec3 lastMove() {
        return knownMove;
    }

    @Override
    protected boolean isMovedHere() {
        return false;
    }

    @Override
    protected void saveFields(Map<String, Object> fields) {
        fields.putAll(Map.of(DIMENSION, level.dimension, "pitch", pitch, "main", gear.mainHand, "off", gear.offHand));
        fields.compute("respawn", (_, _) -> rest.point);
        fields.put("pockets", new Stack("pockets", 1, List.copyOf(gear.pockets)));
    }

    @Override
    protected void loadFields(SavedEntity saved) {
        pitch = saved.field("pitch", Double.class);
        rest.point = (Point) saved.fields().get("respawn");
        gear.mainHand = saved.field("main", Stack.class);
        gear.offHand = saved.field("off", Stack.class);
        gear.pockets.clear();
        gear.pockets.addAll(saved.field("pockets", Stack.class).contents());
    }

    void send(Consumer<ClientListener> packet) {
        if (!isRemoved()) {
            downlink.accept(packet);
        }
    }

    void enter(Level next) {
        level = next;
        world = next;
        send(client -> client.enterLevel(next, id(), uuid()));
        connection.teleport(feet(), true);
        face(yaw, pitch);
        next.entities.add(this);
        next.chunks.loadNow();
    }

    void leaveLevel() {
        level.entities.forget(this);
    }

    void tickBody() {
        rest.tick();
        Pos cell = Pos.containing(feet());
        ServerRiders riders = level.riders();
        if (riders == null ? !cell.equals(lastCell) : riders.changesCell(rider(), !cell.equals(lastCell))) {
            lastCell = cell;
            boolean isOnSouls = gear.hasSoulSpeed && floor().path().startsWith("soul_s");
            gear.isSoulSpeeding = mount() == null && (isOnSouls || (gear.isSoulSpeeding && !onGround));
            chancesToWear += isOnSouls && onGround ? 1 : 0;
        }
        live();
    }

    boolean hasLanded() {
        return hasLanded;
    }
}
