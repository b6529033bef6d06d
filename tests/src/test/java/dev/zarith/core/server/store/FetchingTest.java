package dev.zarith.core.server.store;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.standin.entity.Entity;
import dev.zarith.standin.server.DroppedItem;
import dev.zarith.standin.server.GroupEntity;
import dev.zarith.standin.server.Level;
import dev.zarith.standin.server.Mob;
import dev.zarith.standin.server.ServerPlayer;
import dev.zarith.standin.server.Setup;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code /zarith fetch} of a ship that nobody is near. */
class FetchingTest {
    private static final Vec3 FAR = new Vec3(1000.5, 64, 0.5);
    private static final Vec3 HOME = new Vec3(0.5, 64, 8.5);

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {Setup.OVERWORLD, Yard.NETHER})
    void aKillAfterAnyWriteLeavesOneWholeShipAtOneOfTheTwoPlaces(String dimension) {
        Set<Boolean> outcomes = new HashSet<>();
        boolean died = true;
        for (int writes = 1; died; writes++) {
            try (Yard yard = new Yard(folder.resolve("run" + writes), false)) {
                ServerPlayer ann = leaveShipBehind(yard, dimension);
                UUID ship = yard.store().records().getFirst().uuid();
                died = yard.dies(writes, () -> {
                    ann.commands().fleet().fetch("Gull");
                    yard.game.tick(10);
                    yard.game.server().autosave();
                    yard.game.tick(110);
                });
                yard.crash();
                yard.game.joinWithoutClient("Bob").teleportTo(yard.level(), HOME);
                yard.game.joinWithoutClient("Cy").teleportTo(yard.game.server().level(dimension), FAR);
                yard.pause();
                yard.game.tick(10);

                yard.assertWhole();
                assertEquals(ship, yard.only().entity().uuid());
                assertEquals(List.of(), yard.strays());
                boolean hasMoved = yard.only().entity().position().x() > 900;
                assertEquals(
                        hasMoved ? dimension : Setup.OVERWORLD,
                        GroupEntity.of(yard.only()).level().dimension);
                assertTrue(died || hasMoved, ann.chat::toString);
                outcomes.add(hasMoved);
            }
        }
        assertTrue(outcomes.contains(true));
    }

    @Test
    void nobodyIsLeftInTheAirOfAnotherDimension() {
        try (Yard yard = new Yard(folder, false)) {
            ServerPlayer ann = leaveShipBehind(yard, Yard.NETHER);
            yard.game.joinWithoutClient("Bob").teleportTo(yard.level(), new Vec3(1.5, 65, 0));
            yard.game.tick(5);
            assertEquals(0, ann.commands().fleet().fetch("Gull"));
            assertTrue(ann.said().contains("would be left behind"), ann.said());
            assertEquals(yard.level(), GroupEntity.of(yard.only()).level());
        }
    }

    @Test
    void anUnloadedShipIsFrozenForGoodAndOneOfAMissingDimensionIsOnlyListed() {
        try (Yard yard = new Yard(folder, false)) {
            ServerPlayer ann = leaveShipBehind(yard, Yard.NETHER);
            ann.commands().fleet().setFrozen("Gull", true);
            yard.game.tick(15);
            yard.crash();
            ann = yard.game.joinWithoutClient("Ann");
            ann.gear.isOperator = true;
            ann.teleportTo(yard.game.server().level(Yard.NETHER), FAR);
            ann.commands().fleet().fetch("Gull");
            yard.game.tick(15);
            ann.commands().fleet().info("Gull");
            assertEquals("It is frozen", ann.said());

            yard.game.server().logOut(ann);
            yard.game.restart(() -> yard.disk.missingDimensions.add(Yard.NETHER));
            ServerPlayer bob = yard.game.joinWithoutClient("Bob");
            assertEquals(1, bob.commands().fleet().list(1));
            assertEquals(0, bob.commands().fleet().teleport("Gull"));
            assertTrue(bob.said().contains("which this server does not have now"), bob.said());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {Setup.OVERWORLD, Yard.NETHER})
    void itsMobsAndItemsComeAlongFromEachOfItsChunks(String dimension) {
        try (Yard yard = new Yard(folder, false)) {
            List<Vec3> spots = List.of(new Vec3(2, 1, 0.5), new Vec3(5, 1, 1.5));
            ServerPlayer ann = leaveShipBehind(yard, dimension, () -> {
                Pose pose = yard.only().pose();
                yard.level().add(new Mob(yard.level()), pose.toWorld(spots.getFirst())).isStill = true;
                yard.level().add(new DroppedItem(yard.level()), pose.toWorld(spots.getLast()));
                yard.level().add(new DroppedItem(yard.level()), new Vec3(0.5, 64, 3.5));
                yard.game.tick(10);
            });
            ann.commands().fleet().fetch("Gull");
            for (int tick = 0; tick < 20 && !ann.said().contains("from"); tick++) {
                yard.game.tick(1);
            }
            yard.game.tick(2);
            Level far = yard.game.server().level(dimension);
            List<Entity> aboard = Stream.<Entity>concat(
                            far.entities.all(Mob.class).stream(), far.entities.all(DroppedItem.class).stream())
                    .filter(entity -> entity.feet().x() > 900)
                    .toList();
            assertEquals(2, aboard.size(), ann.chat::toString);
            for (int i = 0; i < spots.size(); i++) {
                assertEquals(
                        0,
                        yard.only()
                                .pose()
                                .toLocal(aboard.get(i).feet())
                                .minus(spots.get(i))
                                .length(),
                        0.3);
            }
        }
    }

    private static ServerPlayer leaveShipBehind(Yard yard, String dimension) {
        return leaveShipBehind(yard, dimension, () -> {});
    }

    private static ServerPlayer leaveShipBehind(Yard yard, String dimension, Runnable load) {
        ServerPlayer ann = yard.game.joinWithoutClient("Ann");
        ann.gear.isOperator = true;
        ServerGroup ship = yard.withShip().only();
        ship.membership().title().rename("Gull");
        load.run();
        Level far = yard.game.server().level(dimension);
        ann.teleportTo(far, FAR);
        yard.pause();
        yard.game.tick(130);
        yard.game.server().saveAndFlush();
        assertEquals(List.of(), yard.groups());
        return ann;
    }
}
