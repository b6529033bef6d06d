package dev.zarith.scene;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.standin.Game;
import dev.zarith.standin.Player;
import dev.zarith.standin.entity.Entity;
import dev.zarith.standin.server.GroupEntity;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.UUID;

/** Numbers the groups as they first appear. A group is known by its entity's UUID, which outlasts restarts. */
final class Groups {
    private final Game game;
    private final Map<UUID, Birth> births = new HashMap<>();

    Groups(Game game) {
        this.game = game;
    }

    void numberNewOnes() {
        for (GroupEntity entity : game.level().groupEntities()) {
            if (!births.containsKey(entity.uuid())) {
                entity.group().positions().stream()
                        .reduce(Pos::min)
                        .ifPresent(corner -> births.put(entity.uuid(), new Birth(births.size() + 1, corner)));
            }
        }
    }

    /** By number. */
    List<Numbered> loaded() {
        numberNewOnes();
        List<Numbered> loaded = new ArrayList<>();
        for (GroupEntity entity : game.level().groupEntities()) {
            Birth birth = births.get(entity.uuid());
            if (birth != null && entity.group().blockCount() > 0) {
                loaded.add(new Numbered(birth.number, entity.group(), birth.corner.corner()));
            }
        }
        loaded.sort(Comparator.comparingInt(Numbered::number));
        return loaded;
    }

    Numbered get(int number) {
        return loaded().stream()
                .filter(group -> group.number == number)
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(
                        number < 1 || number > births.size()
                                ? "there is no group " + number
                                : "group " + number + " is gone or not loaded"));
    }

    /** What a player stands or sits on, as their client has it. */
    Optional<Numbered> under(Player player) {
        Entity mount = player.body().mount();
        OptionalInt id = mount == null ? player.body().rider().group() : OptionalInt.of(mount.id());
        return loaded().stream()
                .filter(group -> id.equals(OptionalInt.of(group.group.id())))
                .findFirst();
    }

    /** {@code corner} is the place in its grid from which its points are measured. */
    record Numbered(int number, ServerGroup group, Vec3 corner) {
        Vec3 middle() {
            return group.bounds().centre();
        }

        Vec3 toWorld(Vec3 point, Player viewer) {
            return poseFor(viewer).toWorld(point.plus(corner));
        }

        Vec3 toPoint(Vec3 world, Player viewer) {
            return poseFor(viewer).toLocal(world).minus(corner);
        }

        /** A client draws a moving group some way behind the server's, and its player goes by what they see. */
        private Pose poseFor(Player viewer) {
            return Objects.requireNonNullElseGet(viewer.client().drawnPose(group.id()), group::pose);
        }
    }

    private record Birth(int number, Pos corner) {}
}
