package dev.zarith.core.server.selftest;

import static dev.zarith.core.server.selftest.Fault.expect;
import static dev.zarith.core.server.selftest.Fault.expectEqual;
import static dev.zarith.core.server.selftest.Fault.expectNear;
import static dev.zarith.core.server.selftest.Result.passed;

import dev.zarith.core.bridge.generated.AttachedCalls.Tick;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.port.AttachedPort;
import dev.zarith.core.server.port.AttachedPort.Hanging;
import dev.zarith.core.server.port.AttachedPort.Shape;
import dev.zarith.core.server.port.Placement;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Set;
import java.util.UUID;

/** What goes with a build's blocks: an item frame, and a scheduled tick. */
record AttachedSteps(Trial trial) {
    private static final Pos WALL = new Pos(5, 8, 5);
    private static final String FRAME = "minecraft:item_frame";

    /** The NBT of an empty frame that faces south. */
    private static final byte[] SAVED_FRAME = ("\n\0\0\b\0\2id\0" + (char) FRAME.length() + FRAME + "\1\0\6Facing\3\0")
            .getBytes(StandardCharsets.US_ASCII);

    Result frame() {
        AttachedPort port = trial.level().attached();
        Pos wall = trial.site().at(WALL);
        trial.level().set(wall, trial.states().vanilla("stone"), null);
        Tick tick = new Tick(wall, false, 40, -1);
        port.schedule(tick);
        List<Tick> waiting = port.ticks(Set.of(wall));
        port.cancelTicks(wall);
        expectEqual(List.of(tick), waiting, "AttachedAdapter.ticks", "what a stone waits for");

        Vec3 place = wall.centre().minus(new Vec3(17 / 32.0, 0, 0));
        port.add(
                port.upgrade(SAVED_FRAME, trial.states().game().dataVersion() - 1),
                new Placement(place, 1),
                UUID.randomUUID());
        List<Hanging> hung = port.hangingIn(trial.site().box());
        expectEqual(1, hung.size(), "AttachedAdapter.add", "the number of frames");
        Hanging frame = hung.getFirst();
        expect(frame.shape().facing() == Side.WEST, "AttachedAdapter.add", "the frame has not turned");
        expectNear(place, frame.place(), 0.001, "AttachedAdapter.add", "the frame");
        Shape mirrored = port.shape(port.mirror(frame.data()), place);
        expect(
                mirrored != null && mirrored.facing() == Side.EAST,
                "AttachedAdapter.mirror",
                "the frame is not mirrored");
        port.takeDown(frame.uuid());

        expectEqual(0, port.hangingIn(trial.site().box()).size(), "AttachedAdapter.takeDown", "the number of frames");
        expectEqual(0, trial.site().dropped(FRAME), "AttachedAdapter.takeDown", "the number of dropped frames");
        return passed("a frame is hung, turned and taken down, and a tick is read");
    }
}
