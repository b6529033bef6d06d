package dev.zarith.core.client;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.zarith.core.block.BlockList;
import dev.zarith.core.client.Mining.Click;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Rotation;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.port.Block;
import dev.zarith.standin.entity.Gear;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MiningTest extends ClientFixture {
    private double aimX = 0.5;

    /** A pillar of four under the crosshair, and one block beside its top. */
    @BeforeEach
    void build() {
        BlockList blocks = new BlockList().add(1, 0, 0, state("stone"));
        IntStream.range(0, 4).forEach(depth -> blocks.add(0, -depth, 0, state("stone")));
        spawn(blocks);
    }

    @Test
    void aBlockOfEightTicksCracksKnocksAndGoesOnTheEighth() {
        assertEquals(Click.TAKEN, press());
        assertEquals(Mining.NO_CRACKS, mining().crackStage());
        List<Integer> stages = new ArrayList<>();
        List<Integer> knocks = new ArrayList<>();
        for (int tick = 0; tick < 8; tick++) {
            hold(true);
            stages.add(mining().crackStage());
            knocks.add(screen.hitSounds.size());
        }
        assertEquals(List.of(1, 2, 3, 5, 6, 7, 8, Mining.NO_CRACKS), stages);
        assertEquals(List.of(1, 1, 1, 1, 2, 2, 2, 2), knocks);
        assertEquals(8, screen.chips.size());
        assertEquals(9, client.hands.deeds.size(), "a swing for the press, and one for each tick");
        assertEquals(4, server.blocks(ship.id()).size());
        assertEquals(
                List.of("harvest stone at 100 68 -28"),
                game.level().effects.stream()
                        .filter(effect -> effect.startsWith("harvest"))
                        .toList());
    }

    @Test
    void theNextBlockWaitsFiveTicksAndTakesOneToStart() {
        press();
        assertEquals(List.of(8, 22, 36), breakTicks(40));
        assertEquals(2, server.blocks(ship.id()).size());
    }

    @Test
    void creativeBreaksAtOnceAndThenEverySixthTick() {
        player.gear.mode = Gear.Mode.CREATIVE;
        player.gear.breakProgress = 0f;
        assertEquals(Click.BROKE, press());
        assertEquals(4, session().view(ship.id(), 1).blocks(), "before the server has answered");
        assertEquals(1, client.hands.slotSyncs);
        assertEquals(List.of(6, 12), breakTicks(15));
    }

    @Test
    void aBlockThatGoesAtATouchHasNoPause() {
        player.gear.breakProgress = 1f;
        assertEquals(Click.BROKE, press());
        assertEquals(List.of(1, 2, 3), breakTicks(6));
    }

    @Test
    void thePauseIsSharedWithMiningInTheWorld() {
        player.gear.mode = Gear.Mode.CREATIVE;
        client.hands.setBreakDelay(5);
        assertEquals(List.of(6), breakTicks(6));
        aimX = 5;
        hold(true);
        assertEquals(5, client.hands.breakDelay(), "the game counts it down while it mines the world");
    }

    @ParameterizedTest
    @ValueSource(strings = {"target", "tool", "release", "look away"})
    void progressStartsOver(String change) {
        press();
        assertEquals(List.of(), breakTicks(7));
        switch (change) {
            case "target" -> aimX = 1.5;
            case "tool" -> player.gear.hold("iron_axe");
            case "release" -> hold(false);
            default -> {
                aimX = 5;
                hold(true);
                aimX = 0.5;
            }
        }
        assertEquals(List.of(9), breakTicks(9));
    }

    @Test
    void cracksStayOnTheirOwnBlockBetweenTicks() {
        press();
        breakTicks(4);
        lookDownAt(1.5, 0.5);
        assertEquals(Mining.NO_CRACKS, mining().crackStage());
        lookDownAt(0.5, 0.5);
        assertEquals(5, mining().crackStage());
    }

    @Test
    void eatingHoldsProgress() {
        press();
        breakTicks(4);
        client.hands.isUsingItem = true;
        assertEquals(List.of(), breakTicks(20));
        client.hands.isUsingItem = false;
        assertEquals(List.of(4), breakTicks(4));
    }

    @ParameterizedTest
    @ValueSource(strings = {"adventure", "bedrock", "creative sword"})
    void nothingBreaks(String reason) {
        player.gear.mode = reason.equals("adventure") ? Gear.Mode.ADVENTURE : Gear.Mode.SURVIVAL;
        player.gear.breakProgress = 1f;
        if (reason.equals("bedrock")) {
            ship.setBlock(Pos.ZERO, new Block(state("bedrock")));
            tick();
        } else if (reason.equals("creative sword")) {
            player.gear.mode = Gear.Mode.CREATIVE;
            player.gear.hold("iron_sword");
        }
        assertEquals(Click.TAKEN, press());
        assertEquals(List.of(), breakTicks(30));
        assertEquals(Mining.NO_CRACKS, mining().crackStage());
        assertEquals(List.of(), requests());
    }

    @Test
    void aSpearAndAMissAreTheGames() {
        player.gear.hold("iron_spear");
        assertEquals(Click.NOT_OURS, press());
        assertEquals(List.of(), breakTicks(20));
        player.gear.hold("air");
        aimX = 5;
        assertEquals(Click.NOT_OURS, press());
        assertEquals(List.of(), client.hands.deeds);
    }

    @Test
    void aTargetThatHasGoneSinceThePickIsLeftAlone() {
        player.gear.mode = Gear.Mode.CREATIVE;
        press();
        assertEquals(Click.TAKEN, mining().press());
        lookDownAt(0.5, 0.5);
        ship.discard();
        serverTick();
        assertEquals(Click.TAKEN, mining().press());
        mining().hold(true);
        assertEquals(1, screen.breakSounds.size());
        assertEquals(List.of(), screen.chips);
    }

    @Test
    void effectsTurnWithTheGroup() {
        // An eighth of a turn about y; the cube's middle comes to lie at (110.5, 68.5, -27.5).
        Rotation turn = Rotation.about(new Vec3(0, 1, 0), Math.PI / 4);
        Vec3 middle = new Vec3(110.5, 68.5, -27.5);
        spawn(stone(1), new Pose(new Vec3(110.5 - Math.sqrt(0.5), 68, -27.5), turn));
        aimX = 10.5;
        press();
        breakTicks(8);
        assertNear(middle, screen.hitSounds.getFirst());
        assertNear(middle, screen.breakSounds.getFirst());
        assertNear(new Vec3(110.5, 69.1, -27.5), screen.chips.getFirst());
        assertEquals(64, screen.debris.size());
        double widest = screen.debris.stream().mapToDouble(Vec3::x).max().orElseThrow();
        assertEquals(110.5 + 0.375 * Math.sqrt(2), widest, 1e-4);
    }

    private Mining mining() {
        return session().mining();
    }

    private Click press() {
        lookDownAt(aimX, 0.5);
        return mining().press();
    }

    private void hold(boolean isDown) {
        lookDownAt(aimX, 0.5);
        mining().hold(isDown);
        tick();
    }

    /** Holds the button, and gives the ticks, counted from 1, in which a block broke. */
    private List<Integer> breakTicks(int ticks) {
        List<Integer> broke = new ArrayList<>();
        for (int tick = 1; tick <= ticks; tick++) {
            int before = screen.breakSounds.size();
            hold(true);
            if (screen.breakSounds.size() > before) {
                broke.add(tick);
            }
        }
        return broke;
    }
}
