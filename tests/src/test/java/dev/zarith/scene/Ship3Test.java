package dev.zarith.scene;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.math.Vec3;
import dev.zarith.standin.client.Client;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class Ship3Test {
    @RegisterExtension
    final Scenes scenes = new Scenes();

    @Test
    void aPlayerWalksDownTheStairsAndMinesWhileAnotherWatchesAndARestartKeepsItAll() throws IOException {
        Scene scene = scenes.playReal(Scenes.file("ship3"));
        List<Report> reports = scene.reports();
        List<Report> ann = reports.stream().map(report -> report.player("Ann")).toList();

        // The file has the poop deck's slabs at y = 9, and the main deck's top slabs at y = 6.
        assertEquals(9.5, ann.get(0).point("spot").y(), 0.1);
        assertEquals(7, ann.get(1).point("spot").y(), 0.1);
        assertEquals(25.3, ann.get(1).point("spot").z(), 0.1, "the block at 7 7 24 ends the walk");
        assertTrue(ann.stream().allMatch(seen -> seen.whole("aboard") == 1 && !seen.flag("in_water")));
        assertEquals(
                List.of(1829, 1829, 1828, 1828),
                reports.stream().map(report -> report.group(1).whole("blocks")).toList());
        PlayerStepsTest.assertNear(ann.get(2).point("spot"), ann.get(3).point("spot"), 0.1);
        assertEquals(reports.get(2).counts("items"), reports.get(3).counts("items"));

        Client bob = scene.game().player("Bob").client();
        assertEquals(1828, bob.session().view(scene.group(1).id(), 1).blocks());
        Vec3 annAsSeen =
                bob.level().find(scene.game().player("Ann").onServer().id()).feet();
        PlayerStepsTest.assertNear(ann.get(3).point("feet"), annAsSeen, 0.1);

        Path picture = Scenes.OUTPUT.resolve("ship3.png");
        Colours.assertShipAtSea(picture);
        assertTrue(Colours.share(picture, (red, green, blue) -> green > red + 10 && green > blue + 20) > 0.0005);
    }
}
