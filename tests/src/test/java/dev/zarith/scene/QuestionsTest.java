package dev.zarith.scene;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.group.ServerGroup;
import java.util.IntSummaryStatistics;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Every mod hears each question about a claim, so what goes on for long must ask few in a tick. */
class QuestionsTest {
    /** 3,000 blocks, with their deck at y = 3 of the grid. */
    private static final String BARGE = Sea.START + """
        /fill 2 61 0 26 63 39 oak_planks
        /zarith assemble 2 61 0 26 63 39
        """;

    @RegisterExtension
    final Scenes scenes = new Scenes();

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aShipUnderWayWithItsCrewAndAGuest(boolean isLocked) {
        Scene scene = scenes.play(BARGE + """
            stand 1 12.5 3.1 19.5
            join Bob
            stand 1 6.5 3.1 2.5
            join Cyd
            stand 1 18.5 3.1 2.5
            wait 40
            as Ann
            look 1 12.5 3 20.5
            /zarith helm
            wait 5
            look 1 12.5 3 20.5
            /zarith share Bob
            """ + (isLocked ? "" : "/zarith unlock\n") + "keys forward\nwait 40");
        ServerGroup ship = scene.group(1);
        assertEquals(isLocked, ship.membership().title().isLocked());
        assertEquals(1, ship.membership().title().crew().size());
        Vec3 start = ship.centreOfMass();
        IntSummaryStatistics asked = count(scene.play("as Bob\nkeys forward\nas Cyd\nkeys forward"));
        assertTrue(ship.centreOfMass().minus(start).length() > 3);
        assertEquals(0, asked.getMax());
        IntSummaryStatistics landings = count(scene.play("stand 1 18.5 3.1 2.5\nkeys jump"));
        assertTrue(landings.getMax() <= (isLocked ? 0 : 600), landings::toString);
    }

    @Test
    void aStrangerOnARaftOf500Blocks() {
        Scene scene = scenes.play(Sea.START + """
            /fill 2 63 0 21 63 24 oak_planks
            /zarith assemble 2 63 0 21 63 24
            wait 40
            join Eve
            stand 1 5.5 1.1 5.5
            wait 20
            """);
        IntSummaryStatistics asked = count(scene);
        assertTrue(asked.getSum() > 0 && asked.getAverage() < 140, asked::toString);
    }

    @Test
    void fiftyPiecesInACurrent() {
        Scene scene = scenes.play(Sea.START);
        for (int piece = 0; piece < 50; piece++) {
            int x = piece % 2 * 3;
            int z = piece / 2 * 6 - 75;
            String box = "%d 63 %d %d 63 %d".formatted(x + 1, z, x + 2, z + 4);
            scene.play("/fill " + box + " oak_planks\n/zarith assemble " + box);
        }
        for (int level = 1; level <= 7; level++) {
            scene.play("/fill %d 62 -80 %<d 62 80 water[level=%d]".formatted(level, level));
        }
        double start = scene.group(1).centreOfMass().x();
        IntSummaryStatistics asked = count(scene);
        assertTrue(scene.group(1).centreOfMass().x() > start + 1);
        assertTrue(asked.getMax() < 700, asked::toString);
    }

    @Test
    void aStrangerWhoPushes3000Blocks() {
        Scene scene = scenes.play(BARGE + """
            /fill 12 62 -6 16 62 -1 stone
            wait 100
            join Eve
            /tp 14.5 63 -1.5 0 0
            keys forward
            """);
        IntSummaryStatistics asked = count(scene);
        assertTrue(asked.getSum() > 3000 && asked.getAverage() < 100 && asked.getMax() < 600, asked::toString);
    }

    /** In each of 100 ticks. */
    private static IntSummaryStatistics count(Scene scene) {
        List<String> events = scene.game().setup.claims.breakEvents;
        IntSummaryStatistics asked = new IntSummaryStatistics();
        for (int tick = 0; tick < 100; tick++) {
            events.clear();
            scene.play("wait 1");
            asked.accept(events.size());
        }
        return asked;
    }
}
