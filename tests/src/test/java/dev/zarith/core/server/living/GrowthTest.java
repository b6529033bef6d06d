package dev.zarith.core.server.living;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Side;
import dev.zarith.core.server.Puppet;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Nothing aboard takes a ship past {@code max_launch_blocks}, and nothing is lost at that limit. */
class GrowthTest extends LivingFixture {
    private Puppet sailor;
    private int limit;

    @Test
    void aBucketStaysFullAndThePlayerIsToldWhy() {
        launchWithRoom("", 0);
        use(sailor, "water_bucket", at(0, -1, 0), Side.UP);
        assertEquals("water_bucket", sailor.gear.mainHand.item());
        assertEquals(List.of("This server allows a ship at most 81 blocks"), sailor.chat);
        assertEquals(81, ship.blockCount());
    }

    @Test
    void waterFlowsOnlyUntilTheShipIsFull() {
        launchWithRoom("4 0 4 stone", 6);
        use(sailor, "water_bucket", at(0, -1, 0), Side.UP);
        game.tick(60);
        assertEquals(limit, ship.blockCount());
    }

    @ParameterizedTest
    @CsvSource({"2, 84", "9, 86"})
    void aTreeGrowsAsFarAsThereIsRoom(int room, int blocks) {
        launchWithRoom("0 0 0 oak_sapling", room);
        use(sailor, "bone_meal", Pos.ZERO, Side.UP);
        assertEquals(blocks, ship.blockCount());
    }

    @ParameterizedTest
    @CsvSource({"0, air, 1, 0", "1, powder_snow, 0, 1"})
    void aDispenserEmptiesABucketOnlyWhereTheSnowHasRoom(int room, String front, int full, int empty) {
        launchWithRoom("0 0 0 stone_button[face=floor]\n1 0 0 dispenser[facing=east]{powder_snow_bucket}", room);
        click(sailor, Pos.ZERO);
        game.tick(6);
        assertEquals(front, block(2, 0, 0));
        assertEquals(full, drops().size());
        assertEquals(full, count("powder_snow_bucket"));
        assertEquals(empty, count("bucket"));
        assertEquals(limit, ship.blockCount());
    }

    @Test
    void theDragonEggDoesNotJumpOutOfAFullShip() {
        launchWithRoom("0 0 0 dragon_egg", 0);
        click(sailor, Pos.ZERO);
        assertEquals("dragon_egg", block(0, 0, 0));
    }

    @Test
    void aDoorGetsBothHalves() {
        launchWithRoom("", 1);
        use(sailor, "oak_door", at(0, -1, 0), Side.UP);
        assertTrue(block(0, 1, 0).contains("half=upper"));
    }

    @Test
    void aPistonOnAFullShipLosesNoBlock() {
        launchWithRoom("0 0 0 lever[face=floor]\n1 0 0 sticky_piston[facing=east]\n2 0 0 gold_block", 0);
        click(sailor, Pos.ZERO);
        game.tick(10);
        assertEquals("gold_block", block(3, 0, 0));
        click(sailor, Pos.ZERO);
        game.tick(10);
        assertEquals("gold_block", block(2, 0, 0));
        assertEquals(limit, ship.blockCount());
    }

    private void launchWithRoom(String blocks, int room) {
        launch(blocks);
        sailor = join();
        standAt(sailor, 1.5, 0, -2.5);
        ship.membership().title().makeShip();
        ship.membership().title().giveTo(sailor.entity.uuid());
        limit = ship.blockCount() + room;
        configure("max_launch_blocks = " + limit);
    }
}
