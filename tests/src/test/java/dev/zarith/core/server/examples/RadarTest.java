package dev.zarith.core.server.examples;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.LevelFixture;
import dev.zarith.core.server.command.Fleet;
import dev.zarith.core.server.command.KnownGroup;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.level.RayHit;
import dev.zarith.core.server.store.GroupStore;
import dev.zarith.core.text.Refusal;
import dev.zarith.standin.server.GroupEntity;
import dev.zarith.standin.world.SavedEntity;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class RadarTest extends LevelFixture {
    private static final UUID ANN = new UUID(1, 1);
    private static final UUID BOB = new UUID(2, 2);

    @Test
    void aRayGivesTheBlockSideAndPointOfEachGroupWhereItIsNow() {
        // Turned by 30 degrees about (20, 0), the wall's west face meets z = 2 at x = 20 - 2 tan 30.
        ServerGroup far =
                level.spawn(new Pose(new Vec3(10, 64, 0), heading(30)), solid(at(0, 0, 0), at(1, 2, 5), "stone"));
        ServerGroup own = level.spawn(Pose.at(3, 65, 1.5), Map.of(Pos.ZERO, "stone"));
        for (int x = 11; x <= 20; x++) {
            far.setPose(new Pose(new Vec3(x, 64, 0), heading(30)));
            game.tick(1);
        }
        Vec3 eye = new Vec3(0, 65.5, 2);
        List<RayHit> hits = RayHit.along(level.groups(), eye, new Vec3(512, 65.5, 2));
        assertEquals(List.of(own, far), hits.stream().map(RayHit::group).toList());
        assertEquals(at(0, 1, 2), hits.getLast().position());
        assertEquals(Side.WEST, hits.getLast().side());
        assertEquals(
                0,
                hits.getLast()
                        .point()
                        .minus(new Vec3(20 - 2 / Math.sqrt(3), 65.5, 2))
                        .length(),
                1e-6);
        assertEquals(1, RayHit.along(level.groups(), eye, new Vec3(18, 65.5, 2)).size());
        assertEquals(List.of(), RayHit.along(level.groups(), eye, eye));
        assertThrows(
                IllegalArgumentException.class, () -> RayHit.along(level.groups(), eye, new Vec3(Double.NaN, 0, 0)));
    }

    @Test
    void aRayCrossesAllOfALongGroup() {
        level.spawn(Pose.at(0, 64, 0), Map.of(Pos.ZERO, "stone", at(400, 1, 0), "stone"));
        List<RayHit> hits = RayHit.along(level.groups(), new Vec3(-1, 65.5, 0.5), new Vec3(511, 65.5, 0.5));
        assertEquals(List.of(at(400, 1, 0)), hits.stream().map(RayHit::position).toList());
    }

    @Test
    void aGroupIsFoundWhenNewUnloadedAndInAnotherDimensionButNotOnceItHasEnded() {
        ServerGroup ship = ship(ANN, 100);
        UUID uuid = ship.entity().uuid();
        assertSame(ship, fleet().withUuid(uuid).loaded());

        ship.entity().setCustomName("Gull");
        game.tick(1);
        SavedEntity saved = level.entities.unload(GroupEntity.of(ship));
        KnownGroup away = fleet().withUuid(uuid);
        assertNull(away.loaded());
        assertEquals(
                List.of("Gull", 2, ANN, new Vec3(101, 64.5, 0.5)),
                List.of(away.name(), away.blocks(), away.owner(), away.place()));
        assertEquals(List.of(away), fleet().ownedBy(ANN));

        GroupEntity there = ((GroupEntity) level.entities.load(saved))
                .travel(game.server().level("minecraft:the_nether"), new Vec3(0, 80, 0));
        assertEquals("minecraft:the_nether", fleet().withUuid(uuid).dimension());
        assertSame(there.group(), fleet().ownedBy(ANN).getFirst().loaded());

        there.discard();
        assertNull(fleet().withUuid(uuid));
        assertEquals(List.of(), fleet().ownedBy(ANN));
        assertNull(fleet().withUuid(BOB));
    }

    @Test
    void aGiftCountsAtOnceAndEachGroupOnce() {
        ServerGroup kept = ship(ANN, 0);
        ServerGroup given = ship(ANN, 10);
        game.server().saveAndFlush();
        given.body().setOwner(BOB);
        assertEquals(
                List.of(kept),
                fleet().ownedBy(ANN).stream().map(KnownGroup::loaded).toList());
        assertEquals(
                List.of(given),
                fleet().ownedBy(BOB).stream().map(KnownGroup::loaded).toList());
    }

    @Test
    void aNewGroupIsFoundThoughTheStoreCannotBeRead() {
        startAnew(setup -> {
            Path id = GroupStore.folderIn(setup.worldFolder()).resolve("id");
            // A folder where a file should be.
            assertDoesNotThrow(() -> Files.createDirectories(id.resolve("in the way")));
        });
        assertThrows(Refusal.class, level.groups().store()::checkTransfer);
        ServerGroup ship = ship(ANN, 0);
        assertSame(ship, fleet().withUuid(ship.entity().uuid()).loaded());
        assertSame(ship, fleet().ownedBy(ANN).getFirst().loaded());
        ship.discard();
        assertNull(fleet().withUuid(ship.entity().uuid()));
    }

    private ServerGroup ship(UUID owner, int x) {
        ServerGroup ship = level.spawn(Pose.at(x, 64, 0), solid(at(0, 0, 0), at(1, 0, 0), "stone"));
        ship.body().setOwner(owner);
        return ship;
    }

    private Fleet fleet() {
        return new Fleet(level.groups().shared());
    }
}
