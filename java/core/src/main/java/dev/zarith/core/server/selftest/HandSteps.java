package dev.zarith.core.server.selftest;

import static dev.zarith.core.server.selftest.Fault.expect;
import static dev.zarith.core.server.selftest.Fault.expectEqual;
import static dev.zarith.core.server.selftest.Fault.expectNear;
import static dev.zarith.core.server.selftest.RaftSteps.CARGO;
import static dev.zarith.core.server.selftest.RaftSteps.CARGO_COUNT;
import static dev.zarith.core.server.selftest.Result.passed;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.port.Block;
import dev.zarith.core.server.port.LevelPort;
import dev.zarith.core.server.port.PlayerPort;
import dev.zarith.core.server.port.SenderPort;
import dev.zarith.core.server.port.StatePort;

/** What aiming, mining and building ask of the game. The loader's fake player takes the place of a real one. */
record HandSteps(Trial trial) {
    private static final Pos MIDDLE = new Pos(5, 8, 5);

    Result aim() {
        Vec3 eye = trial.site().at(MIDDLE).centre();
        SenderPort console = trial.stage().consoleAt(eye);
        expectNear(eye, console.eye(), 0.001, "SenderAdapter.eye", "the console's eye");
        expectNear(new Vec3(0, 0, 1), console.look(), 0.001, "SenderAdapter.look", "the tip of a look to the south");
        Vec3 glass = new Vec3(eye.x(), eye.y(), trial.site().box().max().z() - 1);
        Vec3 seen = eye.plus(console.look().times(console.sightDistance(Site.SIZE.z())));
        expectNear(glass, seen, 0.01, "SenderAdapter.sightDistance", "the end of a look at the glass");
        return passed("a look ends at the glass");
    }

    Result spill() {
        LevelPort level = trial.level();
        StatePort game = trial.states().game();
        Pos cell = trial.site().at(MIDDLE);
        int chest = trial.states().vanilla("chest");
        level.set(cell, chest, null);
        trial.stage().fill(cell, CARGO, CARGO_COUNT);
        byte[] data = level.data(cell);
        if (data == null) {
            throw new Fault("LevelAdapter.data", "a filled chest has no data");
        }
        Vec3 place = cell.beside(Side.UP).centre();
        byte[] left = level.spill(chest, game.upgradeData(data, game.dataVersion() - 1), place);
        expectEqual(
                CARGO_COUNT,
                trial.site().dropped(CARGO),
                "LevelAdapter.spill, StateAdapter.upgradeData",
                "the number of sticks that a chest spills");
        level.spill(chest, left, place);
        expectEqual(
                CARGO_COUNT,
                trial.site().dropped(CARGO),
                "LevelAdapter.spill",
                "the number of sticks after a second spill");
        // These can only fail by throwing.
        level.updateNeighbours(cell, chest);
        level.showBreak(chest, place, null);
        level.playPlace(chest, place);
        level.playSwing(trial.states().vanilla("oak_trapdoor"), true, place);
        return passed("a broken chest spills its sticks once");
    }

    Result player() {
        Pos cell = trial.site().at(MIDDLE);
        int stone = trial.states().vanilla("stone");
        trial.stage().withFakePlayer("minecraft:iron_pickaxe", player -> mine(player, cell, stone));
        trial.stage().withFakePlayer("minecraft:stone", player -> place(player, stone));
        trial.stage().withFakePlayer("minecraft:flint_and_steel", player -> {
            expect(player.held(false).isLighter(), "Hands", "flint and steel lights nothing");
            player.wearHeld(false);
        });
        return passed("the loader's fake player mines and places a block");
    }

    private void mine(PlayerPort player, Pos cell, int stone) {
        expect(player.reach() > 0, "PlayerAdapter.reach", "the player has no reach");
        // A claim mod or the spawn's protection may well say no, so any answer will do.
        player.mayInteract(cell);
        player.mayBuild(cell);
        player.passesBreakEvent(cell, stone);
        expect(player.mayHandle(stone), "Hands", "stone is for operators only");
        expect(player.toolCanBreak(stone, cell), "PlayerAdapter.toolCanBreak", "a pickaxe breaks no stone");
        float progress = player.breakProgress(stone, cell);
        expect(
                progress > 0 && progress < 1,
                "PlayerAdapter.breakProgress",
                "a tick of mining breaks " + progress + " of stone");
        player.harvest(stone, null, cell.centre());
        int due = trial.stage().dropsBlocks() ? 1 : 0;
        expectEqual(
                due,
                trial.site().dropped("minecraft:cobblestone"),
                "PlayerAdapter.harvest",
                "the amount of cobblestone from a stone");
    }

    private static void place(PlayerPort player, int stone) {
        Block held = player.heldBlock(false);
        expect(held != null && held.state() == stone, "PlayerAdapter.heldBlock", "the stone in the hand is not seen");
        player.consumeHeld(false);
        expect(
                player.isCreative() || player.heldBlock(false) == null,
                "PlayerAdapter.consumeHeld",
                "a placed stone stays in the hand");
    }
}
