package dev.zarith.core.client;

import dev.zarith.core.bridge.NativeClient;
import dev.zarith.core.bridge.frame.GroupView;
import dev.zarith.core.bridge.generated.client.SceneryCalls.Flame;
import dev.zarith.core.bridge.generated.client.SceneryCalls.Flames;
import dev.zarith.core.client.port.EffectsPort;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import java.util.List;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** The fire on a level's groups: what frames draw until the next tick, its smoke and its crackle. */
public final class Fires {
    /** About how often the game animates a block near the player. */
    private static final int TICKS_PER_PUFF = 8;

    private static final int PUFFS_PER_CRACKLE = 24;
    private static final int PARTICLES_PER_PUFF = 3;
    private static final int MAX_PUFFS_PER_GROUP = 16;
    private static final double RANGE = 32;

    private final NativeClient client;
    private final Aim aim;
    private final EffectsPort effects;
    private final SplittableRandom random = new SplittableRandom(0);
    private List<Flames> burning = List.of();

    Fires(NativeClient client, Aim aim, EffectsPort effects) {
        this.client = client;
        this.aim = aim;
        this.effects = effects;
    }

    /** The fire blocks of a group, if it burns. */
    public @Nullable Flames on(int group) {
        for (int index = 0; index < burning.size(); index++) {
            if (burning.get(index).group() == group) {
                return burning.get(index);
            }
        }
        return null;
    }

    void tick() {
        burning = client.scenery().flames();
        for (int index = 0; index < burning.size(); index++) {
            GroupView view = client.view(burning.get(index).group(), 1);
            if (view != null) {
                smoke(burning.get(index).all(), view.pose().toPose());
            }
        }
    }

    private void smoke(List<Flame> flames, Pose pose) {
        flames.stream()
                .filter(_ -> random.nextInt(Math.max(TICKS_PER_PUFF, flames.size() / MAX_PUFFS_PER_GROUP)) == 0)
                .map(flame -> pose.centreOf(flame.spot()))
                .filter(place -> place.minus(aim.eye()).length() <= RANGE)
                .forEach(this::puff);
    }

    /** Smoke leaves the half of the cell that is higher in the world. */
    private void puff(Vec3 place) {
        for (int particle = 0; particle < PARTICLES_PER_PUFF; particle++) {
            effects.addSmoke(place.plus(
                    new Vec3(random.nextDouble(-0.5, 0.5), random.nextDouble(0.5), random.nextDouble(-0.5, 0.5))));
        }
        if (random.nextInt(PUFFS_PER_CRACKLE) == 0) {
            effects.playCrackle(place);
        }
    }
}
