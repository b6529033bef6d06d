package dev.zarith.api;

import dev.zarith.core.text.Refusal;
import dev.zarith.game.Convert;
import net.minecraft.network.chat.Component;

/**
 * Zarith has not done something, for a reason that a player can understand, such as a claim, a lock or a block in the
 * way. Nothing has changed. The message is the reason in English.
 *
 * <p><b>Side and thread:</b> any.
 */
public final class RefusedException extends Exception {
    private static final long serialVersionUID = 1;

    private final transient Component reason;

    RefusedException(Refusal refusal) {
        super(refusal.getMessage());
        reason = Convert.toGame(refusal.reason());
    }

    /** What to tell the player, in their language. */
    public Component reason() {
        return reason;
    }
}
