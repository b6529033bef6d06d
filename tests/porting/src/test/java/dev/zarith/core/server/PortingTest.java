package dev.zarith.core.server;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.standin.Player;
import dev.zarith.standin.entity.Key;
import dev.zarith.standin.server.Console;
import dev.zarith.toy.ToyLoader;
import dev.zarith.toy.ToyLoader.Sender;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Every payload between the two sides passes through {@link ToyLoader}. */
class PortingTest extends PhysicsFixture {
    private static final int GREETING_UP = 8;
    private static final int GREETING_DOWN = 9;

    private Console console;
    private ToyGame toy;
    private ToyLoader loader;

    @BeforeEach
    void wire() {
        player.leave();
        // The raft falls far, so that it can be seen falling.
        useSettings("impact_damage=false");
        console = new Console(level);
        console.position = new Vec3(0.5, GROUND, -12.5);
        Agreement.drawLids(level.states());
        toy = new ToyGame(game);
        loader = new ToyLoader(toy);
    }

    @Test
    void threeSendersAndTwoReceiversCarryAWholeGame() {
        Player first = toy.join("First");
        play(2);
        assertEquals(
                Map.of(Sender.TO_SERVER, Set.of(GREETING_UP), Sender.TO_PLAYER, Set.of(GREETING_DOWN)), loader.types);

        ServerGroup raft = simulate(Pose.at(6, GROUND + 8, 0), solid(Pos.ZERO, at(2, 0, 2), "oak_planks"));
        play(15);
        double drawnHeight = first.client().drawnPose(raft.id()).origin().y();
        assertTrue(drawnHeight > bottom(raft) && drawnHeight < GROUND + 7, "it is drawn falling, a little late");
        play(40);
        assertAllSee(raft);

        click(first, raft, at(0, 0, 0), () -> Hovering.attack(first));
        assertNull(raft.block(at(0, 0, 0)));
        click(first, raft, at(1, 0, 1), () -> Hovering.use(first, "stone"));
        assertEquals("stone", describe(raft.block(at(1, 1, 1))));
        click(first, raft, at(2, 0, 2), () -> Hovering.use(first, "flint_and_steel"));
        assertEquals(List.of(at(2, 1, 2)), level.groups().server().fire().spots(raft.id()));
        assertAllSee(raft);

        ServerGroup car = drive(first);
        Player late = toy.join("Late");
        assertAllSee(raft, car);

        click(late, raft, at(2, 0, 2), () -> Hovering.attack(late));
        assertEquals(List.of(), level.groups().server().fire().spots(raft.id()));
        assertAllSee(raft, car);

        console.commands().clear(raft.id());
        assertAllSee(car);

        toy.leave(first);
        click(late, car, at(0, 0, 0), () -> Hovering.attack(late));
        assertEquals(17, car.blockCount());
        assertAllSee(car);
        assertEquals(Set.of(Sender.values()), loader.types.keySet());
    }

    private ServerGroup drive(Player driver) {
        console.commands().car(false, null);
        ServerGroup car = level.groups().all().getLast();
        play(40);
        click(driver, car, at(1, 0, 2), () -> Hovering.use(driver, "air"));
        double start = car.bounds().centre().z();
        driver.body().keys = Set.of(Key.FORWARD);
        play(20);
        driver.body().keys = Set.of(Key.JUMP, Key.LEFT);
        play(60);
        assertTrue(car.bounds().centre().z() > start + 3, "the car has moved");
        return car;
    }

    private void click(Player guest, ServerGroup group, Pos block, Runnable button) {
        assertTrue(Hovering.aimAt(guest, group, block));
        toy.onClientOf(guest, button);
        play(5);
    }

    private void assertAllSee(ServerGroup... groups) {
        play(Agreement.QUIET_TICKS);
        game.online().forEach(guest -> assertEquals(List.of(groups), Agreement.check(game, guest, 1e-3)));
    }

    private void play(int ticks) {
        for (int i = 0; i < ticks; i++) {
            loader.deliver();
            game.tickServer();
            game.deliver();
            loader.deliver();
            game.online().forEach(guest -> toy.onClientOf(guest, () -> Hovering.tick(guest)));
        }
    }
}
