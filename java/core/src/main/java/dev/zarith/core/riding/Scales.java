package dev.zarith.core.riding;

import dev.zarith.core.math.Vec3;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Who stands on a server's groups, and how heavy they are. */
public final class Scales {
    private static final double PLAYER = 80;
    /** For each cubic block of a mob's box: about as much as a player has. */
    private static final double DENSITY = 125;
    /** Items and chickens have fewer kg, and count for nothing. */
    private static final double LIGHTEST = 20;

    private static final double HEAVIEST = 1000;

    private final RidingPort level;
    /** Those that have moved near a group since the last reading. Even a mob that rests moves each tick. */
    private final Set<Rider> movers = new LinkedHashSet<>();

    Scales(RidingPort level) {
        this.level = level;
    }

    /** In kg. */
    public static double weigh(BodyPort body, boolean isPlayer) {
        return isPlayer ? PLAYER : Math.min(DENSITY * body.width() * body.width() * body.height(), HEAVIEST);
    }

    /** Call it after the groups have carried their riders. One on a horse or in a boat stands where that does. */
    public List<Standing> read() {
        List<Standing> all = new ArrayList<>();
        movers.forEach(mob -> add(all, mob, mob.body().driver(), weigh(mob.body(), false)));
        movers.clear();
        for (Rider player : level.players()) {
            Rider mount = player.mover();
            if (mount != player && mount.body().role() == BodyPort.Role.REPLAYED) {
                add(all, mount, player, weigh(mount.body(), false));
            }
            add(all, Objects.requireNonNullElse(player.body().vehicle(), player), player, PLAYER);
        }
        return all;
    }

    void note(Rider mover) {
        if (mover.body().role() == BodyPort.Role.OWN && weigh(mover.body(), false) >= LIGHTEST) {
            movers.add(mover);
        }
    }

    private static void add(List<Standing> all, Rider rider, @Nullable Rider player, double kilograms) {
        if (rider.footing().stands() || rider.climbs()) {
            Integer id = player == null ? null : player.body().id();
            rider.deck().ifPresent(group -> all.add(new Standing(group, rider.feetOnDeck(), kilograms, id)));
        }
    }

    /**
     * A body that weighs on a group.
     *
     * @param feet in the world
     * @param player the entity id of the player who answers for it
     */
    public record Standing(
            int group,
            Vec3 feet,
            double kilograms,
            @Nullable Integer player) {}
}
