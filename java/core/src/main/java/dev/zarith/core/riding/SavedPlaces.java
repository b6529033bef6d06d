package dev.zarith.core.riding;

import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Where each player was when the game last saved them, and where what they stood on has gone since. Those who are here
 * are among them, since a crash takes them back to that save.
 */
final class SavedPlaces {
    /** A spot is rounded, and feet that are a hair inside a floor fall through it. */
    private static final Vec3 ABOVE_FLOOR = new Vec3(0, 0.001, 0);

    private final BerthFile file;
    private final Shore shore;
    private final Map<UUID, Berth> berths;
    private final Map<UUID, Vec3> feet;

    SavedPlaces(Path path) {
        file = new BerthFile(path);
        shore = new Shore(path.resolveSibling(path.getFileName() + ".ashore"));
        berths = file.read();
        feet = shore.read();
    }

    @Nullable
    Berth berthOf(UUID player) {
        return berths.get(player);
    }

    /** The game has saved the player at {@code place}. */
    void note(UUID player, Vec3 place, @Nullable Berth berth) {
        feet.put(player, place);
        berths.compute(player, (_, _) -> berth);
    }

    /** The game has saved the player in another level. */
    void forget(UUID player) {
        feet.remove(player);
        berths.remove(player);
    }

    /** The group has become part of the world at {@code landing}. */
    void dock(UUID group, Pose landing) {
        if (berths.values().stream().anyMatch(berth -> berth.group().equals(group))) {
            berths.replaceAll((_, berth) -> berth.group().equals(group)
                    ? berth.dockedAt(landing.toWorld(berth.spot()).plus(ABOVE_FLOOR))
                    : berth);
            file.write(berths);
        }
    }

    /**
     * Gives a berth to each player who was saved on a build that is about to be launched. It counts as docked until the
     * group is seen, since a refusal or a crash may undo the launch.
     */
    void launch(UUID group, Vec3 origin, Predicate<Vec3> standsOnIt) {
        Map<UUID, Berth> ashore = new HashMap<>();
        feet.forEach((player, place) -> ashore.put(player, new Berth(group, place, place, place, true)));
        ashore.putAll(berths);
        ashore.values().removeIf(berth -> !berth.isDocked() || !standsOnIt.test(berth.place()));
        ashore.forEach((player, berth) ->
                berths.put(player, new Berth(group, berth.place().minus(origin), berth.place(), berth.seenAt(), true)));
        if (!ashore.isEmpty()) {
            file.write(berths);
        }
    }

    /** {@code locate} says where a berth is now, if its group is loaded. */
    void follow(Function<Berth, @Nullable Vec3> locate) {
        long docked = countDocked();
        berths.replaceAll((_, berth) -> {
            Vec3 place = locate.apply(berth);
            return place == null ? berth : berth.at(place, berth.seenAt());
        });
        if (countDocked() < docked) {
            file.write(berths);
        }
    }

    /** Writes only what has changed. */
    void save() {
        file.write(berths);
        shore.write(feet);
    }

    private long countDocked() {
        return berths.values().stream().filter(Berth::isDocked).count();
    }
}
