package dev.zarith.core.client;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.bridge.frame.Hit;
import dev.zarith.core.bridge.generated.client.SceneryCalls.Flame;
import dev.zarith.core.bridge.generated.client.SceneryCalls.Flames;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Rotation;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;
import dev.zarith.standin.entity.Gear;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A block that lies on its side, so that the grid's +x is up, with a fire on top. */
class FiresTest extends ClientFixture {
    private static final Pos SPOT = new Pos(1, 0, 0);
    private static final Pose TIPPED = new Pose(new Vec3(101, 67, -28), Rotation.about(new Vec3(0, 0, 1), Math.PI / 2));

    @BeforeEach
    void light() {
        spawn(stone(1), TIPPED);
        assertTrue(server.fire().ignite(ship.id(), SPOT, null));
        play(2);
    }

    @Test
    void theFireBlockIsTurnedUprightAndGoesWithItsFire() {
        Flames flames = session().fires().on(ship.id());
        assertEquals(List.of(new Flame(SPOT, 0)), flames.all());
        Vec3 up = new Vec3(0, 1, 0);
        assertNear(up, TIPPED.rotation().apply(flames.frame().apply(up)));
        assertNull(session().fires().on(ship.id() + 1));
        server.fire().putOut(ship.id(), SPOT);
        tick();
        assertNull(session().fires().on(ship.id()));
    }

    @Test
    void aHeldButtonPunchesTheFireOnceAndMinesNothing() {
        Hit hit = lookDownAt(0.5, 0.5);
        assertEquals(List.of(SPOT, Pos.ZERO, Side.EAST), List.of(hit.fire(), hit.position(), hit.side()));
        assertEquals(SPOT, hit.outlined());
        player.gear.breakProgress = 1f;
        assertEquals(Mining.Click.BROKE, session().mining().press());
        for (int held = 0; held < 5; held++) {
            session().mining().hold(true);
        }
        tick();
        assertEquals(List.of("put out"), requests());
        assertNull(session().fires().on(ship.id()));
        assertEquals(1, ship.blockCount());
        assertEquals(List.of(), screen.chips);
    }

    @Test
    void adventureModeCannotPunchFire() {
        player.gear.mode = Gear.Mode.ADVENTURE;
        lookDownAt(0.5, 0.5);
        session().mining().press();
        session().mining().hold(true);
        tick();
        assertEquals(List.of(), requests());
    }

    @Test
    void smokeRisesFromTheTopOfTheFireWhileThePlayerIsNear() {
        lookDownAt(40, 0);
        play(100);
        assertEquals(List.of(), screen.smoke);
        lookDownAt(0.5, 0.5);
        play(800);
        assertEquals(300, screen.smoke.size(), 90);
        assertTrue(screen.smoke.stream()
                .allMatch(at -> Pos.containing(at).equals(new Pos(100, 68, -28)) && at.y() >= 68.5));
        assertTrue(screen.crackles > 0 && screen.crackles < 15);
    }
}
