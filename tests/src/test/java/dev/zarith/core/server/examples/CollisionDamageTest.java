package dev.zarith.core.server.examples;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.PhysicsFixture;
import dev.zarith.core.server.group.Contact;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.level.GroupEvent;
import dev.zarith.core.server.level.ModAccess;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class CollisionDamageTest extends PhysicsFixture {
    private final List<Contact> heard = new ArrayList<>();

    /** As the example does. */
    @BeforeEach
    void crackWhatRunsAground() {
        level.groups().events().tellTo(List.of(event -> {
            if (event instanceof GroupEvent.Collided(Contact contact)) {
                heard.add(contact);
                ServerGroup group = contact.group();
                if (contact.other() == null && contact.impulse() > 2 * mass(group)) {
                    new ModAccess(group, () -> true).setBlock(contact.cell(), () -> parse("cracked_stone_bricks"));
                }
            }
        }));
    }

    @Test
    void theBowOfABeamThatRunsIntoAWallAtAnOddHeadingCracks() {
        level.fill(at(6, 66, -8), at(6, 74, 8), "stone");
        ServerGroup beam = floating(new Pose(new Vec3(0, 70, 0), heading(12)), at(3, 0, 0));
        beam.body().setVelocity(new Vec3(4, 0, 0), Vec3.ZERO);
        double slowing = tickUntilHeard(beam);

        Contact contact = heard.getFirst();
        assertEquals(6, contact.place().x(), 0.25);
        assertEquals(6, contact.otherCell().x());
        assertEquals(-slowing * mass(beam), contact.normal().x() * contact.impulse(), 0.1 * contact.impulse());
        assertEquals("cracked_stone_bricks", level.contents(beam).get(at(3, 0, 0)));
        assertEquals(3, Collections.frequency(level.contents(beam).values(), "stone_bricks"));
    }

    @Test
    void twoGroupsUnderWayAreOneContact() {
        ServerGroup ahead = floating(Pose.at(2, 70, 0), Pos.ZERO);
        ServerGroup behind = floating(Pose.at(0, 70, 0), Pos.ZERO);
        ahead.body().setVelocity(new Vec3(3, 0, 0), Vec3.ZERO);
        behind.body().setVelocity(new Vec3(6, 0, 0), Vec3.ZERO);
        tickUntilHeard(behind);
        game.tick(10);

        assertEquals(1, heard.size());
        Contact contact = heard.getFirst();
        assertEquals(Set.of(ahead, behind), Set.of(contact.group(), contact.other()));
        // Two equal masses that close at 3 m/s and go on together.
        assertEquals(1.5 * mass(ahead), contact.impulse(), 0.3 * mass(ahead));
    }

    private ServerGroup floating(Pose pose, Pos bow) {
        ServerGroup group = simulate(pose, solid(Pos.ZERO, bow, "stone_bricks"));
        group.body().setGravityScale(0);
        return group;
    }

    /** Returns the speed along x that the group has lost in that tick. */
    private double tickUntilHeard(ServerGroup group) {
        double before = 0;
        for (int tick = 0; tick < 40 && heard.isEmpty(); tick++) {
            before = velocity(group).x();
            game.tick(1);
        }
        assertEquals(1, heard.size());
        return before - velocity(group).x();
    }

    private static double mass(ServerGroup group) {
        return group.body().mass().kilograms();
    }
}
