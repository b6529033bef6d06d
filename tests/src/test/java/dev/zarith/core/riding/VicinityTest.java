package dev.zarith.core.riding;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.bridge.generated.RidingCalls.Changes;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class VicinityTest {
    private final Random random = new Random(4);

    @Test
    void itAgreesWithALookAtEveryBox() {
        Vicinity vicinity = new Vicinity();
        Map<Integer, WorldBox> boxes = new HashMap<>();
        int met = 0;
        for (int round = 0; round < 3000; round++) {
            int group = random.nextInt(12);
            if (random.nextInt(4) == 0) {
                boxes.remove(group);
                vicinity.apply(new Changes(Map.of(), new int[] {group}, List.of()));
            } else {
                boxes.put(group, box());
                vicinity.apply(new Changes(Map.of(group, boxes.get(group)), new int[0], List.of()));
            }
            WorldBox probe = box();
            boolean meets = boxes.values().stream().anyMatch(probe::intersects);
            assertEquals(meets, vicinity.meets(probe));
            met += meets ? 1 : 0;
        }
        assertTrue(met > 500 && met < 2500, met + " probes met a box");
    }

    private WorldBox box() {
        Vec3 centre = new Vec3(random.nextDouble(-400, 400), random.nextDouble(40), random.nextDouble(-400, 400));
        double half = random.nextInt(20) == 0 ? 400 : random.nextDouble(50);
        return WorldBox.around(centre, new Vec3(half, 15, half));
    }
}
