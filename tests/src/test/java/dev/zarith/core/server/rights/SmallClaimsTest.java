package dev.zarith.core.server.rights;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.group.Access;
import dev.zarith.core.server.group.Actor;
import dev.zarith.core.server.group.Consents.Way;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.standin.server.Explosion;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Claims of a single block, at no corner of a group and not at its middle. */
class SmallClaimsTest extends RightsFixture {
    private static final Pos CLAIMED = at(1, 64, 0);

    @Test
    void anyOneBlockOfATurnedGroupKeepsItFromAStranger() {
        ServerGroup block =
                level.spawn(new Pose(new Vec3(0.3, 70.2, 0.6), heading(37)), solid(Pos.ZERO, at(12, 2, 4), "stone"));
        Access access = new Access(block);
        assertTrue(access.mayMove(Actor.of(eve.entity.port())));
        for (Pos position : level.contents(block).keySet()) {
            Pos claimed = Pos.containing(block.pose().toWorld(position.centre()));
            claims.allowsBreak = (_, there) -> !there.equals(claimed);
            assertFalse(access.mayMove(Actor.of(eve.entity.port())), claimed::toString);
        }
    }

    @Test
    void aShipIsNotEvictedFromItsOwnersClaim() {
        ServerGroup ship = annsShip();
        claims.claim("Ann", CLAIMED, CLAIMED);
        assertEquals(0, orders(eve, ship).evict());
        assertTold(eve, "you may not change");
    }

    @Test
    void aShipIsNotEvictedIntoAClaim() {
        ServerGroup ship = annsShip();
        // Each of the nearest places has one under the middle of the ship's north side.
        claims.allowsBreak = (_, there) -> Math.max(Math.abs(there.x()), Math.abs(there.z())) > 14
                || Math.floorMod(there.x(), 4) != 1
                || Math.floorMod(there.z(), 4) != 0
                || (there.x() == 1 && there.z() == 0);
        assertEquals(1, orders(eve, ship).evict());
        Set<Pos> cells =
                ship.positions().stream().map(ship.pose()::worldBlockOf).collect(Collectors.toSet());
        assertTrue(cells.stream().allMatch(cell -> claims.allowsBreak.test(eve.entity, cell)), cells::toString);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aBlastThrowsAPlankOnlyIfNoClaimForbidsIt(boolean isClaimed) {
        ServerGroup plank = simulate(Pose.at(0, GROUND, 0), solid(Pos.ZERO, at(4, 0, 0), "oak_planks"));
        settle();
        Vec3 start = plank.bounds().centre();
        claims.allowsBlast = there -> !isClaimed || !there.equals(CLAIMED);
        thump(new Vec3(2.5, GROUND + 0.1, -1));
        game.tick(40);
        assertEquals(!isClaimed, movedFrom(start, plank) > 0.01);
    }

    @Test
    void aLargeGroupIsAskedAboutOnceForAHeapOfTntAndNotForARider() {
        ServerGroup barge = simulate(Pose.at(-32, GROUND, -32), solid(Pos.ZERO, at(64, 0, 64), "oak_planks"));
        game.tick(2);
        claims.breakEvents.clear();
        for (int i = 0; i < 10; i++) {
            thump(new Vec3(0.5, GROUND + 2, 0.5));
        }
        int asked = claims.breakEvents.size();
        assertEquals(65 * 65, asked, 100);
        assertFalse(barge.membership().consents().allows(Way.NUDGE, Actor.of(eve.entity.port())));
        assertEquals(asked, claims.breakEvents.size());
    }

    private void thump(Vec3 centre) {
        Explosion tnt = blast(centre);
        tnt.breaksBlocks = false;
        tnt.detonate();
    }
}
