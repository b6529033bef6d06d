package dev.zarith.core.server.group;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.LevelFixture;
import dev.zarith.standin.server.GroupEntity;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** A group's entity among chunks that come and go. */
class AnchorTest extends LevelFixture {
    private static final Map<Pos, String> STONE = Map.of(Pos.ZERO, "stone");

    @Test
    void itEntersAChunkOnlyOnceThatHasItsEntitiesAndIsNotMovedWhileItWaits() {
        ServerGroup group = level.spawn(Pose.at(14, 70, 0), STONE);
        GroupEntity entity = GroupEntity.of(group);
        level.chunks.bar(1, 0);
        group.setPose(Pose.at(20, 70, 0));
        game.tick(10);
        level.chunks.admit(1, 0);
        game.tick(1);
        assertFalse(level.port().hasEntitiesAt(at(20, 70, 0)));
        assertEquals(
                List.of(14.5, 20.0, 0),
                List.of(entity.feet().x(), entity.box().min().x(), entity.moves));
        game.tick(5);
        assertEquals(List.of(20.5, 1), List.of(entity.feet().x(), entity.moves));
    }

    @Test
    void aLongShipLoadsForAPlayerAtItsBowAndTicksWhileTheySitThere() {
        startAnew(setup -> {
            setup.loadsEverywhere = false;
            setup.viewDistance = 2;
        });
        player.moveEye(new Vec3(100, 103, 0.5));
        level.chunks.loadNow();
        level.spawn(Pose.at(0, 100, 0), solid(Pos.ZERO, at(200, 0, 0), "stone"));
        game.tick(2);
        player.moveEye(new Vec3(1000, 103, 0.5));
        game.tick(100);
        assertEquals(List.of(), level.groupEntities());

        player.moveEye(new Vec3(200, 103, 0.5));
        game.tick(30);
        GroupEntity ship = GroupEntity.of(only());
        assertEquals(0, ship.age);
        ship.seats = List.of(new Vec3(200, 1, 0.5));
        ship.mount(player.entity.port());
        game.tick(10);
        assertTrue(ship.age > 5, ship.age + " ticks");
    }
}
