package dev.zarith.core.server.store;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.level.LevelGroups;
import dev.zarith.core.server.level.ModAccess;
import dev.zarith.standin.entity.Entity;
import dev.zarith.standin.entity.Kind;
import dev.zarith.standin.server.Console;
import dev.zarith.standin.server.GroupEntity;
import dev.zarith.standin.server.Level;
import dev.zarith.standin.server.Mob;
import dev.zarith.standin.server.Setup;
import dev.zarith.standin.world.ChunkPos;
import dev.zarith.standin.world.SavedEntity;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** What becomes of an entity that joins a level. */
class JoiningTest extends YardFixture {
    private static final String LIFT = "lifts:lift";
    private static final Pos MAST = new Pos(1, 1, 0);

    @Test
    void aCleanRestartChangesNoFile() {
        yard.withShip();
        game.restart();
        yard.pause();
        yard.settle();
        Map<Path, String> before = storeFiles();
        restart(() -> {});
        yard.settle();
        yard.assertWhole();
        assertEquals(before, storeFiles());
        assertEquals(List.of(), yard.strays());
    }

    @Test
    void aRecordSaysWhereWhoseAndWhatItsGroupIs() {
        ServerGroup ship = yard.withShip().only();
        UUID owner = new UUID(1, 2);
        ship.body().setOwner(owner);
        GroupEntity.of(ship).name = "Möwe";
        ship.setBlock(MAST, yard.level().states().parse("oak_log"));
        yard.level().chunks.bar(0, 0);
        game.restart();
        assertEquals(
                List.of(new GroupRecord(
                        ship.entity().uuid(),
                        Setup.OVERWORLD,
                        new Vec3(0.5, 65, 0),
                        new WorldBox(new Vec3(-3, 64, -1), new Vec3(4, 66, 1)),
                        owner,
                        "Möwe",
                        18,
                        Kind.GROUP.id(),
                        2,
                        List.of(),
                        false,
                        false)),
                yard.store().records());
    }

    @Test
    void aSecondEntityWithALiveUuidIsDiscardedInAnyDimension() {
        SavedEntity copy = GroupEntity.of(yard.withShip().only()).save();
        assertNull(yard.level().entities.load(copy));
        assertNull(game.server().level(Yard.NETHER).entities.load(copy));
        yard.settle();
        yard.assertWhole();
        assertEquals(List.of(), yard.strays(), "it was no newer than the record");
    }

    @Test
    void aDiscardedEntitySetsItsPassengersDown() {
        GroupEntity twin = new GroupEntity(yard.level());
        twin.load(GroupEntity.of(yard.withShip().only()).save());
        Mob rider = yard.level().add(new Mob(yard.level()), twin.feet());
        rider.ride(twin);
        assertFalse(twin.addToLevel());
        assertNull(rider.mount());
    }

    @Test
    void theModOfAStaleCopySeesAnUnloadingAndMayThrow() {
        List<Boolean> destroyed = new ArrayList<>();
        GroupEntity twin = new GroupEntity(yard.level()) {
            @Override
            public void removed(boolean isDestroyed) {
                super.removed(isDestroyed);
                destroyed.add(isDestroyed);
                throw new IllegalStateException("it was never registered");
            }
        };
        twin.load(GroupEntity.of(yard.withShip().only()).save());
        assertFalse(twin.addToLevel());
        assertEquals(List.of(false), destroyed, "a destroyed hold would spill its cargo");
        yard.assertWhole();
    }

    @Test
    void anEntityThatIsNewerThanItsRecordGivesWayAndIsJournalled() {
        ServerGroup ship = yard.withShip().only();
        ship.setBlock(MAST, yard.level().states().parse("oak_log"));
        yard.level().chunks.bar(0, 0);
        game.tick(2);
        yard.crash();
        assertEquals(17, yard.only().blockCount());
        assertEquals(List.of(1), yard.strays());

        Console console = new Console(yard.level());
        console.commands().restore("2-stray");
        assertEquals(18, yard.groups().getLast().blockCount(), console.chat::toString);
    }

    @Test
    void theCopyOfAGroupThatHasEndedIsDiscarded() {
        UUID ship = yard.withShip().only().entity().uuid();
        new Console(yard.level()).commands().clear();
        game.tick(104);
        yard.crash();
        assertEquals(
                List.of(List.of(), Fate.GONE, List.of(1)),
                List.of(yard.groups(), yard.store().fate(ship), yard.strays()));
    }

    @Test
    void aGroupThatChangesDimensionKeepsItsRecord() {
        GroupEntity ship = GroupEntity.of(yard.withShip().only());
        ship.travel(game.server().level(Yard.NETHER), new Vec3(100.5, 65, 0));
        game.tick(104);
        yard.crash();
        yard.assertWhole();
        GroupEntity back = GroupEntity.of(yard.only());
        assertEquals(List.of(ship.uuid(), Yard.NETHER), List.of(back.uuid(), back.level().dimension));
    }

    @Test
    void aStructuresCopyIsANewGroup() {
        SavedEntity saved = GroupEntity.of(yard.withShip().only()).save();
        yard.level()
                .entities
                .load(new SavedEntity(saved.type(), new UUID(3, 4), new Vec3(50, 65, 0), Vec3.ZERO, 0, saved.fields()));
        game.tick(3);
        yard.crash();
        assertEquals(
                List.of(17, 17),
                yard.groups().stream().map(ServerGroup::blockCount).toList());
    }

    @Test
    void aWorldThatHasLostTheFolderKeepsItsGroups() {
        yard.withShip();
        restart(() -> Yard.delete(yard.file("")));
        yard.assertWhole();
        assertEquals(1, yard.store().records().size());
    }

    @Test
    void aWorldThatHasLostItsEntitiesKeepsItsGroups() {
        yard.withShip();
        restart(() -> disk.entities(Setup.OVERWORLD).put(new ChunkPos(0, 0), List.of()));
        yard.assertWhole();
    }

    @Test
    void anAdoptedGroupIsFixedAndUnmarkedUntilItsRecordIsSafe() {
        ServerGroup old = yard.withShip().only();
        old.teleport(Pose.at(0, 90, 0));
        old.body().setVelocity(new Vec3(5, 0, 0), Vec3.ZERO);
        old.removeBlock(Yard.BRIDGE);
        SavedEntity saved = GroupEntity.of(old).save();
        old.discard();
        yard.level().groups().simulation().setPaused(false);
        disk.storeHangs = true;
        GroupEntity entity = (GroupEntity) yard.level()
                .entities
                .load(new SavedEntity(
                        saved.type(),
                        new UUID(3, 4),
                        saved.feet(),
                        Vec3.ZERO,
                        0,
                        Map.of(GroupEntity.SAVE, saved.fields().get(GroupEntity.SAVE))));
        ServerGroup group = entity.group();
        game.tick(20);
        assertEquals(Pose.at(0, 90, 0), yard.only().pose());
        for (int attempt = 0; attempt < 3; attempt++) {
            assertFalse(group.removeBlock(Pos.ZERO));
        }
        assertEquals(List.of(Duration.ofSeconds(1)), disk.vainWaits);
        assertContains(
                "takes no edits",
                assertThrows(
                        IllegalStateException.class, () -> new ModAccess(group, () -> true).removeBlock(Pos.ZERO)));
        assertFalse(entity.save().fields().containsKey(GroupEntity.MARK));

        disk.storeHangs = false;
        game.tick(8);
        assertEquals(2, yard.groups().size(), "its cut is checked now");
        assertTrue(group.pose().origin().x() > 0.5, "it has kept its speed");
        assertTrue(entity.save().fields().containsKey(GroupEntity.MARK));
    }

    @Test
    void anAdoptedGroupThatHasEndedIsNotAdoptedAgain() {
        SavedEntity marked = GroupEntity.of(yard.withShip().only()).save();
        SavedEntity old = marked.as(
                marked.type(), Map.of(GroupEntity.SAVE, marked.fields().get(GroupEntity.SAVE)));
        restart(() -> {
            Yard.delete(yard.file(""));
            disk.entities(Setup.OVERWORLD).put(new ChunkPos(0, 0), List.of(old));
            disk.flush();
        });
        yard.only().discard();
        game.tick(104);
        yard.crash();
        assertEquals(List.of(List.of(), List.of(1)), List.of(yard.groups(), yard.strays()));
    }

    @Test
    void aGroupOutlivesItsTypesModAndGetsTheTypeBack() {
        game.setup.entityTypes.put(LIFT, Lift::new);
        Lift lift = new Lift(yard.level());
        lift.floor = 7;
        lift.spawn(Pose.at(3, 70, 3), Map.of(Pos.ZERO, "barrel{gold}"));

        restart(() -> game.setup.entityTypes.remove(LIFT));
        assertEquals(Kind.GROUP, GroupEntity.of(yard.only()).kind);
        yard.only().setBlock(MAST, yard.level().states().parse("stone"));
        restart(() -> {});
        Yard.shift(yard.only(), 40, 0);
        game.tick(1);

        restart(() -> game.setup.entityTypes.put(LIFT, Lift::new));
        Lift back = assertInstanceOf(Lift.class, GroupEntity.of(yard.only()));
        assertEquals(
                List.of(lift.uuid(), 7, Pose.at(43, 70, 3)),
                List.of(back.uuid(), back.floor, back.group().pose()));
        assertEquals(
                Map.of(Pos.ZERO, "barrel{gold}", MAST, "stone"), yard.level().contents(back.group()));
        assertEquals(List.of(), yard.strays());
    }

    @Test
    void aGroupThatItsModDoesNotSaveStaysGone() {
        Function<Level, Entity> preview = level -> new GroupEntity(level, Kind.group(LIFT)) {
            @Override
            public boolean isSaved() {
                return false;
            }
        };
        game.setup.entityTypes.put(LIFT, preview);
        ((GroupEntity) preview.apply(yard.level())).spawn(Pose.at(3, 70, 3), Map.of(Pos.ZERO, "barrel{gold}"));
        restart(() -> {});
        yard.settle();
        assertEquals(List.of(), yard.groups());
        assertEquals(List.of(), yard.store().records());
    }

    @Test
    void aRecordThatCannotSpawnIsTriedAgain() {
        yard.withHut().assemble();
        game.crash();
        yard.level().entities.isVetoing = true;
        game.tick(10);
        assertEquals(List.of(), yard.groups());
        yard.level().entities.isVetoing = false;
        game.tick(200);
        yard.assertWhole();
    }

    @Test
    void withoutALibraryNothingIsSpawnedDiscardedOrWritten() {
        Yard.disassemble(yard.withShip().only());
        yard.level().spawn(Pose.at(50, 70, 0), Map.of(Pos.ZERO, "stone"));
        game.tick(104);
        Map<Path, String> before = storeFiles();
        game.crash(() -> game.setup.opener = (level, store) ->
                new LevelGroups(level.port(), level.states(), store, GroupEntity::groupOf, _ -> {
                    throw new IllegalStateException("no library");
                }));
        game.tick(104);
        game.restart();
        assertEquals(new Vec3(0.5, 65, 0), yard.only().entity().position());
        assertEquals(before, storeFiles());
    }

    /** A mod's type, with a field of its own. */
    static final class Lift extends GroupEntity {
        int floor;

        Lift(Level level) {
            super(level, Kind.group(LIFT));
        }

        @Override
        protected void saveFields(Map<String, Object> fields) {
            super.saveFields(fields);
            fields.put("floor", floor);
        }

        @Override
        protected void loadFields(SavedEntity saved) {
            super.loadFields(saved);
            floor = saved.field("floor", Integer.class);
        }
    }
}
