package dev.zarith.core.server.group;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.PhysicsFixture;
import dev.zarith.standin.server.GroupEntity;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SplittingTest extends PhysicsFixture {
    private static final Pos CUT = at(1, 2, 1);
    private static final Map<Pos, String> TOP = Map.of(at(1, 3, 1), "oak_planks", at(1, 4, 1), "barrel{rum}");

    private ServerGroup ship;

    @BeforeEach
    void build() {
        Map<Pos, String> blocks = new HashMap<>(solid(Pos.ZERO, at(2, 0, 2), "stone"));
        blocks.putAll(solid(at(1, 1, 1), CUT, "oak_planks"));
        blocks.putAll(TOP);
        ship = simulate(Pose.at(4, 64, 4), blocks);
        ship.body().setOwner(player.entity.uuid());
        player.moveEye(new Vec3(5.5, 66, 3));
    }

    @Test
    void aMinedMastBecomesAnEntityWithItsDataAndOwnerAndFalls() {
        settle();
        player.mine(ship, CUT);
        game.tick(1);
        ServerGroup top = level.groups().all().getLast();
        assertEquals(TOP, level.contents(top));
        assertEquals(player.entity.uuid(), top.body().owner());
        assertEquals(List.of(10, 2), List.of(blocksOnClient(ship), blocksOnClient(top)));
        assertEquals(66, GroupEntity.of(ship).bounds.max().y(), 0.02);
        settle();
        assertTrue(top.entity().position().y() < 67.1);
    }

    @Test
    void aSaveBetweenTheCutAndTheSplitSplitsOnLoading() {
        ship.removeBlock(CUT);
        reload(ship);
        game.tick(1);
        assertEquals(List.of(10, 2), blockCounts());
    }

    @Test
    void savesTakenWhileThePieceIsAddedHoldEachBlockOnce() {
        List<byte[]> saves = new ArrayList<>();
        GroupEntity.of(ship).pieceMaker = () -> new GroupEntity(level) {
            @Override
            public boolean addToLevel() {
                boolean isAdded = super.addToLevel();
                level.groupEntities().forEach(entity -> saves.add(entity.group().save()));
                return isAdded;
            }
        };
        ship.removeBlock(CUT);
        game.tick(1);
        startAnew();
        saves.forEach(save -> load(new Vec3(0, 100 + 20 * level.groupEntities().size(), 0), save));
        game.tick(1);
        assertEquals(List.of(10, 2), blockCounts());
        assertEquals(TOP, level.contents(level.groups().all().getLast()));
    }

    @Test
    void theLibraryKnowsEachPieceByItsEntitysUuid() {
        ship.removeBlock(CUT);
        game.tick(1);
        load(new Vec3(0, 200, 0), ship.save());
        game.tick(1);
        assertEquals(3, level.groups().all().size());
        level.groups()
                .all()
                .forEach(group -> assertEquals(
                        group.id(), group.active().findByUuid(group.entity().uuid())));
    }

    @Test
    void cuttingEmptyingAndSavingInOneTickLeavesNothing() {
        ship.removeBlock(CUT);
        ship.save();
        level.contents(ship).keySet().forEach(ship::removeBlock);
        load(ship.entity().position(), ship.save());
        game.tick(2);
        assertEquals(List.of(), level.groupEntities());
        assertEquals(0, groupsInTheLibrary());
    }

    @Test
    void theEntityChoosesThePiecesEntityOrKeepsItAttached() {
        GroupEntity.of(ship).pieceMaker = () -> null;
        ship.removeBlock(CUT);
        game.tick(2);
        assertEquals(List.of(12), blockCounts());

        ServerGroup chosen = level.groups().newGroup();
        GroupEntity.of(ship).pieceMaker = () -> GroupEntity.of(chosen);
        ship.setBlock(CUT, parse("stone"));
        ship.removeBlock(CUT);
        game.tick(1);
        assertEquals(TOP, level.contents(chosen));
    }

    @Test
    void anEntityThatEditsItselfWhenAskedForAPieceLosesNothingAndHangsNothing() {
        GroupEntity.of(ship).pieceMaker = () -> {
            ship.setBlock(at(-1 - ship.blockCount() % 2, 0, 0), parse("stone"));
            return new GroupEntity(level);
        };
        ship.removeBlock(CUT);
        game.tick(2);
        assertEquals(List.of(13), blockCounts());
    }

    @Test
    void aVetoedPieceCanBeRestoredFromTheJournal() {
        level.entities.isVetoing = true;
        ship.removeBlock(CUT);
        game.tick(1);
        assertEquals(List.of(10), blockCounts());
        level.entities.isVetoing = false;
        assertEquals(1, player.commands().restore());
        assertEquals(TOP, level.contents(level.groups().all().getLast()));
    }

    @Test
    void aPieceInAChunkThatIsNotLoadedWaitsWithItsParent() {
        level.chunks.bar(2, 0);
        ServerGroup beam = simulate(Pose.at(0, 80, 0), solid(Pos.ZERO, at(39, 0, 0), "stone"));
        beam.removeBlock(at(33, 0, 0));
        game.tick(2);
        ServerGroup end = level.groups().all().getLast();
        assertEquals(6, end.blockCount());
        assertTrue(end.entity().position().x() < 32);
        level.chunks.admit(2, 0);
        level.chunks.loadNow();
        game.tick(1);
        assertEquals(37, end.entity().position().x(), 0.01);
    }

    @Test
    void randomRemovalsConserveBlocksOnTheServerAndTheClient() {
        simulate(Pose.at(-8, 64, -8), solid(Pos.ZERO, at(9, 0, 9), "oak_planks"));
        Random random = new Random(4);
        int most = 0;
        game.catchUp(1);
        for (int left = 113; left > 0; left--) {
            List<ServerGroup> groups = level.groups().all();
            assertEquals(left, groups.stream().mapToInt(ServerGroup::blockCount).sum());
            groups.forEach(group -> assertEquals(group.blockCount(), blocksOnClient(group)));
            most = Math.max(most, groups.size());
            ServerGroup group = groups.get(random.nextInt(groups.size()));
            List<Pos> blocks = level.contents(group).keySet().stream()
                    .sorted(Comparator.comparing(Pos::toString))
                    .toList();
            group.removeBlock(blocks.get(random.nextInt(blocks.size())));
            game.tick(1);
        }
        assertTrue(most > 2, "nothing split");
        assertEquals(List.of(), level.groupEntities());
    }

    private List<Integer> blockCounts() {
        return level.groupEntities().stream()
                .map(entity -> entity.group().blockCount())
                .toList();
    }

    private int blocksOnClient(ServerGroup group) {
        return Objects.requireNonNull(player.client.view(group.id(), 1)).blocks();
    }
}
