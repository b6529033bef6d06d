package dev.zarith.core.text;

/** Something was not done, for a reason that a player can be told. */
public final class Refusal extends Exception {
    private static final long serialVersionUID = 1;

    private final transient Message reason;

    Refusal(Message reason) {
        super(reason.toString(), null, false, false);
        this.reason = reason;
    }

    public Message reason() {
        return reason;
    }
}
