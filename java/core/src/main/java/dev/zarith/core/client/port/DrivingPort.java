package dev.zarith.core.client.port;

import dev.zarith.core.text.Message;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The player at this client, as a driver. */
public interface DrivingPort {
    /** What {@link #seatedGroup} gives for a player on foot. */
    int NO_GROUP = -1;

    /** The group that the player sits on. */
    int seatedGroup();

    /** The ids of its passengers who are awake, in the game's order. */
    List<Integer> awakePassengers();

    /** The id of the player's entity. */
    int id();

    boolean isDown(DriveKey key);

    /** The presses of the key that shifts up, less those of the one that shifts down, since the last call. */
    int takeShifts();

    /** Turns the player clockwise as seen from above, over the frames of this tick. */
    void turn(float degrees);

    /** Shows a line above the hotbar, or with null clears it. */
    void showDashboard(@Nullable Message line);

    /** The game's own movement keys. */
    enum DriveKey {
        FORWARD,
        BACKWARD,
        LEFT,
        RIGHT,
        JUMP,
        SPRINT
    }
}
