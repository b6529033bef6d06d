package dev.zarith.scene;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.math.Vec3;
import dev.zarith.standin.server.Setup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** An operator finds the demo ship, which they have left at sea. */
class FleetSceneTest {
    @RegisterExtension
    final Scenes scenes = new Scenes();

    @Test
    void aTeleportFromAnotherDimensionEndsOnTheDeckOfAShipThatWasNotLoaded() {
        Scene scene = shipAtSea();
        var server = scene.game().server();
        scene.game().player("Ann").onServer().teleportTo(server.level("minecraft:the_end"), new Vec3(0, 300, 0));
        scene.play("wait 90");
        assertTrue(scene.game().level().groupEntities().isEmpty());

        Report ann = scene.play("lag 4\n/zarith tp gull\nwait 100").report().player("Ann");
        assertEquals(Setup.OVERWORLD, scene.game().player("Ann").onServer().level().dimension);
        assertEquals(1, ann.whole("aboard"), ann::toString);
        assertEquals(0, ann.point("spot").minus(new Vec3(11.5, 11, 8.5)).length(), 2.5, "beside the helm");
    }

    @Test
    void aFetchBringsThoseAboardAlong() {
        Scene scene = shipAtSea();
        Vec3 spot =
                scene.play("/zarith tp Gull\nwait 60").report().player("Ann").point("spot");
        Report after = scene.play("""
                /setblock 3000 63 0 stone
                join Bob op
                /tp 3000.5 64 0.5
                wait 10
                /zarith fetch Gull
                wait 200
                """).report();
        assertEquals(3000, after.group(1).point("middle").x(), 30);
        assertEquals(0, after.player("Ann").point("spot").minus(spot).length(), 0.5);
    }

    private Scene shipAtSea() {
        Scene scene = scenes.play("world sea\njoin Ann op\n/zarith load demo_ship\nwait 100");
        scene.group(1).membership().title().rename("Gull");
        return scene;
    }
}
