package dev.zarith.core.server.port;

import dev.zarith.core.bridge.generated.TrackingCalls.Passenger;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The entity that stands for a group in the game: it is tracked and saved, and owns a {@code ServerGroup}. */
public interface EntityPort {
    /** The entity's id, which names the group on the wire. */
    int id();

    UUID uuid();

    Vec3 position();

    /** The id of its type, or of the type that it stands in for. */
    String type();

    /** Whether it stands in for an entity whose type's mod was missing. */
    boolean lacksType();

    /** False if its mod has told the game not to save it. Ask only while it is not removed. */
    boolean isSaved();

    /** Empty if it has none. */
    String customName();

    /** An empty one takes its name away. */
    void setCustomName(String name);

    /** All that the game saves of it but its passengers and its mark, as an entity of its {@link #type}. */
    byte[] tag();

    /** Loads a {@link #tag}. If that is of another type, the entity stands in for it and keeps its fields. */
    void loadTag(byte[] tag);

    /** Its {@link #tag} without its blocks and its UUID: its name, and what a subclass saves. */
    byte[] fields();

    /** Gives a new entity, which has no blocks yet, another's {@link #fields}. */
    void loadFields(byte[] fields);

    /** Sets its position, and the box that it reports from now on. */
    void moveTo(Vec3 position, WorldBox bounds);

    /** Sets only the box. */
    void setBounds(WorldBox bounds);

    /** Adds it to its level. Returns false if a mod has vetoed that. */
    boolean addToLevel();

    /** Whether its level finds it by its id. */
    boolean isInLevel();

    /** Removes it for good. */
    void discard();

    /** Sets its passengers down and removes it as an unloading does, on which no mod spills what it holds. */
    void withdraw();

    /** Asked before a player mines the block at a grid position. It may edit or end the group. */
    default boolean mayBreak(PlayerPort player, Pos position, int state) {
        return true;
    }

    /** Told after a player has mined the block at a grid position. It may edit or end the group. */
    default void broken(PlayerPort player, Pos position, Block block) {}

    /** Asked before an explosion breaks the block at a grid position. */
    boolean mayBlast(ExplosionPort explosion, Pos position, int state);

    /** Makes an entity, not yet in the level, for a part that has come off. Null leaves all parts attached. */
    @Nullable
    EntityPort newPiece();

    /** Sends a payload to all who track it. */
    void sendToTrackers(byte[] payload);

    /** Makes the game ask {@code ServerGroup.isShownTo} again, and pair or unpair it with the player accordingly. */
    void reviewPairing(PlayerPort player);

    /** Whether a subclass keeps the group from this player. */
    boolean hidesFrom(PlayerPort player);

    /** Keeps its chunk loaded for the next three seconds. */
    void keepLoaded();

    /** Keeps its chunk ticking for the next second, and so the two rings around it loaded. */
    void keepTicking();

    /** The name that it shows, if any. */
    @Nullable
    String nameTag();

    /** Those who ride it, with their seats, the driver first. */
    List<Passenger> passengers();

    /** Has a player ride it, unless the game or a mod objects. */
    void mount(PlayerPort player);

    /** As {@link #mount}, beside any others and however lately they stood up. */
    void addPassenger(PlayerPort player);

    void dismount(int passenger);

    void dismountAll();
}
