package dev.zarith.core.server;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.block.Held;
import dev.zarith.core.bridge.NativeClient;
import dev.zarith.core.bridge.generated.EditsCalls.Found;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.command.Commands;
import dev.zarith.core.server.group.BlockEdit;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.port.Block;
import dev.zarith.core.server.port.PlayerPort;
import dev.zarith.core.server.port.SenderPort;
import dev.zarith.core.server.port.ViewerPort;
import dev.zarith.core.text.Message;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** An operator in survival mode, with a real client. */
final class MemoryPlayer implements PlayerPort, SenderPort, ViewerPort {
    final NativeClient client;
    /** What commands have said, with an exclamation mark before each failure. */
    final List<String> chat = new ArrayList<>();

    final Set<Pos> spawnProtected = new HashSet<>();
    /** Each break event that was fired, as its position and block. */
    final List<String> breakEvents = new ArrayList<>();

    Predicate<Pos> claimMod = _ -> true;
    Consumer<byte[]> connection;
    MemoryLevel level;
    Vec3 eye = new Vec3(0.5, 101.62, -20.5);
    Vec3 look = new Vec3(0, 0, 1);
    double terrainDistance = Double.MAX_VALUE;
    String mode = "survival";
    String held = "air";
    Held tool = Held.NOTHING;
    boolean isSneaking;
    int consumed;
    int wear;
    float breakProgress = 1;
    String disconnected = "";
    int viewDistance = 4;
    boolean hasMod = true;
    int protocol = 775;
    /** The game's own packets that it has been sent. */
    final List<byte[]> packets = new ArrayList<>();

    boolean refusesPackets;

    private final int id;
    private boolean isToolInOffHand;

    MemoryPlayer(MemoryLevel level, int id) {
        this.level = level;
        this.id = id;
        client = new NativeClient(level.states, (_, _, _, section) -> section.fill(0, 15));
        connection = client::receive;
    }

    Commands commands() {
        return new Commands(level.groups, this);
    }

    /** Looks straight down at a group from above. */
    Commands aimAt(ServerGroup group) {
        Found cell = level.groups.server().blocks(group.id()).getFirst();
        Vec3 block = group.pose().toWorld(cell.position().centre());
        eye = new Vec3(block.x(), group.bounds().max().y() + 2, block.z());
        look = new Vec3(0, -1, 0);
        return commands();
    }

    void mine(ServerGroup group, Pos position) {
        assertTrue(client.breakBlock(group.id(), cell(group, position)));
        upload();
    }

    void use(ServerGroup group, Pos position) {
        assertTrue(client.useBlock(group.id(), cell(group, position), Side.UP, false));
        upload();
    }

    void useTool(Held item, boolean offHand, ServerGroup group, Pos position, Side side) {
        tool = item;
        isToolInOffHand = offHand;
        assertTrue(client.useBlock(group.id(), cell(group, position), side, offHand));
        upload();
    }

    /** Clicks a side of a block, {@code height} up from the block's bottom. */
    void place(String item, ServerGroup group, Pos against, Side side, double height) {
        held = item;
        Vec3 middle = against.centre().plus(side.step().corner().times(0.5));
        Vec3 point = new Vec3(middle.x(), against.y() + height, middle.z());
        assertTrue(client.placeBlock(group.id(), cell(group, against), side, point, false));
        upload();
    }

    void upload() {
        client.drainOutgoing().forEach(payload -> level.groups.receive(this, payload));
    }

    String said() {
        return chat.getLast();
    }

    void closeClient() {
        client.close();
    }

    @Override
    public int id() {
        return id;
    }

    @Override
    public UUID uuid() {
        return new UUID(-id, id);
    }

    @Override
    public boolean isSneaking() {
        return isSneaking;
    }

    @Override
    public boolean isPresent() {
        return level.players.contains(this);
    }

    @Override
    public @Nullable PlayerPort player() {
        return mode.equals("console") ? null : this;
    }

    @Override
    public Vec3 position() {
        return eye.minus(new Vec3(0, 1.6, 0));
    }

    @Override
    public Vec3 eye() {
        return eye;
    }

    @Override
    public Vec3 look() {
        return look;
    }

    @Override
    public double sightDistance(double limit) {
        double distance = Math.min(limit, terrainDistance);
        for (int step = 0; step <= distance; step++) {
            assertTrue(level.isLoaded(Pos.containing(eye.plus(look.times(step)))), "the look would load a chunk");
        }
        return distance;
    }

    @Override
    public void reply(Message message) {
        chat.add(message.toString());
    }

    @Override
    public void fail(Message message) {
        chat.add("!" + message);
    }

    @Override
    public double reach() {
        return 4.5;
    }

    @Override
    public boolean isCreative() {
        return mode.equals("creative");
    }

    @Override
    public boolean isSpectator() {
        return mode.equals("spectator");
    }

    @Override
    public boolean isAlive() {
        return !mode.equals("dead");
    }

    @Override
    public void send(byte[] payload) {
        connection.accept(payload);
    }

    @Override
    public PlayerPort asPlayer() {
        return this;
    }

    @Override
    public int viewDistance() {
        return viewDistance;
    }

    @Override
    public int rootVehicle() {
        return level.entities.values().stream()
                .filter(entity -> entity.passengers.stream().anyMatch(passenger -> passenger.entity() == id()))
                .mapToInt(MemoryEntity::id)
                .findFirst()
                .orElse(id());
    }

    @Override
    public boolean hasMod() {
        return hasMod;
    }

    @Override
    public int protocol() {
        return protocol;
    }

    @Override
    public void sendPacket(byte[] packet) {
        if (refusesPackets) {
            throw new IllegalArgumentException("unreadable");
        }
        packets.add(packet);
    }

    @Override
    public void disconnect(Message reason) {
        disconnected = reason.toString();
        level.leave(this);
    }

    @Override
    public boolean mayInteract(Pos position) {
        return !spawnProtected.contains(position);
    }

    @Override
    public boolean mayBuild(Pos position) {
        return !mode.equals("adventure");
    }

    @Override
    public boolean passesBreakEvent(Pos position, int state) {
        breakEvents.add(position + " " + level.states.brief(state));
        return claimMod.test(position);
    }

    @Override
    public boolean mayHandle(int state) {
        return !level.states.brief(state).equals("command_block");
    }

    @Override
    public boolean toolCanBreak(int state, Pos position) {
        return !isCreative() || !held.equals("sword");
    }

    @Override
    public float breakProgress(int state, Pos position) {
        return level.states.brief(state).equals("bedrock") ? 0 : breakProgress;
    }

    @Override
    public void harvest(int state, byte @Nullable [] data, Vec3 place) {
        level.note("harvest", new Block(state, data), place);
    }

    @Override
    public void dropLoot(int state, byte @Nullable [] data, Vec3 place) {
        level.note("loot", new Block(state, data), place);
    }

    @Override
    public void handOver(int state, byte[] data, Vec3 place) {
        if (!level.describe(new Block(state, data)).endsWith("{}")) {
            dropLoot(state, data, place);
        }
    }

    @Override
    public @Nullable Block heldBlock(boolean offHand) {
        return offHand || held.equals("air") || held.equals("sword") ? null : level.parse(held);
    }

    @Override
    public void consumeHeld(boolean offHand) {
        consumed++;
    }

    @Override
    public Held held(boolean offHand) {
        return offHand == isToolInOffHand ? tool : Held.NOTHING;
    }

    @Override
    public void wearHeld(boolean offHand) {
        wear += offHand == isToolInOffHand ? 1 : 0;
    }

    private static int cell(ServerGroup group, Pos position) {
        return Objects.requireNonNull(new BlockEdit(group).find(position)).cell();
    }
}
