package dev.zarith.core.server;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.block.Held;
import dev.zarith.core.client.port.DrivingPort.DriveKey;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.toy.ToyLoader;
import dev.zarith.toy.ToyLoader.Sender;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Every payload between the two sides passes through {@link ToyLoader}. */
class PortingTest extends PhysicsFixture {
    private static final int GREETING_UP = 8;
    private static final int GREETING_DOWN = 9;

    private ToyGame game;
    private ToyLoader loader;

    @BeforeEach
    void wire() {
        level.leave(player);
        player.mode = "console";
        player.eye = new Vec3(0.5, GROUND + 1.62, -12.5);
        game = new ToyGame(level);
        loader = new ToyLoader(game);
    }

    @AfterEach
    void unwire() {
        game.guests().forEach(game::leave);
        player.closeClient();
    }

    @Test
    void threeSendersAndTwoReceiversCarryAWholeGame() {
        Guest first = game.join();
        play(2);
        assertEquals(
                Map.of(Sender.TO_SERVER, Set.of(GREETING_UP), Sender.TO_PLAYER, Set.of(GREETING_DOWN)), loader.types);

        ServerGroup raft = simulate(Pose.at(6, GROUND + 8, 0), solid(Pos.ZERO, at(2, 0, 2), "oak_planks"));
        play(15);
        double drawnHeight = first.client.library().view(raft.id(), 1).pose().origin(1);
        assertTrue(drawnHeight > bottom(raft) && drawnHeight < GROUND + 7, "it is drawn falling, a little late");
        play(40);
        assertAllSee(raft);

        click(first, raft, at(0, 0, 0), first.client::attack);
        assertNull(raft.block(at(0, 0, 0)));
        click(first, raft, at(1, 0, 1), () -> first.place("stone"));
        assertEquals("stone", level.describe(raft.block(at(1, 1, 1))));
        click(first, raft, at(2, 0, 2), () -> first.use(Held.FLINT_AND_STEEL));
        assertEquals(List.of(at(2, 1, 2)), level.groups.server().fire().spots(raft.id()));
        assertAllSee(raft);

        ServerGroup car = drive(first);
        Guest late = game.join();
        assertAllSee(raft, car);

        click(late, raft, at(2, 0, 2), late.client::attack);
        assertEquals(List.of(), level.groups.server().fire().spots(raft.id()));
        assertAllSee(raft, car);

        player.commands().clear(raft.id());
        assertAllSee(car);

        game.leave(first);
        click(late, car, at(0, 0, 0), late.client::attack);
        assertEquals(17, car.blockCount());
        assertAllSee(car);
        assertEquals(Set.of(Sender.values()), loader.types.keySet());
    }

    private ServerGroup drive(Guest driver) {
        player.commands().car(false, null);
        ServerGroup car = level.groups.all().getLast();
        play(40);
        click(driver, car, at(1, 0, 2), () -> driver.use(Held.NOTHING));
        double start = car.bounds().centre().z();
        driver.client.driver.keys = Set.of(DriveKey.FORWARD);
        play(20);
        driver.client.driver.keys = Set.of(DriveKey.JUMP, DriveKey.LEFT);
        play(60);
        assertTrue(car.bounds().centre().z() > start + 3, "the car has moved");
        return car;
    }

    private void click(Guest guest, ServerGroup group, Pos block, Runnable button) {
        assertTrue(guest.aimAt(group, block));
        game.onClientOf(guest, button);
        play(5);
    }

    private void assertAllSee(ServerGroup... groups) {
        play(Agreement.QUIET_TICKS);
        game.guests().forEach(guest -> assertEquals(List.of(groups), Agreement.check(guest, 1e-3)));
    }

    private void play(int ticks) {
        for (int i = 0; i < ticks; i++) {
            loader.deliver();
            level.tick(1);
            loader.deliver();
            game.guests().forEach(guest -> game.onClientOf(guest, guest::tick));
        }
    }
}
