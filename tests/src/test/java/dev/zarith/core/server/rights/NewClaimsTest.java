package dev.zarith.core.server.rights;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.group.Access;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.standin.server.Arrow;
import dev.zarith.standin.server.Explosion;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Land is claimed just after a stranger was allowed to move a group there. */
class NewClaimsTest extends RightsFixture {
    @Test
    void aPushStops() {
        ServerGroup crate = crate(0, GROUND, 0);
        settle();
        assertTrue(push(eve, crate) > 0.5);
        game.tick(20);
        claimAll();
        assertEquals(0, push(eve, crate), 0.01);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aPushOnALargeGroupWaitsUntilItsLastBlockIsAskedAbout(boolean isClaimed) {
        ServerGroup raft = simulate(Pose.at(-12, 90, 0), solid(Pos.ZERO, at(24, 1, 24), "white_wool"));
        raft.body().setGravityScale(0);
        game.tick(2);
        Pos last = new Access(raft).extent().getLast();
        claims.allowsBreak = (_, there) -> !isClaimed || !there.equals(last);
        assertEquals(!isClaimed, push(eve, raft) > 1e-6);
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 24})
    void aRamStops(int side) {
        ServerGroup raft = simulate(Pose.at(0, GROUND, 0), solid(Pos.ZERO, at(side, 0, side), "white_wool"));
        raft.body().setOwner(ann.entity.uuid());
        ServerGroup ram = simulate(Pose.at(0, GROUND, -4), solid(Pos.ZERO, at(2, 2, 2), "obsidian"));
        ram.body().setOwner(eve.entity.uuid());
        settle();
        assertTrue(shove(ram, raft) > 0.1);
        game.tick(20);
        claimAll();
        assertEquals(0, shove(ram, raft), 0.02);
    }

    @Test
    void aClaimOfOneBlockStopsTheRammingOfALargeGroupWithinHalfABlock() {
        ServerGroup raft = simulate(Pose.at(-11, GROUND, 0), solid(Pos.ZERO, at(24, 0, 24), "white_wool"));
        ServerGroup ram = simulate(Pose.at(-2, GROUND, -8), solid(Pos.ZERO, at(6, 4, 6), "gold_block"));
        ram.body().setOwner(eve.entity.uuid());
        settle();
        assertTrue(shove(ram, raft) > 1);
        Pos cell = raft.pose().worldBlockOf(at(4, 0, 7));
        claims.claim("Ann", cell, cell);
        assertEquals(0, shove(ram, raft), 0.7);
    }

    @Test
    void theNextBlastThrowsNoLargeGroup() {
        ServerGroup raft = simulate(Pose.at(0, 90, 0), solid(Pos.ZERO, at(24, 0, 24), "white_wool"));
        raft.body().setGravityScale(0);
        game.tick(2);
        assertTrue(gain(raft, () -> thump(new Vec3(12.5, 88, 12.5))) > 0.01);
        claimAll();
        assertEquals(0, gain(raft, () -> thump(new Vec3(12.5, 88, 12.5))), 1e-6);
    }

    @Test
    void theNextArrowPushesNothing() {
        ServerGroup crate = crate(0, 90, 0);
        crate.body().setGravityScale(0);
        game.tick(2);
        Runnable shot = () -> level.add(new Arrow(level), new Vec3(-1, 90.5, 0.5)).velocity = new Vec3(3, 0, 0);
        assertTrue(gain(crate, shot) > 0.1);
        claimAll();
        assertEquals(0, gain(crate, shot), 1e-6);
    }

    private void claimAll() {
        claims.claim("Ann", at(-50, 0, -50), at(50, 200, 50));
    }

    /** The speed that a blow gives a group at rest. */
    private double gain(ServerGroup group, Runnable blow) {
        group.body().setVelocity(Vec3.ZERO, Vec3.ZERO);
        blow.run();
        game.tick(2);
        return velocity(group).length();
    }

    /** Eve steers the ram south. */
    private double shove(ServerGroup ram, ServerGroup target) {
        Vec3 start = target.centreOfMass();
        for (int tick = 0; tick < 25; tick++) {
            level.groups().server().rights().handleGroup(ram.id(), eve.entity.uuid());
            ram.body().setVelocity(new Vec3(0, 0, 3), Vec3.ZERO);
            game.tick(1);
        }
        return target.centreOfMass().minus(start).length();
    }

    private void thump(Vec3 centre) {
        Explosion tnt = blast(centre);
        tnt.breaksBlocks = false;
        tnt.detonate();
    }
}
