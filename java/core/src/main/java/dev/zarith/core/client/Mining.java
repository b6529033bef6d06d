package dev.zarith.core.client;

import dev.zarith.core.bridge.NativeClient;
import dev.zarith.core.bridge.frame.Hit;
import dev.zarith.core.client.port.LocalPlayerPort;
import dev.zarith.core.client.view.Cracks;
import dev.zarith.core.math.Pos;
import org.jspecify.annotations.Nullable;

/** The attack button on a group's block, with the timing that it has in the world. */
public final class Mining {
    public static final int NO_CRACKS = -1;

    private static final int DELAY_TICKS = 5;
    private static final int TICKS_PER_SOUND = 4;
    private static final int CRACK_STAGES = 10;

    private final NativeClient client;
    private final Aim aim;
    private final LocalPlayerPort player;
    private final MiningEffects effects;
    private final Runnable send;
    private boolean isActive;
    private int group;
    private int cell;
    private float progress;
    private int ticks;

    Mining(NativeClient client, Aim aim, LocalPlayerPort player, MiningEffects effects, Runnable send) {
        this.client = client;
        this.aim = aim;
        this.player = player;
        this.effects = effects;
        this.send = send;
    }

    /** The button went down. */
    public Click press() {
        if (client.release(true)) {
            send.run();
            player.swing(false);
            return Click.THREW;
        }
        Hit hit = aim.target();
        if (hit == null || player.holdsSpear()) {
            return Click.NOT_OURS;
        } else if (player.isRowing()) {
            return Click.TAKEN;
        }
        boolean broke = isThere(hit) && player.mayBuild(hit) && start(hit);
        player.swing(false);
        return broke ? Click.BROKE : Click.TAKEN;
    }

    /** Call it in each tick in which the game reads the button. */
    public void hold(boolean isDown) {
        if (player.isUsingItem()) {
            return;
        }
        Hit hit = aim.target();
        if (!isDown || hit == null || player.holdsSpear() || !isThere(hit) || !player.mayBuild(hit)) {
            isActive = false;
            return;
        }
        if (!hit.isFire()) {
            effects.chip(hit);
        }
        int delay = player.breakDelay();
        if (delay > 0) {
            player.setBreakDelay(delay - 1);
        } else if (isUnderWay(hit) && !player.isCreative()) {
            advance(hit);
        } else {
            start(hit);
        }
        player.swing(false);
    }

    /** The cracks on the target, 0 to 9, or {@link #NO_CRACKS}. */
    public int crackStage() {
        return isAt(aim.target()) && progress > 0 ? (int) (progress * CRACK_STAGES) : NO_CRACKS;
    }

    void share(Cracks cracks) {
        cracks.share(group, cell, crackStage());
    }

    boolean isActive() {
        return isActive;
    }

    /** Returns whether the block broke at once. */
    private boolean start(Hit hit) {
        Pos fire = hit.fire();
        if (fire != null) {
            return punch(hit.group(), fire);
        } else if (player.isCreative()) {
            player.setBreakDelay(DELAY_TICKS);
            return finish(hit);
        } else if (isUnderWay(hit)) {
            return false;
        } else if (player.breakProgress(hit) >= 1) {
            return finish(hit);
        }
        isActive = true;
        group = hit.group();
        cell = hit.cell();
        progress = 0;
        ticks = 0;
        player.rememberTool();
        return false;
    }

    /** The pause lets the server answer before a held button punches again. */
    private boolean punch(int burning, Pos spot) {
        isActive = false;
        player.setBreakDelay(DELAY_TICKS);
        boolean burns = client.putOut(burning, spot);
        send.run();
        return burns;
    }

    private void advance(Hit hit) {
        progress += player.breakProgress(hit);
        if (ticks++ % TICKS_PER_SOUND == 0) {
            effects.knock(hit);
        }
        if (progress >= 1) {
            player.setBreakDelay(DELAY_TICKS);
            finish(hit);
        }
    }

    private boolean finish(Hit hit) {
        isActive = false;
        if (!player.canBreak(hit) || !client.breakBlock(hit.group(), hit.cell())) {
            return false;
        }
        effects.shatter(hit);
        send.run();
        return true;
    }

    /** A second click may come before the next pick. */
    private boolean isThere(Hit hit) {
        return client.stateOf(hit.group(), hit.cell()) != null;
    }

    private boolean isUnderWay(Hit hit) {
        return isAt(hit) && player.holdsRememberedTool();
    }

    private boolean isAt(@Nullable Hit hit) {
        return isActive && hit != null && !hit.isFire() && hit.group() == group && hit.cell() == cell;
    }

    /** What became of a press. */
    public enum Click {
        /** The game deals with it. */
        NOT_OURS,
        TAKEN,
        /** The block went at once, so the button does nothing more in this tick. */
        BROKE,
        /** It threw the held group. Hold the button off until it is let go, or it would mine what is behind. */
        THREW
    }
}
