package dev.zarith.core.server.port;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What the self test has the game do in one level. It goes past the other ports, so that it can check them. Items are
 * named in full, as in {@code minecraft:stick}.
 */
public interface StagePort {
    /** By the name of each mixin of this side, what of it has not taken effect. */
    Map<String, List<String>> hookGaps();

    /** For the next second, has the chunk load and tick with no player near, and keeps an empty server from pausing. */
    void hold(Pos place);

    /** Whether the chunk's entities are loaded, and tick. */
    boolean isTicking(Pos place);

    void fill(Pos chest, String item, int count);

    int countIn(Pos chest, String item);

    /** Saves an entity, unloads it, and adds a new one that is loaded from the save. Null if that gives none. */
    @Nullable
    EntityPort reload(EntityPort entity);

    /** Sets off an explosion that breaks blocks whatever the game's rules are. */
    void explode(Vec3 centre, double power);

    /** Adds an entity to the level. The velocity is in blocks per tick. */
    Prop spawn(PropKind kind, Vec3 position, Vec3 velocity);

    /** The entities in a box, players too, but no groups. */
    List<Prop> propsIn(WorldBox box);

    /** The console, as if it stood there and looked south. */
    SenderPort consoleAt(Vec3 position);

    /** Lends the loader's fake player, with one such item in the main hand. */
    void withFakePlayer(String item, Consumer<PlayerPort> action);

    /** Whether the game's rule lets mined blocks drop. */
    boolean dropsBlocks();

    /** What {@link #spawn} makes. */
    enum PropKind {
        ARMOUR_STAND,
        ARROW,
        SNOWBALL
    }

    /** An entity that is no group. */
    interface Prop {
        int id();

        /** Where it was last, if it is gone. */
        Vec3 position();

        boolean isGone();

        boolean isBurning();

        /** How many of an item it is, if it is a dropped stack. */
        int count(String item);

        void ride(EntityPort vehicle);

        void discard();
    }
}
