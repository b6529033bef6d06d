package dev.zarith.core.server.store;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.zarith.core.server.storage.Journal;
import dev.zarith.core.text.Refusal;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A mod throws whenever a cell is set, which is after the outcome has been committed. */
class ThrowingBlockTest extends YardFixture {
    @Test
    void anAssemblyTakesEveryBlock() {
        yard.withHut();
        startThrowing();
        assertEquals("", yard.assemble());
        assertWholeNowAndAfterACrash(1);
    }

    @Test
    void aDisassemblyPlacesEveryBlockAndLeavesACopy() throws Refusal {
        yard.withShip();
        startThrowing();
        assertEquals("", Yard.disassemble(yard.only()));
        assertWholeNowAndAfterACrash(0);
        List<Journal.Entry> entries = yard.level().groups().journal().entries();
        assertEquals(
                1,
                entries.stream()
                        .filter(entry -> entry.cause() == Journal.Cause.KILLED)
                        .count());
    }

    private void startThrowing() {
        yard.level().blockListener = _ -> {
            throw new IllegalStateException("its controller is missing");
        };
    }

    private void assertWholeNowAndAfterACrash(int groups) {
        yard.assertWhole();
        game.tick(110);
        yard.crash();
        yard.assertWhole();
        assertEquals(groups, yard.groups().size());
    }
}
