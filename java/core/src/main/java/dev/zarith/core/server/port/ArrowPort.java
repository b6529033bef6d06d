package dev.zarith.core.server.port;

import dev.zarith.core.bridge.generated.ArrowsCalls.ArrowPose;
import dev.zarith.core.math.Vec3;

/** An arrow or a trident on the server. */
public interface ArrowPort {
    int id();

    Vec3 position();

    /** False once it is picked up, unloaded or flying again, as a loyal trident does by itself. */
    boolean isLodged();

    void moveTo(ArrowPose pose);

    /** Sets it flying, in blocks per tick. */
    void launch(Vec3 motion);
}
