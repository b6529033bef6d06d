package dev.zarith.core.client;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.zarith.core.bridge.frame.LightSection;
import dev.zarith.core.math.Pos;
import dev.zarith.standin.client.Light;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** The group's one block is in section (6, 4, -2), well clear of its sides. */
class LightTest extends ClientFixture {
    @Test
    void withNothingStoredTheSkyIsOpenOrAbsent() {
        spawn(stone(1));
        assertEquals(Set.of("0 15"), levels());
        light.hasSky = false;
        changed(4);
        assertEquals(Set.of("0 0"), levels());
    }

    @Test
    void aSectionWithNoSkyLightRepeatsTheLowestSliceOfTheNextAbove() {
        byte[] roof = Light.even(15);
        // The lowest slice alone: 7 where z is under 8, which is over the block, and 2 elsewhere.
        Arrays.fill(roof, 0, 64, (byte) 0x77);
        Arrays.fill(roof, 64, 128, (byte) 0x22);
        light.sky.put(new Pos(6, 9, -2), roof);
        light.sky.put(new Pos(6, 12, -2), Light.even(11));
        light.sky.put(new Pos(6, 3, -2), Light.even(1));
        spawn(stone(1));
        assertEquals(Set.of("0 7"), levels());
    }

    @Test
    void lightIsKeptUntilItsSectionChanges() {
        light.sky.put(new Pos(6, 4, -2), Light.even(9));
        spawn(stone(1));
        frame();
        int reads = light.reads;
        light.block.put(new Pos(6, 4, -2), Light.even(12));
        changed(5);
        assertEquals(Set.of("0 9"), levels());
        assertEquals(reads, light.reads);
        changed(4);
        assertEquals(Set.of("12 9"), levels());
    }

    @Test
    void aRoofBuiltHighAboveShadesAGroupInTheOpen() {
        spawn(stone(1));
        frame();
        light.sky.put(new Pos(6, 15, -2), Light.even(4));
        changed(3);
        assertEquals(Set.of("0 15"), levels());
        changed(15);
        assertEquals(Set.of("0 4"), levels());
        light.sky.clear();
        changed(15);
        assertEquals(Set.of("0 15"), levels());
    }

    @Test
    void aWorldBlockDarkensTheCornersBesideIt() {
        // Above the block's east neighbour.
        light.darkening.put(new Pos(6, 4, -2), cell -> cell == 5 + 16 * 4 + 256 * 5);
        spawn(stone(1));
        Map<Double, Set<Integer>> greyByX = solidVertices().stream()
                .filter(vertex -> vertex.normal().y() > 0.9)
                .collect(Collectors.groupingBy(
                        vertex -> vertex.position().x(),
                        Collectors.mapping(vertex -> vertex.argb() & 255, Collectors.toSet())));
        // One of four samples has 0.2 in place of 1.
        assertEquals(
                0.8,
                greyByX.get(1.0).iterator().next()
                        / (double) greyByX.get(0.0).iterator().next(),
                0.01);
    }

    @Test
    void theListOfBorrowersIsBounded() {
        WorldLight reader = new WorldLight(light);
        LightSection section = new LightSection();
        Set<Pos> stale = new HashSet<>();
        for (int x = 0; x < 20_000; x++) {
            reader.read(x, 19, 0, section);
            reader.trim((staleX, y, z) -> stale.add(new Pos(staleX, y, z)));
        }
        assertEquals(16_385, stale.size(), "what it forgets must be read again");
    }

    /** Reports a change in the group's column, and waits for a still group to look at all its light. */
    private void changed(int sectionY) {
        session().sectionChanged(6, sectionY, -2);
        play(41);
    }

    /** Without the underside, which is in the block's own shadow. */
    private Set<String> levels() {
        return solidVertices().stream()
                .filter(vertex -> vertex.normal().y() > -0.9)
                .map(vertex -> (vertex.light() & 0xffff) / 16 + " " + (vertex.light() >> 20))
                .collect(Collectors.toSet());
    }
}
