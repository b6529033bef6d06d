package dev.zarith.core.server;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.bridge.generated.TrackingCalls.Passenger;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.port.Block;
import dev.zarith.core.server.port.EntityPort;
import dev.zarith.core.server.port.ExplosionPort;
import dev.zarith.core.server.port.PlayerPort;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A group's entity, which calls back into its group at the moments that the game's does. */
final class MemoryEntity implements EntityPort {
    final ServerGroup group;
    final List<String> broken = new ArrayList<>();
    final Set<MemoryPlayer> trackers = new LinkedHashSet<>();
    Predicate<Pos> breakListener = _ -> true;
    Predicate<Pos> blastListener = _ -> true;
    Supplier<@Nullable ServerGroup> pieceMaker;
    Vec3 position = Vec3.ZERO;
    /** How often it has been asked about, or moved. */
    int visits;

    @Nullable
    WorldBox bounds;

    List<Passenger> passengers = List.of();
    int keptTicks;
    boolean isHidden;
    /** How often its chunk has been asked to stay. */
    int tickets;

    @Nullable
    String name;

    private final MemoryLevel level;
    private final int id;

    MemoryEntity(MemoryLevel level, int id) {
        this.level = level;
        this.id = id;
        group = new ServerGroup(this, () -> level.groups);
        pieceMaker = level::newGroup;
    }

    static MemoryEntity of(ServerGroup group) {
        return (MemoryEntity) group.entity();
    }

    void show(MemoryPlayer player) {
        trackers.add(player);
        group.startTracking(player);
    }

    void hide(MemoryPlayer player) {
        trackers.remove(player);
        group.stopTracking(player);
    }

    boolean isPairedWith(MemoryPlayer player) {
        return trackers.contains(player);
    }

    /** As {@code /tp} does. */
    void teleport(Vec3 place) {
        position = place;
        group.entityMoved();
    }

    /** As when its chunk unloads. Returns what the chunk holds. */
    byte[] unload() {
        byte[] save = group.save();
        remove(false);
        return save;
    }

    @Override
    public UUID uuid() {
        return uuid == null ? new UUID(7, id()) : uuid;
    }

    UUID uuid;

    @Override
    public int id() {
        return id;
    }

    @Override
    public Vec3 position() {
        visits++;
        return position;
    }

    @Override
    public void moveTo(Vec3 place, WorldBox box) {
        assertTrue(!isInLevel() || level.isLoaded(Pos.containing(place)), "moved into an unloaded chunk");
        visits++;
        bounds = box;
        teleport(place);
    }

    @Override
    public boolean addToLevel() {
        if (!level.vetoesEntities) {
            level.entities.put(id, this);
            level.players.forEach(this::reviewPairing);
        }
        return isInLevel();
    }

    @Override
    public boolean isInLevel() {
        visits++;
        return level.entities.containsKey(id);
    }

    @Override
    public void discard() {
        remove(true);
    }

    @Override
    public boolean mayBreak(PlayerPort player, Pos cell, int state) {
        return breakListener.test(cell);
    }

    @Override
    public void broken(PlayerPort player, Pos cell, Block block) {
        broken.add(level.describe(block) + " at " + cell);
    }

    @Override
    public boolean mayBlast(ExplosionPort explosion, Pos cell, int state) {
        return blastListener.test(cell);
    }

    @Override
    public @Nullable EntityPort newPiece() {
        ServerGroup piece = pieceMaker.get();
        return piece == null ? null : piece.entity();
    }

    @Override
    public void sendToTrackers(byte[] payload) {
        level.toTrackers.accept(this, payload);
    }

    @Override
    public void reviewPairing(PlayerPort port) {
        MemoryPlayer player = (MemoryPlayer) port;
        boolean pairs = !level.pairsBySight || group.isShownTo(player);
        if (pairs && !isPairedWith(player)) {
            show(player);
        } else if (!pairs && isPairedWith(player)) {
            hide(player);
        }
    }

    @Override
    public boolean hidesFrom(PlayerPort player) {
        return isHidden;
    }

    @Override
    public void keepLoaded() {
        tickets++;
    }

    @Override
    public void keepTicking() {
        keptTicks++;
    }

    @Override
    public @Nullable String nameTag() {
        return name;
    }

    @Override
    public List<Passenger> passengers() {
        return passengers;
    }

    @Override
    public void mount(PlayerPort player) {
        passengers = List.of(new Passenger(player.id(), group.defaultSeat()));
    }

    @Override
    public void dismountAll() {
        passengers = List.of();
    }

    private void remove(boolean destroyed) {
        level.entities.remove(id);
        List.copyOf(trackers).forEach(this::hide);
        group.removed(destroyed);
    }
}
