package dev.zarith.core.client;

import dev.zarith.core.bridge.Hit;
import dev.zarith.core.bridge.NativeClient;
import dev.zarith.core.client.LocalPlayerPort.Held;

/** The use button on a group's block: opening, placing, or else using the item, main hand first. */
public final class Using {
    /** The game's pause before a held button acts again. */
    public static final int REPEAT_TICKS = 4;

    private final NativeClient client;
    private final Aim aim;
    private final Mining mining;
    private final LocalPlayerPort player;
    private final Runnable send;

    Using(NativeClient client, Aim aim, Mining mining, LocalPlayerPort player, Runnable send) {
        this.client = client;
        this.aim = aim;
        this.mining = mining;
        this.player = player;
        this.send = send;
    }

    /** Returns whether a group is aimed at. If none is, the game deals with the click. */
    public boolean press() {
        Hit hit = aim.target();
        if (hit != null && !mining.isActive() && !player.isRowing() && !act(hit, false)) {
            act(hit, true);
        }
        return hit != null;
    }

    private boolean act(Hit hit, boolean offHand) {
        if (player.interact(hit, offHand)) {
            return true;
        } else if ((!offHand && open(hit)) || place(hit, offHand)) {
            send.run();
            player.swing(offHand);
            return true;
        }
        return player.held(offHand) != Held.NOTHING && player.useItem(offHand);
    }

    private boolean open(Hit hit) {
        boolean holdsAnything = player.held(false) != Held.NOTHING || player.held(true) != Held.NOTHING;
        return player.opensByHand(hit.state())
                && !(player.isSneaking() && holdsAnything)
                && client.useBlock(hit.group(), hit.cell(), false);
    }

    /** Food is eaten unless the player sneaks: only the server knows whether it would grow there. */
    private boolean place(Hit hit, boolean offHand) {
        Held held = player.held(offHand);
        return (held == Held.BLOCK || (held == Held.EDIBLE_BLOCK && player.isSneaking()))
                && player.mayBuild(hit)
                && client.placeBlock(hit.group(), hit.cell(), hit.side(), hit.localPoint(), offHand);
    }
}
