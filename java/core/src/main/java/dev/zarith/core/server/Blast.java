package dev.zarith.core.server;

import dev.zarith.core.bridge.NativeBuilds.Found;
import dev.zarith.core.bridge.NativePhysics.Blasted;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.port.Block;
import dev.zarith.core.server.port.ExplosionPort;
import dev.zarith.core.server.port.PlayerPort;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Breaks the blocks that one explosion has reached, as far as protection allows. */
final class Blast {
    private final LevelGroups groups;
    private final ExplosionPort explosion;

    Blast(LevelGroups groups, ExplosionPort explosion) {
        this.groups = groups;
        this.explosion = explosion;
    }

    void shatter(List<Blasted> reached) {
        List<Victim> victims = gather(reached);
        Set<Pos> places = victims.stream()
                .flatMap(victim -> victim.parts().keySet().stream().map(victim.pose()::worldBlockOf))
                .filter(place -> groups.level().isLoaded(place))
                .collect(Collectors.toSet());
        Set<Pos> permitted = places.isEmpty() ? places : explosion.permitted(places);
        List<Victim> doomed =
                victims.stream().filter(victim -> isAllowed(victim, permitted)).toList();
        // Effects come last, since a dropping block may set off the next explosion.
        List<Victim> removed = new ArrayList<>();
        for (Victim victim : doomed) {
            if (Halves.areUnchanged(victim.group(), victim.parts())
                    && victim.parts().keySet().stream().allMatch(victim.group()::removeBlock)) {
                removed.add(victim);
            }
        }
        for (Victim victim : removed) {
            victim.parts().keySet().forEach(position -> BlockConnections.update(groups.states(), victim.group(), position));
        }
        removed.forEach(victim -> victim.parts()
                .forEach((position, part) -> drop(part, victim.pose().centreOf(position))));
    }

    /** A door or a bed goes as a whole, or not at all. */
    private List<Victim> gather(List<Blasted> reached) {
        Map<Integer, List<Blasted>> byGroup = reached.stream()
                .collect(Collectors.groupingBy(Blasted::group, LinkedHashMap::new, Collectors.toList()));
        List<Victim> victims = new ArrayList<>();
        byGroup.forEach((id, blocks) -> {
            ServerGroup group = groups.find(id);
            if (group == null) {
                return;
            }
            Pose pose = group.pose();
            Set<Pos> taken = new HashSet<>();
            for (Blasted blasted : blocks) {
                if (!taken.contains(blasted.position())) {
                    Map<Pos, Found> parts = Halves.whole(groups.states(), group, blasted.position(), blasted.block());
                    taken.addAll(parts.keySet());
                    victims.add(new Victim(group, pose, parts));
                }
            }
        });
        return victims;
    }

    private boolean isAllowed(Victim victim, Set<Pos> permitted) {
        PlayerPort culprit = explosion.culprit();
        return victim.parts().entrySet().stream().allMatch(part -> {
            Pos there = victim.pose().worldBlockOf(part.getKey());
            int state = part.getValue().state();
            // A stand-in's real block may be blast-proof, and could drop nothing of what it holds.
            return part.getValue().extra().unknownState() == null
                    && permitted.contains(there)
                    && victim.group().entity().mayBlast(explosion, part.getKey(), state)
                    && (culprit == null || Protection.mayUse(culprit, there, state));
        });
    }

    private void drop(Found part, Vec3 place) {
        byte[] data = part.extra().data();
        if (data != null) {
            data = groups.level().spill(part.state(), data, place);
        }
        explosion.shatter(new Block(part.state(), data), place);
    }

    /** One block, or the two halves of one, by grid position. */
    private record Victim(ServerGroup group, Pose pose, Map<Pos, Found> parts) {}
}
