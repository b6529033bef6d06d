package dev.zarith.core.server.port;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import org.jspecify.annotations.Nullable;

/** Sleep and respawn points in one level. Positions are the world's. */
public interface BedPort {
    /** What beds do there right now. */
    Rule rule(Pos position);

    /** Whether the block keeps a bed below it from being used. */
    boolean suffocates(int state);

    /** Whether a monster in the box keeps this player from resting. */
    boolean hasMonsters(PlayerPort player, WorldBox box);

    /** Asks other mods, and tells the player the reason that one of them gives. {@code state} is the bed's head. */
    boolean passesSleepEvent(PlayerPort player, Pos position, int state);

    /** Asks other mods whether a click on a bed there may set the player's respawn point. */
    boolean passesSpawnEvent(PlayerPort player, Pos position);

    boolean isSleeping(PlayerPort player);

    /** Whether the player sleeps, or woke less than half a second ago. */
    boolean isDrowsy(PlayerPort player);

    /** Has the player sleep and count towards passing the night, but neither moves nor dismounts them. */
    void lieDown(PlayerPort player, Pos position);

    void wake(PlayerPort player);

    /** Sets off the blast of a bed where beds explode. */
    void explode(Vec3 place);

    /** In the game's own words. */
    void tell(PlayerPort player, Notice notice, Pos position);

    /** Null unless the player has one in this level that needs a bed or an anchor. */
    @Nullable
    Point respawnPoint(PlayerPort player);

    /** Silently, with the way that the player now looks. Another mod may object. */
    void setRespawnPoint(PlayerPort player, Pos position);

    /** Takes a living player's respawn point away, tells them so, and sends them to the world's spawn. */
    void sendToSpawn(PlayerPort player);

    /** The same journey, with the respawn point kept. */
    void bringToSpawn(PlayerPort player);

    record Rule(boolean canSleep, boolean canSetSpawn, boolean explodes) {}

    /** The angles are the player's when they set it, which tells two clicks at one position apart. */
    record Point(Pos position, float yaw, float pitch) {}

    enum Notice {
        /** Whatever the {@link Rule} has to say, such as that it is not night. */
        RULE,
        TOO_FAR,
        OBSTRUCTED,
        OCCUPIED,
        NOT_SAFE,
        SPAWN_SET
    }
}
