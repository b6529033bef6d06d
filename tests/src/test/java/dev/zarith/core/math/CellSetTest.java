package dev.zarith.core.math;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

class CellSetTest {
    @Test
    void itAnswersAsALinkedHashSetDoesOnBothSidesOfZero() {
        Random random = new Random(1);
        Set<Pos> cells = new CellSet();
        Set<Pos> plain = new LinkedHashSet<>();
        for (int i = 0; i < 30_000; i++) {
            Pos cell = new Pos(random.nextInt(-20, 20), random.nextInt(-20, 20), random.nextInt(-20, 20));
            assertEquals(plain.contains(cell), cells.contains(cell));
            assertEquals(plain.add(cell), cells.add(cell));
        }
        assertEquals(List.copyOf(plain), List.copyOf(cells));
    }
}
