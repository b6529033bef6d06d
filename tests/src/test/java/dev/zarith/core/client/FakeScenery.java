package dev.zarith.core.client;

import dev.zarith.core.bridge.generated.ArrowsCalls.ArrowPose;
import dev.zarith.core.client.port.SceneryPort;
import dev.zarith.core.client.port.Shade;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Notes what the game would be told. It is its own sky light engine. */
final class FakeScenery implements SceneryPort {
    final List<Pos> rebuilt = new ArrayList<>();
    final Map<Integer, ArrowPose> placed = new HashMap<>();
    final Map<Integer, Vec3> launched = new HashMap<>();
    Runnable whenRebuilding = () -> {};

    /** What the game's engine gives for a cell that stores {@code level}. */
    int skyLight(int level, int x, int y, int z) {
        Shade shade = Shade.of(this);
        return shade == null ? level : shade.skyLight(level, x, y, z);
    }

    @Override
    public void show(Shade shade) {
        Shade.publish(this, shade);
    }

    @Override
    public void rebuild(int x, int y, int z) {
        rebuilt.add(new Pos(x, y, z));
        whenRebuilding.run();
    }

    @Override
    public void placeArrow(int arrow, ArrowPose pose) {
        placed.put(arrow, pose);
    }

    @Override
    public void launchArrow(int arrow, Vec3 motion) {
        launched.put(arrow, motion);
    }
}
