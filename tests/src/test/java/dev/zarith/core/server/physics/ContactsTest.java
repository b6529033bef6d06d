package dev.zarith.core.server.physics;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Rotation;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.PhysicsFixture;
import dev.zarith.core.server.group.Contact;
import dev.zarith.core.server.group.GroupFeature;
import dev.zarith.core.server.group.ServerGroup;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ContactsTest extends PhysicsFixture {
    private final List<Contact> contacts = new ArrayList<>();

    @Test
    void aLandingIsToldOnceWithTheMomentumThatItTookAndSlidingNever() {
        listen(contacts::add);
        ServerGroup crate = crate(3, GROUND + 1, -5);
        settle();
        assertEquals(1, contacts.size(), contacts::toString);
        Contact landing = contacts.removeFirst();
        assertSame(crate, landing.group());
        assertNull(landing.other());
        assertEquals(Pos.ZERO, landing.cell());
        assertEquals(63, landing.otherCell().y());
        assertEquals(
                0, landing.otherCell().centre().minus(new Vec3(3.5, 63.5, -4.5)).length(), 1.5);
        assertEquals(GROUND, landing.place().y(), 0.1);
        assertEquals(1, landing.normal().y(), 1e-3);
        double speed = Math.sqrt(2 * 9.81);
        assertEquals(speed, landing.speed(), 0.5);
        assertEquals(500 * speed, landing.impulse(), 300);

        crate.body().setVelocity(new Vec3(0, 0, 9), Vec3.ZERO);
        settle();
        assertEquals(List.of(), contacts);
    }

    @ParameterizedTest
    @CsvSource({"0, true", "37, true", "200, false"})
    void twoGroupsAreToldOnceWithTheCellOfEach(double degrees, boolean isWallSimulated) {
        listen(contacts::add);
        Rotation turn = heading(degrees);
        Pose pose = new Pose(new Vec3(0, 80, 0), turn);
        ServerGroup wall = level.spawn(pose, solid(Pos.ZERO, at(8, 8, 0), "stone"));
        if (isWallSimulated) {
            wall.body().setSimulated(true);
            wall.body().setGravityScale(0);
        }
        ServerGroup bolt = simulate(
                new Pose(pose.toWorld(new Vec3(4.5, 4.5, -5)), turn), solid(Pos.ZERO, at(0, 0, 2), "oak_planks"));
        bolt.body().setGravityScale(0);
        bolt.body().setVelocity(turn.apply(new Vec3(0, 0, 4)), Vec3.ZERO);
        game.tick(30);
        assertEquals(1, contacts.size(), contacts::toString);
        Contact found = contacts.getFirst();
        Contact contact = found.group() == bolt
                ? found
                : new Contact(
                        found.other(),
                        found.otherCell(),
                        found.group(),
                        found.cell(),
                        found.place(),
                        found.normal().times(-1),
                        found.impulse(),
                        found.speed());
        assertTrue(found.group().body().isSimulated());
        assertSame(wall, contact.other());
        assertEquals(at(0, 0, 2), contact.cell());
        assertEquals(0, contact.otherCell().centre().minus(new Vec3(5, 5, 0.5)).length(), 0.8);
        assertEquals(0, contact.normal().minus(turn.apply(new Vec3(0, 0, -1))).length(), 0.02);
        assertEquals(1500 * 4, contact.impulse(), 600);
    }

    @Test
    void aHailIsCutDownToTheHardest() {
        listen(contacts::add);
        for (int index = 0; index < 289; index++) {
            Pose pose = Pose.at(index % 17 * 1.3 - 11, GROUND + 0.2, index / 17 * 1.3 - 11);
            simulate(pose, Map.of(Pos.ZERO, index < 33 ? "white_wool" : "stone"));
        }
        game.tick(8);
        assertEquals(256, contacts.size());
        assertTrue(contacts.stream()
                .allMatch(contact -> contact.group().body().mass().kilograms() > 2000));
    }

    @Test
    void aListenerMayRemoveTheGroup() {
        listen(contact -> contact.group().discard());
        crate(0, GROUND + 40, 0);
        game.tick(80);
        assertEquals(List.of(), level.groupEntities());
    }

    private void listen(Consumer<Contact> listener) {
        level.groups().add(new GroupFeature() {
            @Override
            public void collided(Contact contact) {
                listener.accept(contact);
            }
        });
    }
}
