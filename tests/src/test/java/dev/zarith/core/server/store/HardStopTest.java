package dev.zarith.core.server.store;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.standin.Player;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The server is killed a quarter of a minute after a deed: the game has written its blocks, and no entity. */
class HardStopTest {
    private static final int TICKS = 300;

    private Yard yard;
    private Player ann;

    @BeforeEach
    void start(@TempDir Path folder) {
        yard = new Yard(folder, false);
        ann = yard.game.join("Ann");
        ann.teleport(new Vec3(0.5, 64, 6.5));
    }

    @AfterEach
    void stop() {
        yard.close();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, TICKS})
    void anAssembledHutIsOneGroup(int ticks) {
        assertEquals("", yard.withHut().assemble());
        yard.game.tick(ticks);
        yard.crash();
        yard.assertWhole();
        assertEquals(Map.of(), yard.level().snapshot());
        assertEquals(17, yard.only().blockCount());
    }

    @ParameterizedTest
    @ValueSource(ints = {0, TICKS})
    void aDisassembledHutIsOnlyInTheWorld(int ticks) {
        UUID ship = yard.withShip().only().entity().uuid();
        assertEquals(Fate.ALIVE, yard.store().fate(ship));
        assertEquals("", Yard.disassemble(yard.only()));
        yard.game.tick(ticks);
        yard.crash();
        yard.assertWhole();
        assertEquals(List.of(), yard.groups());
        assertEquals(Fate.DISASSEMBLED, yard.store().fate(ship));
    }

    /** The game writes the entities of one of the two chunks, as when it unloads. */
    @ParameterizedTest
    @CsvSource({"-1, 0", "0, 0", "-1, " + TICKS, "0, " + TICKS})
    void aSplitLeavesEachEndOnce(int writtenChunk, int ticks) {
        yard.withShip().only().removeBlock(Yard.BRIDGE);
        yard.game.tick(2 + ticks);
        assertEquals(2, yard.groups().size());
        yard.level().chunks.bar(writtenChunk, 0);
        yard.game.tick(2);
        yard.crash();
        yard.assertWhole();
        assertEquals(ticks == 0 ? 1 : 2, yard.groups().size(), "a split that no snapshot has seen is undone");
    }

    @Test
    void anEditIsKeptWhenOnlyAnotherDimensionTicks() {
        ServerGroup ship = yard.withShip().only();
        var nether = yard.game.server().level(Yard.NETHER).groups();
        yard.game.tick(2);
        ship.removeBlock(Yard.BRIDGE);
        for (int tick = 0; tick < TICKS; tick++) {
            nether.tick();
            yard.game.server().setup.disk.tick();
        }
        yard.crash();
        assertEquals(
                16, yard.groups().stream().mapToInt(ServerGroup::blockCount).sum());
    }

    @Test
    void aShipThatHasSailedFarFromTheLastAutosaveIsWhereItWasThen() {
        ServerGroup ship = yard.withShip().only();
        Pose saved = ship.pose();
        for (int sailed = 0; sailed < 300; sailed += 4) {
            Yard.shift(ship, 4, 0);
            ann.teleport(ann.body().feet().plus(new Vec3(4, 0, 0)));
            yard.game.tick(2);
        }
        assertEquals(saved.origin().x() + 300, ship.pose().origin().x());
        assertEquals(List.of(), yard.level().entities.unloaded(), "the game has it on the disk no more");
        yard.crash();
        yard.assertWhole();
        assertEquals(saved, yard.only().pose());
    }

    @Test
    void aShipThatWasLeftFarAwayIsThereAndNotAtHome() {
        ServerGroup ship = yard.withShip().only();
        yard.game.joinWithoutClient("Bob");
        ann.teleport(new Vec3(300, 64, 6));
        Yard.shift(ship, 300, 0);
        yard.game.tick(3);
        ann.teleport(new Vec3(0, 64, 6));
        yard.game.tick(TICKS);
        yard.crash();
        assertEquals(List.of(), yard.groups(), "the copy at home is stale");
        assertEquals(300.5, yard.store().records().getFirst().place().x());
        ann.teleport(new Vec3(300, 64, 6));
        yard.game.tick(5);
        yard.assertWhole();
        assertEquals(List.of(), yard.strays());
    }

    @Test
    void anEditIsSafeAfterFiveSeconds() {
        Pos mast = new Pos(1, 1, 0);
        yard.withShip().only().setBlock(mast, yard.level().states().parse("oak_log"));
        yard.game.tick(102);
        yard.crash();
        assertEquals("oak_log", yard.level().contents(yard.only()).get(mast));
    }
}
