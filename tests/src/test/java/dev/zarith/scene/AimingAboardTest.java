package dev.zarith.scene;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.zarith.core.bridge.generated.client.AmbienceCalls.DrawnCrack;
import dev.zarith.standin.Player;
import dev.zarith.standin.block.Stack;
import dev.zarith.standin.client.Inventory;
import dev.zarith.standin.client.View;
import dev.zarith.standin.entity.Gear;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The camera, pick block, cracks and buckets. */
class AimingAboardTest {
    /** A deck just over the ground, with a wall along its low z. */
    private static final String DECK = """
            world flat
            join Ann op
            /fill 4 64 4 12 64 12 oak_planks
            /fill 4 65 4 12 68 4 stone
            /zarith assemble 4 64 4 12 68 12
            pin 1 %d
            stand 1 4.5 1 3.5
            wait 10
            """;

    @RegisterExtension
    final Scenes scenes = new Scenes();

    @ParameterizedTest
    @ValueSource(ints = {0, 90, 37})
    void theThirdPersonCameraStopsShortOfAWall(int heading) {
        Scene scene = scenes.play(DECK.formatted(heading) + "look 1 4.5 2.62 20");
        View view = new View(scene.game().player("Ann").client(), 1);
        double turn = Math.toRadians(heading);
        double corner = 0.1 * (Math.abs(Math.sin(turn)) + Math.abs(Math.cos(turn)));
        assertEquals(2.5 - corner, view.cameraDistance(), 0.01);

        scene.play("look 1 4.5 2.62 0");
        assertEquals(4, view.cameraDistance());
    }

    @Test
    void pickBlockSelectsFetchesOrInCreativeModeMakesTheItem() {
        Scene scene = scenes.play(DECK.formatted(37) + "/give stick\nlook 1 4.5 2.5 0.5");
        Player ann = scene.game().player("Ann");
        Inventory inventory = ann.client().inventory;
        assertEquals(Stack.full("stick"), picked(ann));

        inventory.set(20, new Stack("stone", 7));
        assertEquals(new Stack("stone", 7), picked(ann));
        assertEquals(List.of(Stack.full("stick"), Stack.EMPTY), List.of(inventory.get(0), inventory.get(20)));
        inventory.select(5);
        assertEquals(new Stack("stone", 7), picked(ann));
        assertEquals(Stack.EMPTY, inventory.get(5));

        ann.gear.mode = Gear.Mode.CREATIVE;
        IntStream.range(0, 9).forEach(slot -> inventory.set(slot, new Stack("dirt", slot + 1)));
        assertEquals(new Stack("stone", 1), picked(ann));
        assertEquals(new Stack("dirt", 2), inventory.get(9));
    }

    @ParameterizedTest
    @ValueSource(strings = {"finishes", "stops", "leaves"})
    void othersSeeCracksGrowUntilTheMiner(String ending) {
        Scene scene = scenes.play(DECK.formatted(37) + "join Bob\nas Ann\nwait 5\nlook 1 4.5 2.5 0.5");
        Player ann = scene.game().player("Ann");
        ann.gear.breakProgress = 0.002f;
        ann.client().buttons.pressAttack();
        for (int stage = 0; stage < 3; stage++) {
            scene.game().tick(stage == 0 ? 45 : 50);
            List<DrawnCrack> seen = cracks(scene, "Bob");
            assertEquals(List.of(stage), seen.stream().map(DrawnCrack::stage).toList());
            assertEquals(
                    ann.client().session().aim().target().position(),
                    seen.getFirst().position());
            assertEquals(List.of(), cracks(scene, "Ann"));
        }
        switch (ending) {
            case "finishes" -> ann.gear.breakProgress = 0.9f;
            case "stops" -> ann.client().buttons.releaseAttack();
            default -> scene.play("leave\nas Bob\nwait 30");
        }
        scene.game().tick(3);
        assertEquals(List.of(), cracks(scene, "Bob"));
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
        # Through the deck, at the ground
        flat, 4.5 1 3.5,  4.5 0 4.5,   water_bucket, false, true
        flat, 4.5 1 3.5,  4.5 0 4.5,   ender_eye,    false, false
        # Over its edge
        flat, 4.5 1 8.5,  4.5 0 11,    water_bucket, true,  false
        flat, 4.5 1 8.5,  4.5 0 11,    ender_eye,    true,  false
        # The sea inside the hold, with no block in reach, and with the floor behind it
        sea,  4.5 1 1.5,  4.5 2.6 16,  bucket,       false, false
        sea,  4.5 1 1.5,  4.5 1 2.5,   bucket,       false, true
        # The sea in front of the hull
        sea,  -2.5 5 8.5, 0 3.5 8.5,   bucket,       true,  false
        """)
    void anItemThatAimsByItselfActsOnlyOnWhatNoGroupHides(
            String world, String feet, String target, String item, boolean acts, boolean isForGroup) {
        String hull = """
                world sea
                join Ann op
                /fill 4 58 4 12 66 20 stone
                /fill 5 59 5 11 65 19 air
                /zarith assemble 4 58 4 12 66 20
                pin 1 37
                """;
        Scene scene = scenes.play((world.equals("sea") ? hull : DECK.formatted(37))
                + "/give %s\nstand 1 %s\nwait 1\nlook 1 %s\nuse".formatted(item, feet, target));
        Player ann = scene.game().player("Ann");
        // A bucket that finds nothing in the world has its turn on the group.
        assertEquals(isForGroup ? List.of("item main", "swing main") : List.of("item main"), ann.client().hands.deeds);
        assertEquals(acts, ann.client().hands.itemTarget != null);
        assertEquals(acts ? List.of(ann.client().hands.itemTarget) : List.of(), ann.onServer().itemTargets);
    }

    private static Stack picked(Player player) {
        player.client().buttons.pickBlock();
        return player.gear.mainHand;
    }

    private static List<DrawnCrack> cracks(Scene scene, String viewer) {
        return scene.game()
                .player(viewer)
                .client()
                .session()
                .cracks()
                .on(scene.group(1).id());
    }
}
