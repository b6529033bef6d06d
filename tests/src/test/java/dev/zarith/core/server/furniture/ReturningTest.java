package dev.zarith.core.server.furniture;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.LevelFixture;
import dev.zarith.core.server.assembly.Assembly;
import dev.zarith.core.server.assembly.Disassembly;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.level.LevelGroups;
import dev.zarith.core.text.Refusal;
import dev.zarith.standin.server.Level;
import dev.zarith.standin.server.Mob;
import dev.zarith.standin.server.Server;
import dev.zarith.standin.server.ServerPlayer;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Ann logs in where the game last saved her: on a mat high in the air, which is no longer there. */
class ReturningTest extends CabinFixture {
    private static final Pose AWAY = new Pose(new Vec3(70, 90, 20), LevelFixture.heading(80));
    private static final Vec3 SPOT = new Vec3(2.5, 0, -1.5);

    @BeforeEach
    void standOnTheMat() {
        launch(Map.of(new Pos(2, -1, -2), "coal_block"));
        board(ann, SPOT);
        game.joinWithoutClient("Bob");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aBuildThatSheWasSavedOnIsLaunchedBeforeOrAfterACrash(boolean isLaunchedFirst) throws Refusal {
        dock();
        game.server().saveAndFlush();
        // The crash takes this back.
        ann.teleport(new Vec3(0.5, 64, 0.5));
        game.tick(10);
        if (isLaunchedFirst) {
            flyAway(assemble());
        }
        crash();
        if (!isLaunchedFirst) {
            flyAway(assemble());
        }
        assertComesBackOnTheMat(level());
    }

    @Test
    void aCrashTakesHerBackToTheAutosaveAndNotHerShip() {
        game.server().saveAndFlush();
        flyAway(ship());
        game.tick(600);
        crash();
        assertComesBackOnTheMat(level());
    }

    @Test
    void aCrashTakesHerShipBackFromFarAway() {
        game.server().saveAndFlush();
        step = new Vec3(1, 0, 0);
        game.tick(620);
        step = Vec3.ZERO;
        game.crash();
        game.tick(80);
        assertOnTheMat(level());
    }

    @Test
    void aCrashTakesHerBackToAShipThatHasDockedSince() throws Refusal {
        game.server().saveAndFlush();
        flyAway(ship());
        dock();
        crash();
        ann.join();
        game.tick(60);
        assertEquals("coal_block", level().snapshot().get(below(ann.body().feet())));
        assertEquals(0, ann.onServer().longestFall, 1);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void sheFollowsAShipThatWasFetchedToAnotherDimension(boolean restarts) {
        ship().membership().title().rename("Gull");
        ann.leave();
        ServerPlayer cy = game.joinWithoutClient("Cy");
        cy.gear.isOperator = true;
        cy.teleportTo(nether(), new Vec3(1000.5, 64, 0.5));
        game.tick(20);
        cy.commands().fleet().fetch("Gull");
        game.tick(20);
        assertEquals(1, nether().groups().all().size(), cy.chat::toString);
        if (restarts) {
            game.restart();
        }
        assertComesBackOnTheMat(nether());
    }

    @Test
    void sheIsNotSetDownInLavaIfHerShipIsGone() {
        level().fill(new Pos(30, 63, -18), new Pos(50, 63, 2), "lava");
        ann.leave();
        game.tick(2);
        ship().discard();
        ann.join();
        game.tick(260);
        Vec3 feet = ann.body().feet();
        assertEquals(64, feet.y(), 1e-6);
        assertTrue(feet.x() < 30 || feet.x() > 51 || feet.z() < -18 || feet.z() > 3, feet::toString);
        assertEquals(0, ann.onServer().longestFall, 1);
    }

    @Test
    void sheIsBroughtToTheSpawnIfThereIsOnlyLavaInReach() {
        level().fill(new Pos(-30, 63, -80), new Pos(112, 63, 62), "lava");
        ann.leave();
        game.tick(2);
        ship().discard();
        ann.join();
        game.tick(260);
        assertNear(Server.SPAWN, ann.body().feet(), 1.1);
        assertNear(Server.SPAWN, ann.onServer().feet(), 1.1);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aMobIsStillAboardAfterAStopOrACrash(boolean crashes) {
        Vec3 spot = new Vec3(-2.5, 0, 2.5);
        level().add(new Mob(level()), ship().pose().toWorld(spot.plus(new Vec3(0, 0.3, 0))));
        game.tick(20);
        step = new Vec3(0.2, 0, 0.1);
        game.tick(20);
        if (crashes) {
            game.server().saveAndFlush();
            game.crash();
        } else {
            game.restart();
        }
        game.tick(60);
        assertNear(
                spot,
                ship().pose().toLocal(level().entities.all(Mob.class).getFirst().feet()),
                0.5);
    }

    private Level nether() {
        return game.server().level("minecraft:the_nether");
    }

    /** Nobody has logged out. Only Bob is back. */
    private void crash() {
        game.crashAndStayEmpty();
        game.joinWithoutClient("Bob").teleportTo(level(), new Vec3(40.5, 64, 8.5));
        game.tick(10);
    }

    private void dock() throws Refusal {
        new Disassembly(level().groups()).run(ship(), null);
        game.tick(20);
    }

    private ServerGroup assemble() throws Refusal {
        LevelGroups groups = level().groups();
        return new Assembly(groups, groups.journal(), groups::newGroup)
                .run(new Pos(30, 75, -18), new Pos(50, 85, 2), null, _ -> {});
    }

    /** An edit has the store keep its new place. */
    private void flyAway(ServerGroup ship) {
        ship.teleport(AWAY);
        game.tick(20);
        ship.membership().decided();
        game.tick(20);
    }

    private void assertComesBackOnTheMat(Level level) {
        ann.join();
        game.tick(80);
        assertOnTheMat(level);
    }

    private void assertOnTheMat(Level level) {
        ServerGroup ship = level.groups().all().getFirst();
        assertEquals("coal_block", level.contents(ship).get(below(spot(ann, ship))));
        assertEquals(0, ann.onServer().longestFall, 1);
    }

    private static Pos below(Vec3 feet) {
        return Pos.containing(feet.minus(new Vec3(0, 0.1, 0)));
    }
}
