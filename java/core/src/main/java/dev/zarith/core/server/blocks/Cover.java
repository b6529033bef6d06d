package dev.zarith.core.server.blocks;

import dev.zarith.core.bridge.generated.CoverCalls;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import dev.zarith.core.server.ServerConfig;
import dev.zarith.core.server.group.GroupHost;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What groups keep of one explosion from the world's blocks and entities. It is good until they lose blocks to it. */
public final class Cover {
    public static final Cover NONE = new Cover(null, Vec3.ZERO, 0);

    /** Feet may be a hair inside the deck that they stand on, which must not hide them. */
    private static final double SOLE = 0.01;

    private final @Nullable CoverCalls library;
    private final Vec3 centre;
    private final double power;
    private final Map<Pos, Double> shadow;

    private Cover(@Nullable CoverCalls library, Vec3 centre, double power) {
        this.library = library;
        this.centre = centre;
        this.power = power;
        shadow = library == null ? Map.of() : library.shadow(centre, power);
    }

    /** The library must have the terrain in the explosion's reach. */
    public static Cover of(GroupHost host, Vec3 centre, double power) {
        WorldBox reach = WorldBox.around(centre, new Vec3(2, 2, 2).times(power));
        return host.setting(ServerConfig.BLAST_SHIELDING)
                        && host.index().all().stream()
                                .anyMatch(group -> group.bounds().intersects(reach))
                ? new Cover(host.server().cover(), centre, power)
                : NONE;
    }

    public boolean isEmpty() {
        return library == null;
    }

    /** Whether groups would have spent a ray to which the world's blocks leave this much strength in a cell. */
    public boolean spares(Pos cell, double strength) {
        return strength <= shadow.getOrDefault(cell, 0.0);
    }

    /**
     * The share of an entity's exposure that groups leave, from 0 to 1.
     *
     * @param seesCentre whether none of the world's blocks is between a point and the explosion
     */
    public double share(WorldBox entity, Predicate<Vec3> seesCentre) {
        if (library == null) {
            return 1;
        }
        List<Vec3> points = samples(entity);
        List<Vec3> lifted = points.stream()
                .map(point ->
                        new Vec3(point.x(), Math.max(point.y(), entity.min().y() + SOLE), point.z()))
                .toList();
        List<Boolean> hidden = library.hidden(centre, power, lifted);
        if (!hidden.contains(true)) {
            return 1;
        }
        double seen = 0;
        double left = 0;
        for (int i = 0; i < points.size(); i++) {
            if (seesCentre.test(points.get(i))) {
                seen++;
                left += hidden.get(i) ? 0 : 1;
            }
        }
        return seen == 0 ? 1 : left / seen;
    }

    /** The points of a box by which the game measures exposure. It centres their rows across, but not upward. */
    private static List<Vec3> samples(WorldBox box) {
        Vec3 size = box.max().minus(box.min());
        Vec3 shares = new Vec3(1 / (2 * size.x() + 1), 1 / (2 * size.y() + 1), 1 / (2 * size.z() + 1));
        Vec3 first = box.min().plus(new Vec3(slack(shares.x()), 0, slack(shares.z())));
        List<Vec3> points = new ArrayList<>();
        for (double x = 0; x <= 1; x += shares.x()) {
            for (double y = 0; y <= 1; y += shares.y()) {
                for (double z = 0; z <= 1; z += shares.z()) {
                    points.add(first.plus(new Vec3(x * size.x(), y * size.y(), z * size.z())));
                }
            }
        }
        return points;
    }

    private static double slack(double share) {
        return (1 - Math.floor(1 / share) * share) / 2;
    }
}
