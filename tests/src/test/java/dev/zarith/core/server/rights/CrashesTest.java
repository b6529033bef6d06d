package dev.zarith.core.server.rights;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.Puppet;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.standin.server.Explosion;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Whose collisions may break and shove a ship. */
class CrashesTest extends RightsFixture {
    private static final int WHOLE = 13;

    @ParameterizedTest
    @CsvSource({
        "lock, Eve, parked, false",
        "lock, Eve, steered, false",
        "lock, nobody, parked, false",
        "lock, Ann, parked, true",
        "claim, Eve, parked, false",
        "claim, Ann, parked, true",
        "none, Eve, parked, true",
        "none, Eve, steered, true"
    })
    void onlyThoseWhoMayMineAShipBreakItByRammingOrByDroppingThingsOnIt(
            String guard, String culprit, String state, boolean breaks) {
        for (Vec3 way : new Vec3[] {new Vec3(0, 0, 1), new Vec3(0, -1, 0)}) {
            ServerGroup ship = guarded(guard, state.equals("steered"));
            Vec3 start = new Vec3(0.2, GROUND + 0.05, 0.2).minus(way.times(9));
            ServerGroup ram = simulate(Pose.at(start.x(), start.y(), start.z()), solid(Pos.ZERO, at(1, 1, 1), "stone"));
            if (!culprit.equals("nobody")) {
                handle(ram, culprit.equals("Ann") ? ann : eve);
            }
            ram.body().setVelocity(way.times(20), Vec3.ZERO);
            game.tick(30);
            assertEquals(breaks, ship.blockCount() < WHOLE, "along " + way);
            level.groups().all().forEach(ServerGroup::discard);
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aCrateThatTheOwnerHasSetMovingIsNoCannonballForAStranger(boolean isLocked) {
        ServerGroup ship = guarded(isLocked ? "lock" : "none", false);
        ServerGroup crate = simulate(Pose.at(1, GROUND, -12), solid(Pos.ZERO, Pos.ZERO, "obsidian"));
        crate.body().setFriction(0);
        crate.body().setVelocity(new Vec3(0, 0, 1), Vec3.ZERO);
        handle(crate, ann);
        game.tick(50);
        ServerGroup cue = simulate(Pose.at(0, GROUND, -20), solid(Pos.ZERO, at(2, 0, 2), "obsidian"));
        handle(cue, eve);
        cue.body().setVelocity(new Vec3(0, 0, 30), Vec3.ZERO);
        game.tick(8);
        cue.discard();
        assertTrue(velocity(crate).z() > 15, velocity(crate)::toString);
        game.tick(20);
        assertEquals(isLocked, ship.blockCount() == WHOLE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"lock", "claim", "none"})
    void theGroundThatIsDugFromUnderAShipBreaksItOnlyIfNothingGuardsIt(String guard) {
        ServerGroup ship = guarded(guard, false);
        level.fill(at(-9, 30, -9), at(9, 30, 9), "stone");
        level.fill(at(-9, 63, -9), at(9, 63, 9), "air");
        game.tick(100);
        assertEquals(31, bottom(ship), 1);
        assertEquals(!guard.equals("none"), ship.blockCount() == WHOLE);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aLockDoesNotKeepItsDriverFromWreckingIt(boolean isWallAStrangersShip) {
        ServerGroup wall = isWallAStrangersShip ? ship(eve, Pose.at(0, GROUND, 8)) : null;
        level.fill(at(-9, 64, 13), at(9, 66, 13), "stone");
        ServerGroup ship = guarded("lock", true);
        ship.body().setVelocity(new Vec3(0, 0, 25), Vec3.ZERO);
        game.tick(30);
        assertTrue(ship.blockCount() < WHOLE);
        assertEquals(WHOLE, wall == null ? WHOLE : wall.blockCount());
    }

    @ParameterizedTest
    @CsvSource({"lock, 1.5, 0", "lock, 5, 20", "lock, 30, 0", "none, 5, 0"})
    void aShipThatIsSteeredIsShovedOnlyByThoseWhoMayMoveIt(String guard, double speed, double degrees) {
        level.fill(at(-20, 63, -20), at(20, 63, 30), "air");
        level.fill(at(-20, 57, -20), at(20, 57, 30), "stone");
        level.fill(at(-20, 58, -20), at(20, 63, 30), "water");
        ServerGroup ship = guarded(guard, true);
        game.tick(60);
        Vec3 start = ship.bounds().centre();
        ServerGroup ram = simulate(
                new Pose(new Vec3(-1, 62.5, -12), heading(degrees)), solid(Pos.ZERO, at(6, 2, 6), "oak_planks"));
        for (int tick = 0; tick < 160; tick++) {
            handle(ram, eve);
            double thrust = Math.clamp(speed - velocity(ram).z(), 0, tick == 0 ? speed : 0.15);
            ram.body()
                    .setVelocity(
                            velocity(ram).plus(new Vec3(0, 0, thrust)),
                            ram.body().velocity().angular());
            game.tick(1);
        }
        assertTrue(ram.bounds().max().z() > -1, "it must have got there");
        double way = movedFrom(start, ship);
        assertTrue(guard.equals("lock") ? way < 1.5 : way > 10, "moved by " + way);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aStrangersNearMissesDoNotWeakenALockedShip(boolean isLocked) {
        ServerGroup ship = guarded(isLocked ? "lock" : "none", false);
        level.groups().server().physics().setFrozen(ship.id(), true);
        nearMiss(eve);
        nearMiss(eve);
        assertEquals(WHOLE, ship.blockCount());
        nearMiss(ann);
        assertEquals(isLocked, ship.blockCount() == WHOLE);
    }

    private void nearMiss(Puppet who) {
        Explosion explosion = blast(new Vec3(0.5, GROUND + 0.5, 8.55));
        explosion.culprit = who.entity;
        explosion.detonate();
    }

    private ServerGroup guarded(String guard, boolean isSteered) {
        ServerGroup ship = annsShip();
        orders(ann, ship).lock(guard.equals("lock"));
        if (guard.equals("claim")) {
            claims.claim("Ann", at(-5, 0, -1), at(20, 100, 20));
        }
        if (isSteered) {
            approach(ann, ship);
            ann.use(ship, HELM);
            game.tick(5);
            assertEquals(1, ship.entity().passengers().size());
        }
        return ship;
    }

    /** As by steering or pushing it. */
    private void handle(ServerGroup group, Puppet who) {
        level.groups().server().rights().handleGroup(group.id(), who.entity.uuid());
    }
}
