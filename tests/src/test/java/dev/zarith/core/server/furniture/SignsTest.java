package dev.zarith.core.server.furniture;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.port.Block;
import dev.zarith.standin.Player;
import dev.zarith.standin.block.Containers;
import dev.zarith.standin.block.SignTexts;
import dev.zarith.standin.block.Stack;
import dev.zarith.standin.client.Furnishings;
import dev.zarith.standin.entity.Gear;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SignsTest extends CabinFixture {
    /** It faces south. */
    private static final Pos SIGN = Pos.ZERO;

    private static final Vec3 BEFORE = new Vec3(0.5, 0, 2.5);

    @BeforeEach
    void standBeforeTheSign() {
        launch(Map.of(SIGN, "oak_sign[rotation=0]"));
        board(ann, BEFORE);
        ann.gear.mainHand = new Stack(PLANKS, 1);
        game.player("Bob").gear.mainHand = new Stack(PLANKS, 1);
    }

    @Test
    void underWayEachSideTakesItsTextThroughTheFilter() {
        Player bob = joinAt("Bob", new Vec3(0.5, 0, -1.5));
        level().looks.filter = line -> line.replace("darn", "####");
        step = new Vec3(0.3, 0, 0.2);
        turn = 0.01;
        game.tick(20);
        click(ann, SIGN);
        assertTrue(editorOf(ann).editsFront);
        game.tick(60);
        assertTrue(editorOf(ann).editor.isAtSign());
        type(ann, "\u00a7cdarn \u00c6gir");
        assertEquals(List.of("darn \u00c6gir", "", "", ""), SignTexts.lines(data(), true, SignTexts.RAW));
        byte[] seen = bob.client().furnishings.draw(ship().id()).get(SIGN).piece().tag;
        assertEquals(
                "#### \u00c6gir",
                SignTexts.lines(seen, true, SignTexts.FILTERED).getFirst());

        click(bob, SIGN);
        assertFalse(editorOf(bob).editsFront);
        type(bob, "Stern");
        click(ann, SIGN);
        assertEquals("darn \u00c6gir", editorOf(ann).editedLines.getFirst());
        assertEquals("Stern", SignTexts.lines(data(), false, SignTexts.RAW).getFirst());
    }

    @Test
    void aSignThatIsPlacedOpensItsEditor() {
        ann.gear.mainHand = new Stack("oak_sign", 1);
        click(ann, new Pos(2, -1, 2));
        type(ann, "New");
        Pos placed = ship().positions().stream()
                .filter(position -> position.y() == 0 && !position.equals(SIGN))
                .findAny()
                .orElseThrow();
        assertEquals(
                "New",
                SignTexts.lines(ship().block(placed).data(), true, SignTexts.RAW)
                        .getFirst());
    }

    @Test
    void aSecondClickThatWasOnItsWayDoesNotCostTheText() {
        click(ann, SIGN);
        click(ann, SIGN);
        type(ann, "Kept");
        assertEquals("Kept", SignTexts.lines(data(), true, SignTexts.RAW).getFirst());
    }

    @Test
    void onePlayerWritesAtATime() {
        Player bob = joinAt("Bob", new Vec3(1.5, 0, 2.5));
        click(ann, SIGN);
        click(bob, SIGN);
        assertNull(editorOf(bob).editor);
        type(ann, "Mine");
        click(bob, SIGN);
        assertNotNull(editorOf(bob).editor);
    }

    @ParameterizedTest
    @ValueSource(strings = {"wax", "claim", "lock", "adventure"})
    void whatKeepsTheEditorShutAlsoRefusesTextThatIsOnItsWay(String bar) {
        click(ann, SIGN);
        switch (bar) {
            case "wax" -> {
                byte[] waxed = Containers.write(Containers.read(data()).putBoolean("is_waxed", true));
                ship().setBlock(SIGN, new Block(ship().block(SIGN).state(), waxed));
            }
            case "claim" -> game.setup.claims.claim("Bob", new Pos(0, 0, -50), new Pos(90, 200, 50));
            case "lock" -> lock();
            default -> ann.gear.mode = Gear.Mode.ADVENTURE;
        }
        type(ann, "Too late");
        assertEquals(List.of(), SignTexts.lines(data(), true, SignTexts.RAW));
        click(ann, SIGN);
        assertNull(editorOf(ann).editor);
    }

    @Test
    void theEditorClosesFarFromTheSignAndTheTextIsRefused() {
        click(ann, SIGN);
        ann.teleport(new Vec3(40, 64, -7));
        game.tick(10);
        assertFalse(editorOf(ann).editor.isAtSign());
        type(ann, "From afar");
        assertEquals(List.of(), SignTexts.lines(data(), true, SignTexts.RAW));
    }

    @Test
    void anEditorThatOutlivesItsLevelDoesNothing() {
        click(ann, SIGN);
        Furnishings screen = editorOf(ann);
        ann.leave();
        assertFalse(screen.editor.isAtSign());
        screen.type("Gone", "", "", "");
    }

    private void type(Player player, String line) {
        editorOf(player).type(line, "", "", "");
        game.tick(10);
    }

    private byte[] data() {
        return ship().block(SIGN).data();
    }

    private static Furnishings editorOf(Player player) {
        return player.client().furnishings;
    }
}
