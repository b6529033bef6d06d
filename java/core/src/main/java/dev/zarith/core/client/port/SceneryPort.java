package dev.zarith.core.client.port;

import dev.zarith.core.bridge.generated.ArrowsCalls.ArrowPose;
import dev.zarith.core.math.Vec3;

/** The things of the world that groups act on. An arrow that the client does not have is ignored. */
public interface SceneryPort {
    /** From now on the level's sky light and drawn rain go through this. */
    void show(Shade shade);

    /** Has a section of terrain meshed again. */
    void rebuild(int x, int y, int z);

    /** Puts an arrow where this frame draws it, whatever the partial tick. */
    void placeArrow(int arrow, ArrowPose pose);

    /** Sets an arrow flying, in blocks per tick. */
    void launchArrow(int arrow, Vec3 motion);

    /** How much of its cell the world's water there fills by itself; 0 if there is none. */
    double waterHeight(int x, int y, int z);

    /** The state of still water. */
    int water();
}
