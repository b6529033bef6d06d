package dev.zarith.core.client.view;

import dev.zarith.core.bridge.generated.client.AmbienceCalls;
import dev.zarith.core.bridge.generated.client.AmbienceCalls.Lighting;
import dev.zarith.core.constants.FluidIds;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import java.util.function.BooleanSupplier;
import java.util.function.ToIntFunction;

/** Corrects, for the groups of a frame, what the game has found out from its world alone. */
public final class Ambience {
    private final AmbienceCalls library;
    private final BooleanSupplier hasGroups;
    private final ToIntFunction<Pos> storedLight;

    /** {@code storedLight} is the world's, {@linkplain #pack packed}, without the shade of groups. */
    public Ambience(AmbienceCalls library, BooleanSupplier hasGroups, ToIntFunction<Pos> storedLight) {
        this.library = library;
        this.hasGroups = hasGroups;
        this.storedLight = storedLight;
    }

    /** Two levels, as the game's renderers take them. */
    public static int pack(int block, int sky) {
        return block << 4 | sky << 20;
    }

    /** Which of the {@link FluidIds} the camera is in. */
    public int fluidAt(Vec3 camera, double partialTick, int inWorld) {
        Integer own = concerns(camera) ? library.fluidAt(camera, partialTick) : null;
        return own == null ? inWorld : own;
    }

    /** How far back from the eye a camera that looks along {@code forwards} may go. */
    public double cameraDistance(Vec3 eye, Vec3 forwards, double partialTick, double inWorld) {
        Double stop = concerns(eye.plus(forwards.times(inWorld)))
                ? library.cameraStop(eye, forwards.times(-1), inWorld, partialTick)
                : null;
        return stop == null ? inWorld : stop;
    }

    /** The {@linkplain #pack packed} light of an entity or the hand, by the rule that lights a group's blocks. */
    public int light(Vec3 probe, double partialTick, int inWorld) {
        Lighting own = concerns(probe) ? library.lighting(probe, partialTick) : null;
        if (own == null) {
            return inWorld;
        }
        int stored = storedLight.applyAsInt(Pos.containing(probe));
        // What burns or glows is brighter than its cell, and no wall dims that.
        int block = block(inWorld) > block(stored) ? block(inWorld) : Math.min(block(inWorld), own.exposure());
        Integer shade = own.shade();
        return pack(Math.max(block, own.lamps()), shade == null ? sky(inWorld) : Math.max(sky(stored) - shade, 0));
    }

    private boolean concerns(Vec3 point) {
        return hasGroups.getAsBoolean() && Double.isFinite(point.length());
    }

    private static int block(int packed) {
        return packed >> 4 & 15;
    }

    private static int sky(int packed) {
        return packed >> 20 & 15;
    }
}
