package dev.zarith.core.server.selftest;

import static dev.zarith.core.server.selftest.Fault.expect;
import static dev.zarith.core.server.selftest.Result.passed;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.port.BedPort;
import dev.zarith.core.server.port.Block;
import dev.zarith.core.server.port.LooksPort;
import dev.zarith.core.server.port.LooksPort.Sign;
import java.nio.charset.StandardCharsets;

/** What signs and beds ask of the game. Nobody is put to sleep, and no respawn point is touched. */
record FurnitureSteps(Trial trial) {
    /** The NBT of a waxed sign. */
    private static final byte[] WAXED = "\n\0\0\1\0\bis_waxed\1\0".getBytes(StandardCharsets.US_ASCII);

    Result signAndBed() {
        LooksPort looks = trial.level().looks();
        Block block = new Block(trial.states().vanilla("oak_sign[rotation=4]"), WAXED);
        expect(looks.hasLooks(block.state()), "LooksAdapter.hasLooks", "a sign is not drawn by its own renderer");
        String tag = new String(looks.updateTag(block), StandardCharsets.US_ASCII);
        expect(tag.contains("is_waxed\1"), "LooksAdapter.updateTag", "a sign's tag has lost its wax");
        Sign sign = looks.sign(block);
        expect(
                sign != null && sign.isWaxed() && sign.front().dot(new Vec3(-1, 0, 0)) > 0.99,
                "LooksAdapter.sign",
                "a waxed sign that faces west is read as " + sign);

        BedPort beds = trial.level().beds();
        expect(
                beds.suffocates(trial.states().vanilla("stone"))
                        && !beds.suffocates(trial.states().vanilla("glass")),
                "BedAdapter.suffocates",
                "stone must keep a bed from being used, and glass must not");
        return passed("a sign is read; beds here: %s", beds.rule(trial.site().at(Pos.ZERO)));
    }
}
