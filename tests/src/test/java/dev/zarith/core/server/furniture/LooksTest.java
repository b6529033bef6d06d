package dev.zarith.core.server.furniture;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.bridge.frame.DrawList;
import dev.zarith.core.client.port.FittingsPort.Fitting;
import dev.zarith.core.client.port.FittingsPort.Painter;
import dev.zarith.core.client.view.Fittings;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.LevelFixture;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.port.Block;
import dev.zarith.standin.Player;
import dev.zarith.standin.block.SignTexts;
import dev.zarith.standin.client.Furnishings.Drawn;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LooksTest extends CabinFixture {
    private static final Pos SIGN = new Pos(3, 0, 0);
    private static final Pos CHEST = new Pos(-2, 0, 0);
    private static final Pos BELL = new Pos(0, 0, 3);

    @Test
    void aSignShowsItsTextToEveryoneNowAndLaterAndAChestNeverItsItems() {
        StringBuilder heard = new StringBuilder();
        ann.onServer().onPayload = payload -> heard.append(new String(payload, StandardCharsets.ISO_8859_1)) != null;
        write(launch(Map.of(CHEST, "chest{diamond}")), SIGN, "Ahoy");
        board(ann, Vec3.ZERO);
        assertEquals("Ahoy", text(ann, ship(), SIGN));
        assertEquals(0, draw(ann, ship()).get(CHEST).piece().tag.length);
        assertTrue(heard.toString().contains("Ahoy"));
        assertFalse(heard.toString().contains("diamond"));

        write(ship(), SIGN, "Avast");
        Player bob = joinAt("Bob", Vec3.ZERO);
        assertEquals(List.of("Avast", "Avast"), List.of(text(ann, ship(), SIGN), text(bob, ship(), SIGN)));

        game.restart();
        game.tick(30);
        assertEquals("Avast", text(ann, ship(), SIGN));

        ship().removeBlock(SIGN);
        ship().setBlock(SIGN, level().states().parse("oak_sign"));
        game.tick(6);
        assertEquals(0, draw(ann, ship()).get(SIGN).piece().tag.length);
    }

    @Test
    void aSignThatBreaksOffKeepsItsText() {
        ServerGroup ship = launch(LevelFixture.solid(new Pos(5, -1, 0), new Pos(8, -1, 0), PLANKS));
        Pos far = new Pos(8, 0, 0);
        write(ship, far, "Plank");
        level().groups().simulation().setPaused(true);
        ship.body().setSimulated(true);
        board(ann, Vec3.ZERO);
        ship.removeBlock(new Pos(5, -1, 0));
        game.tick(12);
        assertEquals("Plank", text(ann, level().groups().all().getLast(), far));
        assertNull(draw(ann, ship).get(far));
    }

    @Test
    void aLidSwingsAsInTheWorldAndIsOpenForALateViewerAndABellRingsOnce() {
        ServerGroup ship = launch(Map.of(CHEST, "chest{gold}", BELL, "bell"));
        ann.line.latency = 0;
        board(ann, Vec3.ZERO);
        assertEquals(0, draw(ann, ship).get(CHEST).openness());
        level().groups().looks().blockEvent(ship, CHEST, 1, 1);
        level().groups().looks().blockEvent(ship, BELL, 1, 4);
        List<Long> tenths = IntStream.range(0, 14)
                .mapToObj(_ -> {
                    game.tick(1);
                    return Math.round(10.0 * draw(ann, ship).get(CHEST).openness());
                })
                .distinct()
                .toList();
        assertEquals(List.of(0L, 1L, 2L, 3L, 4L, 5L, 6L, 7L, 8L, 9L, 10L), tenths);
        assertEquals(List.of("1 4"), draw(ann, ship).get(BELL).piece().events);

        Player bob = joinAt("Bob", Vec3.ZERO);
        assertEquals(1, draw(bob, ship).get(CHEST).openness());
        assertEquals(List.of(), draw(bob, ship).get(BELL).piece().events);

        level().groups().looks().blockEvent(ship, CHEST, 1, 0);
        for (int tick = 0; tick < 14; tick++) {
            game.tick(1);
            draw(bob, ship);
        }
        assertEquals(0, draw(bob, ship).get(CHEST).openness());
    }

    @Test
    void specialBlocksEndAtSixtyFourBlocksAndArriveAFewATick() {
        ServerGroup ship = launch(LevelFixture.solid(new Pos(1, 0, 0), new Pos(80, 1, 0), "chest"));
        board(ann, new Vec3(0.5, 0, 0.5));
        Map<Pos, Drawn> first = draw(ann, ship);
        assertEquals(63, first.keySet().stream().mapToInt(Pos::x).max().orElseThrow());
        assertEquals(
                LevelFixture.solid(new Pos(64, 0, 0), new Pos(80, 1, 0), "chest")
                        .keySet(),
                ann.client().furnishings.distant);
        assertEquals(List.of(126L, 64L), List.of((long) first.size(), fitted(first)));
        game.tick(1);
        assertEquals(126, fitted(draw(ann, ship)));
    }

    @Test
    void aSteadyFrameOfAHundredChestsAllocatesNothing() {
        ServerGroup ship = launch(LevelFixture.solid(new Pos(1, 0, 0), new Pos(10, 0, 9), "chest"));
        board(ann, new Vec3(0.5, 0, 0.5));
        draw(ann, ship);
        game.tick(1);
        assertEquals(100, fitted(draw(ann, ship)));
        DrawList list = ann.client().frame().getFirst().list();
        Fittings fittings = ann.client().session().fittings();
        float[] toEye = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};
        int[] count = {0};
        Painter painter = new Painter() {
            @Override
            public void plain(int state, int x, int y, int z, int light) {}

            @Override
            public void distant(int state, int x, int y, int z, int light) {}

            @Override
            public void fitted(Fitting fitting, int x, int y, int z, int light, float openness, float distance) {
                count[0]++;
            }
        };
        var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        for (int frame = 0; frame < 3; frame++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            fittings.draw(ship.id(), list, toEye, 0.5f, painter);
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertEquals(List.of(300L, 0L), List.of((long) count[0], least));
    }

    @Test
    void aRendererThatThrowsLeavesItsKindPlainAndTheRestAsTheyWere() {
        ServerGroup ship = launch(Map.of(CHEST, "chest"));
        write(ship, SIGN, "Ahoy");
        board(ann, Vec3.ZERO);
        ann.client().furnishings.whenDrawn = piece -> {
            if (piece.tag.length > 0) {
                throw new NoSuchMethodError("renamed");
            }
        };
        for (int frame = 0; frame < 3; frame++) {
            assertNull(draw(ann, ship).get(SIGN).piece());
            assertNotNull(draw(ann, ship).get(CHEST).piece());
            game.tick(1);
        }
        List<String> log = ann.client().screen.log;
        assertEquals(1, log.stream().filter(line -> line.contains("renamed")).count(), log::toString);
    }

    @Test
    void aTagThatThrowsOnTheServerCostsOnlyItsOwnLook() {
        Map<Integer, Integer> asked = new HashMap<>();
        int bell = level().states().number("bell");
        level().looks.whenAsked = block -> {
            asked.merge(block.state(), 1, Integer::sum);
            if (block.state() == bell) {
                throw new IllegalStateException("no level");
            }
        };
        write(launch(Map.of(BELL, "bell{}", BELL.plus(new Pos(1, 0, 0)), "bell{}")), SIGN, "Ahoy");
        board(ann, Vec3.ZERO);
        assertEquals("Ahoy", text(ann, ship(), SIGN));
        assertEquals(1, asked.get(bell));
    }

    private void write(ServerGroup group, Pos position, String line) {
        List<String> lines = List.of(line, "", "", "");
        group.setBlock(
                position, new Block(level().states().number("oak_sign"), SignTexts.with(null, true, lines, lines)));
    }

    private static Map<Pos, Drawn> draw(Player player, ServerGroup group) {
        return player.client().furnishings.draw(group.id());
    }

    private static String text(Player player, ServerGroup group, Pos position) {
        return SignTexts.lines(draw(player, group).get(position).piece().tag, true, SignTexts.RAW)
                .getFirst();
    }

    private static long fitted(Map<Pos, Drawn> frame) {
        return frame.values().stream().filter(drawn -> drawn.piece() != null).count();
    }
}
