package dev.zarith.core.server.port;

import dev.zarith.core.bridge.generated.AttachedCalls.Tick;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What a level has besides blocks that goes with them: scheduled ticks, and entities such as item frames. */
public interface AttachedPort {
    /** The ticks that these cells wait for, in the order that they were asked for. Their chunks are loaded. */
    List<Tick> ticks(Set<Pos> cells);

    /** Cancels the block ticks of a cell. */
    void cancelTicks(Pos cell);

    /** For the block or the fluid that is there now, unless that is waiting already. */
    void schedule(Tick tick);

    /** The item frames, paintings and the like in a box. */
    List<Hanging> hangingIn(WorldBox box);

    /** Takes one of those out of the level, if it is there. Nothing drops. */
    void takeDown(UUID entity);

    /** Null if the game cannot make the entity, or it is a player, a group, or one whose data is for operators only. */
    @Nullable
    Shape shape(byte[] entity, Vec3 place);

    /** Adds the entity, and its passengers under new UUIDs. Returns false if the game or a mod objects. */
    boolean add(byte[] entity, Placement placement, UUID uuid);

    /** Drops what a hanging entity does when its wall goes. */
    void shatter(byte[] entity, Vec3 place);

    /** Drops one lead as an item, whatever the game rules say of drops. */
    void dropLead(Vec3 place);

    /** Runs the data fixers. */
    byte[] upgrade(byte[] entity, int fromVersion);

    /** The entity as it faces with east and west swapped. */
    byte[] mirror(byte[] entity);

    /** {@code facing} points away from the wall, and is null for an entity that does not hang. */
    record Shape(WorldBox box, @Nullable Side facing) {}

    /** {@code data} is the entity as the game saves it, with its type. */
    @SuppressWarnings("ArrayRecordComponent")
    record Hanging(UUID uuid, Vec3 place, Shape shape, byte[] data) {}
}
