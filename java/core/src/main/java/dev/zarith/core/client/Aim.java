package dev.zarith.core.client;

import dev.zarith.core.bridge.BridgeException;
import dev.zarith.core.bridge.NativeClient;
import dev.zarith.core.bridge.frame.Hit;
import dev.zarith.core.client.port.LocalPlayerPort;
import dev.zarith.core.math.Vec3;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Which block of which group is under the crosshair. */
public final class Aim {
    private static final int[] NONE = {};

    private final NativeClient client;
    private final Scene scene;
    private final LocalPlayerPort player;
    private final ThrottledLog problems;
    private final double[] eye = new double[3];

    /** Groups that have blocks here but no entity, and so are not drawn. */
    private int[] skipped = NONE;

    private @Nullable Hit target;
    private boolean hasPickedSinceTick;
    private boolean isHeld;

    Aim(NativeClient client, Scene scene, LocalPlayerPort player, ThrottledLog problems) {
        this.client = client;
        this.scene = scene;
        this.player = player;
        this.problems = problems;
    }

    /**
     * Looks from an eye along a direction, with each group where it is drawn, and sets the {@link #target}.
     *
     * @param gameHit how far away the game's own hit is; infinite for a miss. Only a nearer block counts.
     */
    public @Nullable Hit pick(
            double x,
            double y,
            double z,
            double towardX,
            double towardY,
            double towardZ,
            double reach,
            double gameHit,
            double partialTick) {
        eye[0] = x;
        eye[1] = y;
        eye[2] = z;

        if (isHeld && (target == null || player.knowsGroup(target.group()))) {
            return target;
        }
        hasPickedSinceTick = true;
        target = null;
        if (player.isSpectator()) {
            return null;
        }
        for (int group : skipped) {
            if (player.knowsGroup(group) || scene.find(group) == null) {
                skipped = NONE;
            }
        }
        try {
            while (true) {
                Hit hit = client.pick(x, y, z, towardX, towardY, towardZ, reach, partialTick, skipped);
                if (hit == null || hit.distance() >= gameHit) {
                    return null;
                } else if (player.knowsGroup(hit.group())) {
                    target = hit;
                    return hit;
                }
                skipped = Arrays.copyOf(skipped, skipped.length + 1);
                skipped[skipped.length - 1] = hit.group();
            }
        } catch (BridgeException failed) {
            problems.report("Aiming at groups failed", failed.toString());
            return null;
        }
    }

    /** What the last pick found. The next one overwrites it. */
    public @Nullable Hit target() {
        return target;
    }

    /** The target, if it lies in {@code group} and is to be outlined. As in the world, adventure mode shows none. */
    public @Nullable Hit outlined(int group) {
        return target != null && target.group() == group && player.mayBuild(target) ? target : null;
    }

    /** Where the last pick looked from. */
    Vec3 eye() {
        return new Vec3(eye[0], eye[1], eye[2]);
    }

    /**
     * The game picks again as it reads the buttons, when groups have already moved on by a tick. A click must go to the
     * block that the last frame outlined, so that target is held, unless no frame has come between two ticks.
     */
    void startTick() {
        isHeld = hasPickedSinceTick;
    }

    void endTick() {
        isHeld = false;
        hasPickedSinceTick = false;
    }
}
