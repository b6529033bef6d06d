package dev.zarith.core.server.port;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import dev.zarith.core.riding.BodyPort;
import dev.zarith.core.riding.RidingPort;
import dev.zarith.core.text.Log;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One of the server's levels. Blocks are read and written only in loaded chunks and within the build height. */
public interface LevelPort {
    /** The dimension, such as {@code minecraft:overworld}. */
    String name();

    /** The folder that holds {@code level.dat}. */
    Path worldFolder();

    /** The folder that holds {@code mods}. */
    Path gameFolder();

    long gameTime();

    FirePort fire();

    AttachedPort attached();

    LooksPort looks();

    BedPort beds();

    RidingPort riding();

    StoragePort storage();

    PeoplePort people();

    /** Asked once. Null in a game that cannot make a hidden level. */
    @Nullable
    PlotPort plots(Tenant.Register tenants);

    /** Whether {@code /tick freeze} holds the game in this tick. */
    boolean isFrozen();

    /** The lowest height that holds blocks. */
    int minY();

    /** The highest height that holds blocks. */
    int maxY();

    /** Whether the chunk is there right now. Asking must not load it. */
    boolean isLoaded(int chunkX, int chunkZ);

    default boolean isLoaded(Pos position) {
        return isLoaded(position.x() >> 4, position.z() >> 4);
    }

    /** Whether the chunk is there with its entities, which come some ticks after its blocks. */
    default boolean hasEntitiesAt(Pos position) {
        return isLoaded(position) && storage().areEntitiesLoaded(Column.of(position));
    }

    /** Whether {@link #state} may be asked. */
    default boolean isReadable(Pos position) {
        return position.y() >= minY() && position.y() <= maxY() && isLoaded(position);
    }

    /** Whether it is within the build height and the world's border. */
    default boolean isInWorld(Pos position) {
        return position.y() >= minY() && position.y() <= maxY() && isWithinBorder(position);
    }

    boolean isWithinBorder(Pos position);

    int state(Pos position);

    /** Fills {@code states} by {@code x + 16z + 256y}. {@code section} is a block position shifted right by 4. */
    void readSection(Pos section, int[] states);

    /** The data of the block entity there, if there is one. */
    byte @Nullable [] data(Pos position);

    /**
     * Sets a block, and loads {@code data} into its block entity. Clients are told and nothing else happens: no drop,
     * no spill from what was there, no update of a neighbour or a shape.
     */
    void set(Pos position, int state, byte @Nullable [] data);

    /** Sets cells in order, going on past a mod's block that throws. Returns false if one did. */
    default boolean setAll(List<Placed> cells) {
        boolean isWhole = true;
        for (Placed cell : cells) {
            try {
                set(cell.position(), cell.state(), cell.data());
            } catch (RuntimeException thrown) {
                if (isWhole) {
                    Log.error("Cannot set the block at " + cell.position() + " in " + name(), thrown);
                }
                isWhole = false;
            }
        }
        return isWhole;
    }

    /** Tells the blocks around that {@code before} has gone from there: water flows in, and a torch on it drops. */
    void updateNeighbours(Pos position, int before);

    /** Whether an entity that keeps blocks from being placed, such as a player or a mob, reaches into the box. */
    boolean isOccupied(WorldBox box);

    /** Makes an entity of Zarith's own type, which is not in the level yet. */
    EntityPort newEntity();

    /**
     * Lets the block entity drop what it does when its block is removed, as a chest does its items.
     *
     * @return the data that is left. Loot must be made of that, or a loot table that copies contents would double them
     */
    byte[] spill(int state, byte[] data, Vec3 place);

    /** Shows the particles and plays the sound of a breaking block, for everyone but {@code except}. */
    void showBreak(int state, Vec3 place, @Nullable PlayerPort except);

    /** Plays the sound of a block being placed, for everyone. */
    void playPlace(int state, Vec3 place);

    /** Plays the sound of a door, trapdoor or gate, for everyone. */
    void playSwing(int state, boolean opens, Vec3 place);

    /** Shows and plays it for everyone. */
    void showSplash(Splash splash);

    /** Teleports a player of any level here, as {@code /tp} does. */
    void receive(PlayerPort player, Vec3 feet);

    /** Has a group's entity travel here from another level. Returns the one that takes its place, if any. */
    @Nullable
    EntityPort receive(EntityPort entity, Vec3 position);

    /** Brings a mob, an item or the like here from another dimension, with its passengers. */
    void receive(BodyPort body, Vec3 feet, double turnDegrees);

    /** The players in the level. */
    List<ViewerPort> viewers();

    /** The one of them with that entity id. */
    default Optional<ViewerPort> viewer(int id) {
        return viewers().stream().filter(viewer -> viewer.asPlayer().id() == id).findFirst();
    }

    /** The same as a player. Null for no id, and for one who has left. */
    default @Nullable PlayerPort player(@Nullable Integer id) {
        return id == null ? null : viewer(id).map(ViewerPort::asPlayer).orElse(null);
    }

    /** So many drops and bubbles, around a place on the water's surface with a standard deviation of {@code spread}. */
    record Splash(Vec3 place, double spread, int drops, float volume, float pitch) {
        /** Of a group that is {@code width} blocks wide and goes in at {@code speed} m/s. */
        public static Splash of(Vec3 place, double width, double speed) {
            double size = width * speed;
            return new Splash(
                    place,
                    width / 2.5,
                    (int) Math.clamp(4 * size, 8, 400),
                    (float) Math.clamp(Math.sqrt(size) / 6, 0.2, 3),
                    (float) Math.clamp(1.2 - width / 15, 0.5, 1.2));
        }
    }
}
