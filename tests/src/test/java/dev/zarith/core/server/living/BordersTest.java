package dev.zarith.core.server.living;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Side;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Fluids and machines on a deck whose eastern part, from x = 2 on, is in a claim. */
class BordersTest extends LivingFixture {
    private static final Pos ORIGIN = at(0, 100, 0);

    /** Only on an unlocked group that lies partly in a claim is anything held. */
    enum Site {
        ON_THE_EDGE,
        WITHIN,
        LOCKED,
        UNCLAIMED
    }

    @ParameterizedTest
    @CsvSource({"water, ON_THE_EDGE", "lava, ON_THE_EDGE", "water, WITHIN", "water, LOCKED", "lava, UNCLAIMED"})
    void aFluidWashesNothingAwayInAClaimFromOutside(String fluid, Site site) {
        moor("2 0 0 torch", site);
        pour(fluid, 0);
        assertEquals(fluid + "[level=1]", block(1, 0, 0));
        assertEquals(site == Site.ON_THE_EDGE ? "torch" : fluid + "[level=2]", block(2, 0, 0));
        assertEquals(site != Site.ON_THE_EDGE && fluid.equals("water") ? 1 : 0, drops().size());
    }

    @Test
    void waterDoesNotFallIntoAClaim() {
        launch("0 0 0 torch");
        claimAskew(Pos.ZERO);
        awaitPlot();
        ship.setBlock(at(0, 1, 0), parse("water"));
        game.tick(20);
        assertEquals("torch", block(0, 0, 0));
        assertEquals(List.of(), drops());
    }

    @Test
    void waterThatWasHeldFlowsOnOnceTheClaimIsGoneEvenAfterARestart() {
        moor("", Site.ON_THE_EDGE);
        pour("water", 1);
        assertNull(ship.block(at(2, 0, 0)));
        game.restart();
        findShipAgain();
        claims.allowsBreak = (_, _) -> true;
        awaitLive();
        game.tick(60);
        assertEquals("water", block(1, 0, 0));
        assertEquals("water[level=2]", block(3, 0, 0));
    }

    @Test
    void waterThatWasHeldDriesUpWithoutItsSource() {
        moor("", Site.ON_THE_EDGE);
        pour("water", 0);
        assertNull(ship.block(at(2, 0, 0)));
        ship.removeBlock(Pos.ZERO);
        game.tick(200);
        assertEquals(build(""), level.contents(ship));
    }

    @Test
    void waterFromOutsideDoesNotSwellAStreamInAClaim() {
        moor("1 0 0 stone", Site.UNCLAIMED);
        ship.setBlock(at(4, 0, 4), parse("water"));
        game.tick(60);
        assertEquals("water[level=6]", block(2, 0, 0));
        claimFrom(2);
        pour("water", 1);
        assertEquals("water[level=6]", block(2, 0, 0));
        assertNull(ship.block(at(2, 0, -2)));
    }

    @ParameterizedTest
    @EnumSource(Site.class)
    void waterFromOutsideHardensNoLavaInAClaim(Site site) {
        moor("2 0 0 lava\n1 0 0 stone\n3 0 0 stone\n2 0 1 stone\n2 0 -1 stone", site);
        pour("water", 1);
        assertEquals(site == Site.ON_THE_EDGE ? "lava" : "obsidian", block(2, 0, 0));
    }

    @ParameterizedTest
    @EnumSource(Site.class)
    void aHopperFeedsNothingIntoAClaim(Site site) {
        moor("2 0 0 chest", site);
        ship.setBlock(at(1, 0, 0), parse("hopper[facing=east]{dirt}"));
        game.tick(20);
        assertEquals(site != Site.ON_THE_EDGE, block(2, 0, 0).contains("dirt"));
        assertEquals(1, count("dirt"));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void nothingCrossesFromANeighboursClaimWhoeverOwnsTheGroup(boolean isOwnerAway) {
        moor("2 0 0 chest\n2 0 2 torch", Site.ON_THE_EDGE);
        claims.claim("Neighbour", at(-50, 0, -50), at(1, 200, 50));
        if (isOwnerAway) {
            ship.membership().title().giveTo(new UUID(1, 2));
        }
        ship.setBlock(at(1, 0, 0), parse("hopper[facing=east]{dirt}"));
        ship.setBlock(at(1, 0, 2), parse("water"));
        claims.breakEvents.clear();
        game.tick(60);
        assertFalse(claims.breakEvents.isEmpty(), "the plot runs");
        assertFalse(block(2, 0, 0).contains("dirt"));
        assertEquals("torch", block(2, 0, 2));

        ship.membership().title().giveTo(player.entity.uuid());
        claims.allowsBreak = (asker, _) -> asker.name.equals(player.entity.name);
        game.tick(240);
        assertTrue(block(2, 0, 0).contains("dirt"), "all the land is now the owner's");
    }

    @ParameterizedTest
    @CsvSource({"0, true", "1, true", "2, false"})
    void aHopperDrainsNeitherHalfOfAChestInAClaim(int claimed, boolean isKept) {
        launch("0 1 0 chest[type=left]{diamond}\n1 1 0 chest[type=right]\n1 0 0 stone");
        claimAskew(at(claimed, 1, 0));
        awaitPlot();
        ship.setBlock(Pos.ZERO, parse("hopper"));
        game.tick(20);
        assertEquals(isKept, block(0, 1, 0).contains("diamond"));
        assertEquals(1, count("diamond"));
    }

    @ParameterizedTest
    @EnumSource(Site.class)
    void aDispenserPutsNothingIntoAClaim(Site site) {
        moor("1 0 0 dispenser[facing=east]{powder_snow_bucket}", site);
        ship.setBlock(Pos.ZERO, parse("redstone_block"));
        game.tick(10);
        assertEquals(site == Site.ON_THE_EDGE, ship.block(at(2, 0, 0)) == null);
        assertEquals(site == Site.ON_THE_EDGE ? 1 : 0, count("powder_snow_bucket"));
    }

    /** The piston had nothing to push when it got its signal. */
    @Test
    void aPistonIsJudgedByWhatItFindsWhenItMoves() {
        moor("0 0 0 piston[facing=east]", Site.ON_THE_EDGE);
        ship.setBlock(at(-1, 0, 0), parse("redstone_block"));
        ship.setBlock(at(1, 0, 0), parse("gold_block"));
        game.tick(10);
        assertNull(ship.block(at(2, 0, 0)));
        claims.allowsBreak = (_, _) -> true;
        game.tick(30);
        assertEquals("gold_block", block(2, 0, 0));
    }

    @ParameterizedTest
    @CsvSource({"UNCLAIMED, 1", "WITHIN, 1.1", "LOCKED, 0"})
    void aRowOfHoppersAsksAtMostOnceATickForEach(Site site, double each) {
        moor("", site);
        solid(at(-4, 0, 0), at(4, 0, 0), "hopper[facing=east]")
                .forEach((cell, hopper) -> ship.setBlock(cell, parse(hopper)));
        claims.breakEvents.clear();
        game.tick(100);
        assertTrue(claims.breakEvents.size() <= 9 * 100 * each, claims.breakEvents.size() + " questions");
    }

    @ParameterizedTest
    @ValueSource(strings = {"water", "lava"})
    void aPoolThatHasSettledAsksNothing(String fluid) {
        moor("", Site.UNCLAIMED);
        pour(fluid, 0);
        game.tick(40);
        assertNotEquals(build(""), level.contents(ship));
        assertTrue(claims.breakEvents.size() < 2 * 81 * 3, claims.breakEvents.size() + " questions");
        claims.breakEvents.clear();
        game.tick(40);
        assertEquals(List.of(), claims.breakEvents);
    }

    private void moor(String blocks, Site site) {
        Map<Pos, String> all = build(blocks);
        ship = level.spawn(Pose.at(ORIGIN.x(), ORIGIN.y(), ORIGIN.z()), all);
        standAt(player, -3.5, 0, -3.5);
        if (site != Site.UNCLAIMED) {
            claimFrom(site == Site.WITHIN ? -50 : 2);
        }
        ship.membership().title().giveTo(player.entity.uuid());
        if (site == Site.LOCKED) {
            ship.membership().title().makeShip();
        }
        awaitPlot();
    }

    private void awaitPlot() {
        use(player, "air", at(-3, -1, -3), Side.UP);
        awaitLive();
    }

    private void pour(String fluid, int x) {
        ship.setBlock(at(x, 0, 0), parse(fluid));
        game.tick(60);
    }

    private void claimFrom(int x) {
        claims.claim(player.entity.name, at(x, 0, -50), at(50, 200, 50));
    }

    private void claimAskew(Pos cell) {
        claims.claim("Owner", ASKEW.worldBlockOf(cell), ASKEW.worldBlockOf(cell));
    }
}
