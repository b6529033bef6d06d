package dev.zarith.core.client;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.zarith.core.client.view.Sleeper;
import dev.zarith.core.math.Rotation;
import dev.zarith.core.math.Vec3;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SleeperTest {
    /** The first four rows are the game's own for beds that face south, east, north and west. */
    @ParameterizedTest
    @CsvSource({
        "0, -180, 90, 0, -1.52",
        "90, 90, 180, -1.52, 0",
        "180, 0, 270, 0, 1.52",
        "270, -90, 0, 1.52, 0",
        "30, 150, 120, -0.76, -1.3164"
    })
    void aBedThatFacesSouthTurnsWithItsShip(double turn, double view, double body, double feetX, double feetZ) {
        Sleeper sleeper = Sleeper.of(Rotation.about(new Vec3(0, 1, 0), Math.toRadians(turn)), new Vec3(0, 0, 1));
        assertEquals(0, Math.IEEEremainder(sleeper.viewYaw() - view, 360), 1e-3);
        assertEquals(0, Math.IEEEremainder(sleeper.bodyYaw() - body, 360), 1e-3);
        assertEquals(0, sleeper.toFeet(1.62).minus(new Vec3(feetX, 0, feetZ)).length(), 1e-3);
    }
}
