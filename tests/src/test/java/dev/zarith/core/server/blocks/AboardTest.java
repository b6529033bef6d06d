package dev.zarith.core.server.blocks;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.LevelFixture;
import dev.zarith.core.server.group.BlockEdit;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.standin.server.GroupEntity;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The deck is turned a quarter, so grid position (x, y, z) is the world's block (100 − z, 64 + y, 200 + x). */
class AboardTest extends LevelFixture {
    private static final Pos MIDDLE = at(2, 0, 2);
    private static final Pos ABOVE = at(2, 1, 2);

    private ServerGroup deck;

    @BeforeEach
    void board() {
        Map<Pos, String> planks = solid(at(0, 0, 0), at(4, 0, 4), "stone");
        deck = level.spawn(new Pose(new Vec3(101, 64, 200), heading(90)), planks);
        player.moveEye(new Vec3(98.5, 66.6, 200.5));
        // South in the world, which is east on the deck.
        player.look(new Vec3(0, -0.6, 0.8));
        game.catchUp(1);
    }

    @Test
    void aMinedChestSpillsAtItsPlaceInTheWorld() {
        put(at(3, 1, 1), "chest{gold}");
        player.mine(deck, at(3, 1, 1));
        assertEquals(
                List.of(
                        "break for others chest at 99 65 203",
                        "spill chest{gold} at 99 65 203",
                        "harvest chest at 99 65 203"),
                level.effects);
        assertEquals(List.of("99 65 203 chest"), claims.breakEvents);
        assertEquals("air", block(at(3, 1, 1)));
        put(at(3, 1, 1), "chest");
        assertEquals("chest", block(at(3, 1, 1)), "the data went with the block");
    }

    @Test
    void creativeMiningDropsOnlyWhatAContainerHolds() {
        player.become("creative");
        player.gear.breakProgress = 0f;
        put(ABOVE, "shulker_box{gems}");
        put(at(3, 1, 1), "chest{gold}");
        player.mine(deck, at(3, 1, 1));
        player.mine(deck, MIDDLE);
        player.mine(deck, ABOVE);
        assertEquals(
                List.of("loot shulker_box{gems} at 98 65 202"),
                level.effects.stream()
                        .filter(effect -> effect.matches("(loot|harvest).*"))
                        .toList());
        player.gear.hold("sword");
        assertUnchanged(() -> player.mine(deck, Pos.ZERO));
    }

    @Test
    void aClickThatArrivesAfterLoggingOutDoesNothing() {
        player.leave();
        assertUnchanged(() -> player.place("stone", deck, MIDDLE, Side.UP, 1));
    }

    @Test
    void miningNeedsHalfTheBreakTime() {
        player.gear.breakProgress = 1 / 16f;
        player.mine(deck, at(0, 0, 0));
        game.tick(7);
        assertUnchanged(() -> player.mine(deck, at(1, 0, 0)));
        game.tick(1);
        player.mine(deck, at(2, 0, 0));
        assertEquals(23, deck.blockCount());
        put(ABOVE, "bedrock");
        game.tick(100);
        assertUnchanged(() -> player.mine(deck, ABOVE));
    }

    @Test
    void bothHalvesGoTogetherOrNotAtAll() {
        put(ABOVE, "oak_door");
        put(at(2, 2, 2), "oak_door[half=upper]");
        claims.allowsBreak = (_, position) -> position.y() != 66;
        assertUnchanged(() -> player.mine(deck, ABOVE));
        claims.allowsBreak = (_, _) -> true;
        player.mine(deck, at(2, 2, 2));
        assertEquals(
                List.of(
                        "break for others oak_door[half=upper] at 98 66 202",
                        "harvest oak_door[half=upper] at 98 66 202",
                        "break for all oak_door at 98 65 202",
                        "loot oak_door at 98 65 202"),
                level.effects);

        player.place("red_bed", deck, MIDDLE, Side.UP, 1);
        assertEquals("red_bed[facing=east,part=head]", block(at(3, 1, 2)));
        player.mine(deck, at(3, 1, 2));
        assertEquals(25, deck.blockCount());
    }

    @Test
    void theRestOfADoubleChestBecomesSingleAndKeepsItsItems() {
        put(ABOVE, "chest[type=left]{gold}");
        put(at(3, 1, 2), "chest[type=right]{iron}");
        player.mine(deck, ABOVE);
        assertEquals("chest{iron}", block(at(3, 1, 2)));
    }

    @Test
    void everyActionPassesProtectionAndReach() {
        put(at(0, 1, 0), "oak_trapdoor");
        Vec3 eye = player.entity.eye();
        List<Runnable> bars = List.of(
                () -> claims.allowsBreak = (_, _) -> false,
                () -> claims.spawnProtected.addAll(List.of(at(100, 65, 200), at(98, 65, 202), at(98, 64, 202))),
                () -> player.become("spectator"),
                () -> player.become("dead"),
                () -> player.moveEye(eye.plus(new Vec3(0, 7, 0))));
        for (Runnable bar : bars) {
            bar.run();
            assertUnchanged(() -> player.use(deck, at(0, 1, 0)));
            assertUnchanged(() -> player.place("stone", deck, MIDDLE, Side.UP, 1));
            assertUnchanged(() -> player.mine(deck, MIDDLE));
            // The client takes its prediction back.
            IntStream.range(0, 30).forEach(_ -> player.client.tick());
            claims.allowsBreak = (_, _) -> true;
            claims.spawnProtected.clear();
            player.become("survival");
            player.moveEye(eye);
        }
        assertUnchanged(() -> player.place("command_block", deck, MIDDLE, Side.UP, 1));
        player.become("adventure");
        assertUnchanged(() -> player.place("stone", deck, MIDDLE, Side.UP, 1));
        assertUnchanged(() -> player.mine(deck, MIDDLE));
        player.use(deck, at(0, 1, 0));
        assertEquals("oak_trapdoor[open=true]", block(at(0, 1, 0)));
    }

    @Test
    void theEntityMayVetoMiningAndHearsOfIt() {
        put(ABOVE, "chest{gold}");
        GroupEntity.of(deck).breakListener = ABOVE::equals;
        assertUnchanged(() -> player.mine(deck, MIDDLE));
        player.mine(deck, ABOVE);
        assertEquals(List.of("chest{gold} at 2 1 2"), GroupEntity.of(deck).broken);
    }

    @Test
    void aListenerMayEndTheGroup() {
        claims.allowsBreak = (_, _) -> {
            deck.entity().discard();
            return true;
        };
        player.mine(deck, MIDDLE);
        assertEquals(List.of(), level.effects);
    }

    @Test
    void blocksAreOrientedInTheGridsFrame() {
        put(ABOVE, "stone");
        assertPlaces("oak_stairs[facing=east]", Side.WEST, 0.2);
        assertPlaces("oak_stairs[facing=east,half=top]", Side.WEST, 0.8);
        assertPlaces("oak_slab[type=top]", Side.NORTH, 0.8);
        assertPlaces("oak_log[axis=x]", Side.WEST, 0.5);
        assertPlaces("oak_log[axis=z]", Side.SOUTH, 0.5);
        assertPlaces("chest[facing=west]{full}", Side.UP, 1);
        assertPlaces("oak_trapdoor[facing=south,half=top]", Side.SOUTH, 0.9);
        assertPlaces("oak_trapdoor[facing=west]", Side.UP, 1);
        assertPlaces("lever[face=floor,facing=east]", Side.UP, 1);
        assertPlaces("oak_sign[rotation=4]", Side.UP, 1);
        assertPlaces("torch", Side.UP, 1);
        assertPlaces("wall_torch[facing=south]", Side.SOUTH, 0.5);
        assertPlaces("oak_fence[east=true]", Side.WEST, 0.5);
        player.look(new Vec3(0, -0.8, 0.6));
        assertPlaces("piston[facing=up]", Side.UP, 1);
        assertEquals(14, player.gear.consumed.size());
    }

    @Test
    void slabsDoubleAndGrassAndWaterGiveWay() {
        player.place("oak_slab", deck, MIDDLE, Side.UP, 1);
        player.place("oak_slab", deck, ABOVE, Side.UP, 0.5);
        assertEquals("oak_slab[type=double]", block(ABOVE));
        put(ABOVE, "short_grass");
        player.place("stone", deck, ABOVE, Side.NORTH, 0.5);
        assertEquals("stone", block(ABOVE));
        put(ABOVE, "water");
        player.place("oak_slab", deck, MIDDLE, Side.UP, 1);
        assertEquals("oak_slab[waterlogged=true]", block(ABOVE));
        assertEquals(26, player.client.view(deck.id(), 0).blocks());
    }

    @Test
    void nothingIsPlacedWithoutRoom() {
        put(at(2, 2, 2), "stone");
        assertUnchanged(() -> player.place("oak_door", deck, MIDDLE, Side.UP, 1));
        assertUnchanged(() -> player.place("stone", deck, MIDDLE, Side.EAST, 0.5));
        assertUnchanged(() -> player.place("sword", deck, MIDDLE, Side.UP, 1));
        level.put(at(98, 63, 202), "stone");
        assertUnchanged(() -> player.place("stone", deck, MIDDLE, Side.DOWN, 0));
        statue(new Vec3(98.5, 65, 202.5));
        assertUnchanged(() -> player.place("stone", deck, MIDDLE, Side.UP, 1));
        player.place("torch", deck, MIDDLE, Side.UP, 1);
        assertEquals("torch", block(ABOVE));
    }

    @Test
    void halfADoorIsNotLeftAtTheEdgeOfTheGrid() {
        ServerGroup tower = level.spawn(Pose.at(98, 64 - 4094, 198), Map.of(at(0, 4094, 0), "stone"));
        assertUnchanged(() -> player.place("oak_door", tower, at(0, 4094, 0), Side.UP, 1));
    }

    @Test
    void doorsAndGatesSwingButIronDoesNot() {
        player.place("oak_door", deck, MIDDLE, Side.UP, 1);
        player.place("oak_door", deck, at(2, 0, 3), Side.UP, 1);
        player.use(deck, at(2, 2, 3));
        assertEquals("oak_door[facing=east,hinge=right,open=true]", block(at(2, 1, 3)));
        assertEquals("oak_door[facing=east,half=upper,hinge=right,open=true]", block(at(2, 2, 3)));
        assertEquals(
                deck.block(at(2, 1, 3)).state(),
                player.client.stateOf(
                        deck.id(), new BlockEdit(deck).find(at(2, 1, 3)).cell()));
        player.use(deck, at(2, 1, 3));
        assertEquals("oak_door[facing=east,half=upper,hinge=right]", block(at(2, 2, 3)));
        assertEquals(List.of("creak", "slam"), level.effects.subList(2, 4));

        put(ABOVE, "oak_fence_gate[facing=west]");
        player.use(deck, ABOVE);
        assertEquals("oak_fence_gate[facing=east,open=true]", block(ABOVE));
        put(ABOVE, "iron_door");
        assertUnchanged(() -> player.use(deck, ABOVE));
    }

    @Test
    void fencesJoinAndLetGo() {
        player.place("oak_fence", deck, MIDDLE, Side.UP, 1);
        player.place("oak_fence", deck, at(2, 0, 3), Side.UP, 1);
        assertEquals(
                List.of("oak_fence[south=true]", "oak_fence[north=true]"), List.of(block(ABOVE), block(at(2, 1, 3))));
        player.mine(deck, ABOVE);
        assertEquals("oak_fence", block(at(2, 1, 3)));
    }

    private void assertPlaces(String expected, Side side, double height) {
        player.place(expected.replaceAll("\\[.*]|wall_", ""), deck, ABOVE, side, height);
        assertEquals(expected, block(ABOVE.beside(side)));
        deck.removeBlock(ABOVE.beside(side));
        game.tick(1);
    }

    private void assertUnchanged(Runnable action) {
        List<Object> before = everything();
        action.run();
        assertEquals(before, everything());
    }

    private void put(Pos position, String block) {
        deck.setBlock(position, parse(block));
        game.tick(1);
    }

    private String block(Pos position) {
        return describe(deck.block(position));
    }
}
