package dev.zarith.core.server.examples;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.PhysicsFixture;
import dev.zarith.core.server.command.Conversions;
import dev.zarith.core.server.group.Contact;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.level.GroupEvent;
import dev.zarith.core.server.level.ModAccess;
import dev.zarith.core.text.Refusal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CollisionDamageTest extends PhysicsFixture {
    private final List<Contact> heard = new ArrayList<>();
    private final Map<UUID, Integer> knocks = new HashMap<>();
    private final List<Integer> reports = new ArrayList<>();

    /** As the example does. */
    @BeforeEach
    void register() {
        level.groups().events().tellTo(List.of(event -> {
            switch (event) {
                case GroupEvent.Launched it -> knocks.put(uuid(it.group()), 0);
                case GroupEvent.Collided it -> collide(it.contact());
                case GroupEvent.Split it ->
                    it.pieces().forEach(piece -> knocks.compute(uuid(piece), (_, _) -> knocks.get(uuid(it.group()))));
                case GroupEvent.Docked it -> reports.add(it.player() == null ? null : knocks.get(uuid(it.group())));
                case GroupEvent.Removed it -> knocks.remove(uuid(it.group()));
                default -> {}
            }
        }));
    }

    @Test
    void aKnockIsCountedFromTheLaunchThroughASplitToTheDockingOfEachPart() throws Refusal {
        level.fill(at(6, 66, -8), at(6, 74, 8), "stone");
        Map<Pos, String> blocks = solid(at(-2, 70, 0), at(3, 70, 0), "stone_bricks");
        blocks.forEach(level::put);
        Conversions mod = new Conversions(level.groups(), player.entity.port());
        ServerGroup beam = mod.assemble(blocks.keySet());
        beam.body().setGravityScale(0);
        beam.body().setVelocity(new Vec3(4, 0, 0), Vec3.ZERO);
        tickUntilHeard(beam);

        beam.body().setVelocity(Vec3.ZERO, Vec3.ZERO);
        beam.removeBlock(at(2, 0, 0));
        game.tick(2);
        List<ServerGroup> parts = level.groups().all();
        assertEquals(2, parts.size());
        for (ServerGroup part : parts) {
            mod.disassemble(part);
        }
        game.tick(1);
        assertEquals(List.of(1, 1), reports);
        assertEquals(Map.of(), knocks);
        assertEquals("cracked_stone_bricks", level.at(at(5, 70, 0)));
    }

    @ParameterizedTest
    @CsvSource({"open, cracked_stone_bricks", "locked, stone_bricks", "claimed, stone_bricks"})
    void aStrangerCracksOnlyWhatNoLockOrClaimProtects(String protection, String after) {
        ServerGroup victim = floating(Pose.at(2, 70, 0), Pos.ZERO);
        ServerGroup ram = floating(Pose.at(0, 70, 0), Pos.ZERO);
        ram.body().setOwner(player.entity.uuid());
        victim.body().setOwner(new UUID(1, 1));
        if (protection.equals("locked")) {
            victim.membership().title().makeShip();
        } else if (protection.equals("claimed")) {
            claims.claim("Bob", at(-9, 60, -9), at(19, 80, 9));
        }
        player.gear.isOperator = false;
        victim.body().setVelocity(new Vec3(-2.5, 0, 0), Vec3.ZERO);
        ram.body().setVelocity(new Vec3(2.5, 0, 0), Vec3.ZERO);
        tickUntilHeard(ram);
        assertEquals(Map.of(Pos.ZERO, after), level.contents(victim));
        assertFalse(new ModAccess(ram, () -> true).mayDamage(at(0, 1, 0), player.entity.uuid()), "there is no block");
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

    private void collide(Contact contact) {
        heard.add(contact);
        ServerGroup other = contact.other();
        knock(contact.group(), contact.cell(), contact.impulse(), other == null ? contact.group() : other);
        if (other != null) {
            knock(other, contact.otherCell(), contact.impulse(), contact.group());
        }
    }

    private void knock(ServerGroup group, Pos position, double impulse, ServerGroup by) {
        if (impulse > 2 * mass(group)) {
            knocks.computeIfPresent(uuid(group), (_, count) -> count + 1);
            ModAccess access = new ModAccess(group, () -> true);
            if (access.mayDamage(position, by.body().owner())) {
                access.setBlock(position, () -> parse("cracked_stone_bricks"));
            }
        }
    }

    private static UUID uuid(ServerGroup group) {
        return group.entity().uuid();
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
