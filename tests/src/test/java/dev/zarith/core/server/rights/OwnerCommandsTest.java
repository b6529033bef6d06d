package dev.zarith.core.server.rights;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.Puppet;
import dev.zarith.core.server.command.OwnerCommands;
import dev.zarith.core.server.group.ServerGroup;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntSupplier;
import java.util.logging.Logger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Naming, sharing, giving away and moving out. */
class OwnerCommandsTest extends RightsFixture {
    @Test
    void onlyTheOwnerDecidesAndNotTheCrew() {
        ServerGroup ship = annsShip();
        guest("Bob");
        orders(ann, ship).share("Eve");
        OwnerCommands hers = orders(eve, ship);
        byte[] before = ship.save();
        for (IntSupplier order : List.<IntSupplier>of(
                () -> hers.name("Mine"),
                () -> hers.share("Bob"),
                () -> hers.unshare("Eve"),
                () -> hers.lock(false),
                () -> hers.give("Bob"))) {
            assertEquals(0, order.getAsInt());
            assertTold(eve, "belongs to another player");
        }
        assertArrayEquals(before, ship.save());
        hers.crew();
        assertTold(eve, "Locked. Owner: Ann. Crew: Eve");
    }

    @ParameterizedTest
    @ValueSource(strings = {"42", "§cRed", "two\nlines", "123456789012345678901234567890abc"})
    void aBadNameIsRefused(String name) {
        ServerGroup ship = annsShip();
        assertEquals(0, orders(ann, ship).name(name));
        assertEquals("", ship.entity().customName());
    }

    @Test
    void crewMustBeOnlineToJoinButNotToLeave() {
        ServerGroup ship = annsShip();
        orders(ann, ship).share("Eev");
        assertTold(ann, "No player called Eev");
        orders(ann, ship).share("Eve");
        eve.leave();
        assertEquals(1, orders(ann, ship).unshare("eve"));
        assertEquals(List.of(), title(ship).crew());
    }

    @Test
    void aGiftNeedsConsentInTimeAndComesLockedWithNoCrew() {
        ServerGroup ship = annsShip();
        Puppet bob = guest("Bob");
        orders(ann, ship).share("Eve");
        orders(ann, ship).lock(false);
        orders(ann, ship).give("Bob");
        assertTold(bob, "Ann offers you a ship");
        assertEquals(0, eve.commands().owner().accept());
        game.tick(1201);
        assertEquals(0, bob.commands().owner().accept());
        assertEquals(ann.entity.uuid(), title(ship).owner());

        orders(ann, ship).give("Bob");
        assertEquals(1, bob.commands().owner().accept());
        assertEquals(0, bob.commands().owner().accept());
        game.tick(3);
        ServerGroup given = comeBack(true);
        orders(ann, given).crew();
        assertTold(ann, "Locked. Owner: Bob. Crew: -");
    }

    @Test
    void theLogSaysWhoGaveAwayAndClearedWhat() {
        ServerGroup ship = annsShip();
        orders(ann, ship).name("Gull");
        eve.gear.isOperator = true;
        List<String> lines = logOf(() -> {
            orders(eve, ship).give("Eve");
            eve.commands().clear();
        });
        String eves = "Eve (" + eve.entity.uuid() + ") ";
        String gull = "\"Gull\", group " + ship.entity().uuid() + " (13 blocks, owned by ";
        assertEquals(2, lines.size(), lines::toString);
        assertTrue(lines.get(0).startsWith(eves + "gave " + gull + "Ann) at 1 6"), lines::toString);
        assertTrue(lines.get(1).startsWith(eves + "cleared " + gull + "Eve)"), lines::toString);
    }

    @Test
    void aLandownerHasAShipMovedToSafeGroundThatIsNobodys() {
        ServerGroup ship = annsShip();
        Map<Pos, String> blocks = level.contents(ship);
        claims.claim("Eve", at(-10, 0, -10), at(10, 100, 10));
        claims.claim("Bob", at(11, 0, -40), at(40, 100, 40));
        level.fill(at(-40, 63, -40), at(10, 63, -11), "lava");
        level.fill(at(-40, 63, 11), at(10, 63, 40), "air");
        level.fill(at(-30, 64, -10), at(-11, 66, 10), "stone");
        assertEquals(0, orders(guest("Bob"), ship).evict());
        assertEquals(1, orders(eve, ship).evict());
        assertTold(ann, "has been moved to");
        settle();
        assertTrue(ship.bounds().max().x() <= -9.9, ship.bounds()::toString);
        assertEquals(67, bottom(ship), 0.05);
        assertEquals(blocks, level.contents(ship));
        assertTrue(title(ship).isLocked());
    }

    @Test
    void aShipCannotBeMovedOutOfItsOwnersClaim() {
        ServerGroup ship = annsShip();
        claims.claim("Ann", at(2, 0, 2), at(10, 100, 10));
        assertEquals(0, orders(eve, ship).evict());
        assertTold(eve, "you may not change");
    }

    @Test
    void inTheWildItIsMovedOnceUntilItsCrewHasSteeredIt() {
        ServerGroup first = annsShip();
        Vec3 start = first.bounds().centre();
        assertEquals(1, orders(eve, first).evict());
        game.tick(3);
        ServerGroup ship = comeBack(true);
        assertTrue(movedFrom(start, ship) > 3 && movedFrom(start, ship) < 12);
        assertEquals(0, orders(eve, ship).evict());
        assertTold(eve, "moved once already");

        approach(ann, ship);
        ann.use(ship, HELM);
        game.tick(60);
        assertEquals(0, orders(eve, ship).evict());
        assertTold(eve, "not parked");
        ann.entity.dismount();
        ann.moveEye(new Vec3(30, 70, 30));
        game.tick(60);
        assertEquals(1, orders(eve, ship).evict());
    }

    static List<String> logOf(Runnable action) {
        List<String> lines = new ArrayList<>();
        Logger log = Logger.getLogger("Zarith");
        Thread own = Thread.currentThread();
        log.setFilter(line -> !Thread.currentThread().equals(own) || lines.add(line.getMessage()));
        try {
            action.run();
        } finally {
            log.setFilter(null);
        }
        return lines;
    }
}
