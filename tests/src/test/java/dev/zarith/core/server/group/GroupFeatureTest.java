package dev.zarith.core.server.group;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.zarith.core.bridge.Traps;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.PhysicsFixture;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class GroupFeatureTest extends PhysicsFixture {
    @RegisterExtension
    final Traps traps = new Traps();

    private final List<Object> heard = new ArrayList<>();

    @Test
    void oneFeatureHearsAllOfAGroupsLife() {
        level.groups().add((GroupFeature) Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {GroupFeature.class},
                // The game asks whom a group shows to as often as it likes.
                (_, hook, _) -> hook.getName().equals("shows") || heard.add(hook.getName())));
        ServerGroup beam = simulate(Pose.at(0, GROUND, 0), solid(at(0, 0, 0), at(3, 0, 0), "stone"));
        game.catchUp(1);
        assertHeard("spawned", "viewerAdded");

        traps.once(Traps.place("EDITS_APPLY"), () -> beam.removeBlock(at(2, 0, 0)));
        game.tick(1);
        assertHeard("reading", "edited", "entityTicked", "recovered");

        beam.removeBlock(at(2, 0, 0));
        game.tick(1);
        assertHeard("reading", "edited", "blocksEdited", "entityTicked", "splitting", "edited", "split", "viewerAdded");

        Vec3 place = beam.entity().position();
        byte[] save = unload(beam);
        assertHeard("saving", "viewerRemoved", "resting", "saving", "unloading", "despawning");

        ServerGroup loaded = load(place, save);
        // The snapshot that adopts it takes the new piece too.
        assertHeard("loaded", "saving", "saving");

        game.catchUp(1);
        loaded.entity().discard();
        assertHeard("viewerAdded", "viewerRemoved", "resting", "saving", "despawning", "destroyed", "ended");
    }

    private void assertHeard(String... hooks) {
        assertEquals(List.of(hooks), heard);
        heard.clear();
    }
}
