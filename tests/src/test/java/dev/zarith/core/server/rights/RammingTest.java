package dev.zarith.core.server.rights;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.Puppet;
import dev.zarith.core.server.group.ServerGroup;
import java.util.Map;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** One group against another. */
class RammingTest extends RightsFixture {
    @ParameterizedTest
    @CsvSource({
        "lock, Eve, 5, false",
        "lock, Eve, 60, false",
        "lock, nobody, 10, false",
        "lock, Ann, 10, true",
        "claim, Eve, 10, false",
        "claim, Ann, 10, true",
        "none, Eve, 10, true"
    })
    void aParkedShipGivesWayOnlyToThoseWhoMayMoveIt(String guard, String rammer, double speed, boolean moves) {
        ServerGroup ship = annsShip();
        orders(ann, ship).lock(guard.equals("lock"));
        if (guard.equals("claim")) {
            claims.claim("Ann", at(-5, 0, -1), at(20, 100, 20));
        }
        double way = ram(ship, rammer.equals("nobody") ? null : rammer.equals("Ann") ? ann : eve, speed);
        assertTrue(moves ? way > 1 : way < 0.02, "moved by " + way);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void itHoldsWithItsOwnerAwayAfterAStopOrACrash(boolean crashes) {
        annsShip();
        game.server().saveAndFlush();
        ServerGroup ship = comeBack(crashes);
        ann.leave();
        assertEquals(0, ram(ship, eve, 10), 0.02);
    }

    @Test
    void theOwnersOwnCrateIsNoBatteringRam() {
        ServerGroup ship = annsShip();
        ship.body().setGravityScale(0.05);
        ServerGroup crate = crate(1, GROUND, -2);
        crate.body().setOwner(ann.entity.uuid());
        settle();
        Vec3 start = ship.bounds().centre();
        assertEquals(1, push(eve, crate) + push(eve, crate) + push(eve, crate), 0.2);
        assertEquals(0, movedFrom(start, ship), 0.02);
    }

    @Test
    void theOwnersOwnCrateIsNoBilliardBall() {
        ServerGroup ship = annsShip();
        ship.body().setGravityScale(0.05);
        ServerGroup crate = simulate(Pose.at(1, GROUND, -14), Map.of(Pos.ZERO, "obsidian"));
        crate.body().setOwner(ann.entity.uuid());
        settle();
        Vec3 start = ship.bounds().centre();
        ServerGroup cue = simulate(Pose.at(0, GROUND, -20), solid(Pos.ZERO, at(2, 0, 2), "obsidian"));
        cue.body().setOwner(eve.entity.uuid());
        cue.body().setVelocity(new Vec3(0, 0, 25), Vec3.ZERO);
        while (crate.bounds().min().z() < -12 && game.ticks() < 1000) {
            game.tick(1);
        }
        cue.discard();
        game.tick(60);
        assertTrue(crate.bounds().max().z() > -1, crate.bounds()::toString);
        assertEquals(0, movedFrom(start, ship), 0.02);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void blocksThatArePutInsideSqueezeOutOnlyAnUnlockedShip(boolean isLocked) {
        ServerGroup before = annsShip();
        orders(ann, before).lock(isLocked);
        Vec3 start = before.bounds().centre();
        level.fill(at(0, 64, 0), at(2, 64, 2), "stone");
        game.tick(60);
        ServerGroup ship = comeBack(false);
        ship.body().setAsleep(false);
        game.tick(60);
        assertEquals(isLocked, movedFrom(start, ship) < 0.02);

        approach(ann, ship);
        ann.use(ship, HELM);
        game.tick(60);
        assertEquals(GROUND + 1, bottom(ship), 0.05, "its owner gets it out");
    }

    @Test
    void itFallsAgainOnceTheRammerHasStopped() {
        ServerGroup ship = annsShip();
        ram(ship, eve, 10);
        level.fill(at(-2, 60, -2), at(5, 60, 5), "stone");
        level.fill(at(-1, 63, 0), at(4, 63, 4), "air");
        level.fill(at(-1, 63, -1), at(4, 63, -1), "air");
        game.tick(60);
        assertTrue(bottom(ship) < 62, ship.bounds()::toString);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aStrangersLoadSinksOnlyAnUnlockedBoat(boolean isLocked) {
        level.fill(at(-8, 63, -8), at(10, 63, 10), "air");
        level.fill(at(-8, 52, -8), at(10, 52, 10), "stone");
        level.fill(at(-8, 53, -8), at(10, 63, 10), "water");
        ServerGroup boat = ship(ann, Pose.at(0, 63.5, 0));
        orders(ann, boat).lock(isLocked);
        double afloat = bottom(boat);
        simulate(Pose.at(0, 68, 0), solid(Pos.ZERO, at(2, 2, 2), "stone"))
                .body()
                .setOwner(eve.entity.uuid());
        game.tick(200);
        game.restart();
        level = game.level();
        game.tick(20);
        level.groups().all().forEach(group -> group.body().setAsleep(false));
        game.tick(100);
        double sunk = afloat
                - level.groups().all().stream()
                        .mapToDouble(group -> bottom(group))
                        .min()
                        .orElseThrow();
        assertTrue(isLocked ? sunk < 0.05 : sunk > 2, "sunk by " + sunk);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aDeckCarriesAShipThatWasParkedOnItButNotOneThatItWasSlidUnder(boolean isParkedOnDeck) {
        Supplier<ServerGroup> makeDeck =
                () -> simulate(Pose.at(-3, GROUND, -3), solid(Pos.ZERO, at(8, 0, 8), "oak_planks"));
        ServerGroup deck = isParkedOnDeck ? makeDeck.get() : null;
        if (!isParkedOnDeck) {
            level.fill(at(0, 64, 0), at(2, 64, 2), "stone");
        }
        ServerGroup ship = ship(ann, Pose.at(0, GROUND + 1, 0));
        if (!isParkedOnDeck) {
            // She leaves the helm when it is long asleep.
            approach(ann, ship);
            ann.use(ship, HELM);
            game.tick(200);
            ann.leave();
            game.tick(60);
            level.fill(at(0, 64, 0), at(2, 64, 2), "air");
            deck = makeDeck.get();
        }
        deck.body().setOwner(eve.entity.uuid());
        for (int tick = 0; tick < 60; tick++) {
            deck.body().setVelocity(new Vec3(0, 1.5, 0), Vec3.ZERO);
            game.tick(1);
        }
        double lifted = bottom(ship) - GROUND - 1;
        assertTrue(isParkedOnDeck ? lifted > 2 : lifted < 0.05, "lifted by " + lifted);
    }

    /** Drives a block of obsidian south into it, and returns how far that has moved it. */
    private double ram(ServerGroup ship, Puppet owner, double speed) {
        Vec3 start = ship.bounds().centre();
        ServerGroup ram = simulate(Pose.at(0, GROUND, -12), solid(Pos.ZERO, at(2, 2, 2), "obsidian"));
        ram.body().setOwner(owner == null ? null : owner.entity.uuid());
        for (int tick = 0; tick < 12 * 20 / speed + 5; tick++) {
            ram.body().setVelocity(new Vec3(0, 0, speed), Vec3.ZERO);
            game.tick(1);
        }
        game.tick(20);
        assertTrue(ram.bounds().max().z() > -1, "it must have got there");
        return movedFrom(start, ship);
    }
}
