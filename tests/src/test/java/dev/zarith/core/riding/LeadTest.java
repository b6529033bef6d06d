package dev.zarith.core.riding;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import dev.zarith.standin.entity.Entity;
import dev.zarith.standin.server.Mob;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A taut lead pulls under way as it does at rest. */
class LeadTest extends ShipFixture {
    private static final Vec3 COURSE = new Vec3(0, 0, 1.5);

    @ParameterizedTest
    @ValueSource(strings = {"standing", "seated", "mob"})
    void whoeverHoldsItAboard(String holder) {
        launch(deck(14, PLANKS), Pose.at(0, 100, 0));
        board(Vec3.ZERO);
        Entity other = addMob(pose().toWorld(new Vec3(0, 0.1, 0)));
        if (holder.equals("seated")) {
            ship.seats = List.of(new Vec3(0, 0.6, 0));
            playerOnServer.ride(ship);
        }
        Mob mob = addMob(pose().toWorld(new Vec3(8, 0.1, 0)));
        Entity held = holder.equals("mob") ? other : playerOnServer;
        Vec3 atRest = pulled(mob, held);
        assertTrue(atRest.x() < 6.5, atRest.toString());

        mob.place(pose().toWorld(new Vec3(8, 0, 0)));
        sail(COURSE, 0);
        // The game leaves a passenger a tick behind, so that the lead pulls a little astern.
        assertNear(atRest, pulled(mob, held), holder.equals("seated") ? 1 : 0.01);
    }

    @Test
    void aMobAshoreIsDrawnAlongByOneAboard() {
        launch(deck(2, PLANKS), Pose.at(0, GROUND + 1, 0));
        board(Vec3.ZERO);
        Mob aboard = addMob(pose().toWorld(new Vec3(0, 0.1, 0)));
        Mob ledByAnn = addMob(new Vec3(0, GROUND, -6));
        Mob ledByMob = addMob(ledByAnn.feet());
        game.tick(10);
        sail(COURSE.times(0.2), 0);
        game.tick(10);
        ledByAnn.holder = playerOnServer;
        ledByMob.holder = aboard;
        game.tick(60);
        assertTrue(ledByAnn.feet().z() > 10);
        assertNear(ledByAnn.feet(), ledByMob.feet(), 0.05);
    }

    private Vec3 pulled(Mob mob, Entity holder) {
        game.tick(20);
        mob.holder = holder;
        game.tick(40);
        mob.holder = null;
        return pose().toLocal(mob.feet());
    }
}
