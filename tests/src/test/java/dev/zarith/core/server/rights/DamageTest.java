package dev.zarith.core.server.rights;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.standin.server.Explosion;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Fire and blasts, against locks and claims. */
class DamageTest extends RightsFixture {
    @ParameterizedTest
    @ValueSource(strings = {"stays", "leaves", "restart", "crash"})
    void fireFromTheUnclaimedEndStopsAtTheClaim(String lighter) {
        level.fire.spreads = true;
        ServerGroup pier = level.spawn(Pose.at(0, GROUND, 0), solid(at(-3, 0, 0), at(3, 3, 3), "oak_planks"));
        claims.claim("Ann", at(0, 0, -20), at(20, 100, 20));
        eve.moveEye(new Vec3(-2.5, GROUND + 6, 1.5));
        game.tick(1);
        for (Pos cell : solid(at(-3, 3, 0), at(-1, 3, 3), "").keySet()) {
            eve.useTool("flint_and_steel", false, pier, cell, Side.UP);
        }
        if (lighter.equals("leaves")) {
            eve.leave();
        } else if (!lighter.equals("stays")) {
            game.server().saveAndFlush();
            pier = comeBack(lighter.equals("crash"));
            level.fire.spreads = true;
        }
        game.tick(3000);
        Set<Pos> left = level.contents(pier).keySet();
        assertEquals(64, left.stream().filter(cell -> cell.x() >= 0).count());
        assertTrue(left.size() < 64 + 40, "the unclaimed end must burn, but there are " + left.size());
    }

    @Test
    void lavaDoesNotBurnWithTheRightsOfWhoKeepsAHearth() {
        level.fire.spreads = true;
        ServerGroup ship = annsShip();
        for (int x = 3; x <= 7; x++) {
            ship.setBlock(at(x, 0, 1), parse(x < 7 ? "stone" : "netherrack"));
        }
        approach(ann, ship);
        assertTrue(level.groups().server().fire().ignite(ship.id(), at(7, 1, 1), ann.entity.id()));
        int whole = ship.blockCount();
        level.fill(at(-1, 64, -1), at(-1, 64, 3), "lava");
        game.tick(3000);
        assertEquals(whole, ship.blockCount());
        assertTrue(level.groups().server().fire().spots(ship.id()).contains(at(7, 1, 1)));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void lavaBurnsAShipOnlyIfItIsUnlocked(boolean isLocked) {
        level.fire.spreads = true;
        ServerGroup ship = annsShip();
        orders(ann, ship).lock(isLocked);
        int whole = ship.blockCount();
        level.fill(at(-1, 64, -1), at(-1, 64, 3), "lava");
        game.tick(3000);
        assertEquals(isLocked, ship.blockCount() == whole);
        if (isLocked) {
            level.fill(at(-1, 64, -1), at(-1, 64, 3), "air");
            game.tick(3000);
            assertEquals(List.of(), level.groups().server().fire().spots(ship.id()));
        }
    }

    /** With no explosion event, as on Fabric. */
    @ParameterizedTest
    @CsvSource({
        "lock, Eve, false",
        "lock, nobody, false",
        "lock, Ann, true",
        "claim, Eve, false",
        "claim, nobody, false",
        "claim, Ann, true",
        "none, nobody, true"
    })
    void aBlastBreaksAndThrowsOnlyWhatItsCulpritMay(String guard, String culprit, boolean acts) {
        ServerGroup ship = annsShip();
        orders(ann, ship).lock(guard.equals("lock"));
        claims.allowsBreak = (who, _) -> !guard.equals("claim") || who.name.equals("Ann");
        int whole = ship.blockCount();
        Vec3 start = ship.pose().origin();
        Explosion tnt = blast(new Vec3(-2.5, GROUND + 0.5, 1.5));
        tnt.culprit = culprit.equals("nobody") ? null : (culprit.equals("Ann") ? ann : eve).entity;
        tnt.detonate();
        game.tick(20);
        assertEquals(acts, ship.blockCount() < whole);
        assertEquals(acts, ship.pose().origin().minus(start).length() > 0.01);
        assertEquals(acts, !level.effects.isEmpty());
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aClaimThatForbidsExplosionsKeepsACartFromBeingThrown(boolean breaksBlocks) {
        ServerGroup cart = simulate(Pose.at(0, GROUND, 0), Map.of(Pos.ZERO, "chest{gold}"));
        settle();
        Vec3 start = cart.bounds().centre();
        claims.allowsBlast = there -> there.x() < 0;
        Explosion tnt = blast(new Vec3(-1, GROUND + 0.1, 0.5));
        tnt.breaksBlocks = breaksBlocks;
        tnt.detonate();
        game.tick(40);
        assertEquals(0, movedFrom(start, cart), 0.01);
    }

    @Test
    void aClaimedPieceThatABlastSplitsOffIsNotThrown() {
        Map<Pos, String> blocks = new HashMap<>(solid(at(-9, 0, 0), at(-2, 0, 0), "obsidian"));
        blocks.putAll(Map.of(at(-1, 0, 0), "white_wool", Pos.ZERO, "chest{gold}"));
        simulate(Pose.at(0, GROUND, 0), blocks);
        settle();
        claims.claim("Ann", at(0, 0, -20), at(20, 100, 20));
        blast(new Vec3(-0.5, GROUND + 0.5, -1)).detonate();
        game.tick(40);
        ServerGroup chest = level.groups().all().getLast();
        assertEquals(1, chest.blockCount());
        assertEquals(0, movedFrom(new Vec3(0.5, GROUND + 0.5, 0.5), chest), 0.2);
    }
}
