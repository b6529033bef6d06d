package dev.zarith.scene;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import dev.zarith.standin.Game;
import dev.zarith.standin.client.Client;
import dev.zarith.standin.client.Light;
import dev.zarith.standin.client.View;
import dev.zarith.standin.client.View.Levels;
import dev.zarith.standin.entity.Boxes;
import dev.zarith.standin.entity.Entity;
import dev.zarith.standin.server.DroppedItem;
import dev.zarith.standin.server.Mob;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Expected levels are the game's: one less for each step from a lamp. */
class LightAboardTest {
    private static final String CABIN = """
            world flat
            join Ann op
            /fill 4 70 4 12 74 12 oak_planks
            /fill 5 71 5 11 73 11 air
            /setblock 5 72 5 %s
            /zarith assemble 4 70 4 12 74 12
            pin 1 %s
            stand 1 4.5 1.1 4.5
            wait 40
            """;

    @RegisterExtension
    final Scenes scenes = new Scenes();

    @ParameterizedTest
    @CsvSource({"glowstone, 0, 9", "glowstone, 130 6, 9", "air, 0, 0", "air, 45 -10, 0"})
    void aClosedCabinHasOnlyItsLamps(String lamp, String lie, int level) throws IOException {
        Scene scene = scenes.playReal(CABIN.formatted(lamp, lie));
        Client client = scene.game().player("Ann").client();
        // Torches all around the cabin must not shine through its walls.
        Boxes.cells(new Pos(-1, 4, -1), new Pos(1, 4, 1)).forEach(it -> client.light.block.put(it, Light.even(12)));

        assertEquals(new Levels(level, 0), lightOf(client, client.player()));
        Entity mob = shown(scene.game(), new Mob(scene.game().level()));
        assertEquals(new Levels(level, 0), lightOf(client, mob));
        mob.burnSeconds = 8;
        assertEquals(new Levels(15, 0), lightOf(client, mob));

        scene.play("stand 1 4.5 5.1 4.5\nwait 10");
        assertEquals(new Levels(12, 15), lightOf(client, client.player()));
    }

    @Test
    void anItemOnARestingDeckIsSunlitAndTheGroundBeneathIsShaded() throws IOException {
        Scene scene = scenes.playReal("""
                world flat
                join Ann op
                /fill 4 70 4 20 70 20 oak_slab[type=bottom]
                /zarith assemble 4 70 4 20 70 20
                pin 1 25
                stand 1 8.5 0.6 8.5
                wait 60
                """);
        Client client = scene.game().player("Ann").client();
        Entity item = shown(scene.game(), new DroppedItem(scene.game().level()));
        Pos cell = Pos.containing(item.eye());
        assertTrue(client.screen.skyLight(15, cell.x(), cell.y(), cell.z()) < 10, "its cell of the world is shaded");
        assertEquals(new Levels(0, 15), lightOf(client, item));

        scene.play("/tp 12.5 64 12.5\nwait 2");
        assertTrue(lightOf(client, client.player()).sky() < 10);
    }

    @Test
    void aLampOnARaftLightsWhoeverStandsHigherThanItsBlocks() throws IOException {
        Scene scene = scenes.playReal("""
                world flat
                join Ann op
                /fill 4 71 4 10 71 10 oak_planks
                /setblock 7 71 7 glowstone
                /zarith assemble 4 71 4 10 71 10
                pin 1 70
                stand 1 3.5 1 5.5
                wait 10
                """);
        Client client = scene.game().player("Ann").client();
        assertEquals(new Levels(11, 15), lightOf(client, client.player()));
    }

    /** Adds an entity where Ann stands, and gives her client's copy. */
    private static Entity shown(Game game, Entity entity) {
        game.level().add(entity, game.player("Ann").onServer().feet().plus(new Vec3(0, 0.05, 0)));
        game.tick(20);
        return game.player("Ann").client().level().find(entity.id());
    }

    private static Levels lightOf(Client client, Entity entity) {
        client.frame();
        return new View(client, 1).lightOf(entity);
    }
}
