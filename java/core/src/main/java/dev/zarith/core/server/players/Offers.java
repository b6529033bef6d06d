package dev.zarith.core.server.players;

import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The ships that players have been offered. A gift counts against their limit, so it needs their consent. */
public final class Offers {
    public static final int SECONDS = 60;

    private final Map<UUID, Offer> byReceiver = new HashMap<>();

    /** It replaces any earlier offer of that ship, and any to that player. */
    public void make(UUID receiver, Offer offer) {
        byReceiver.values().removeIf(old -> old.ship().equals(offer.ship()) || old.hasLapsed(offer.time()));
        byReceiver.put(receiver, offer);
    }

    /** Null unless there is one that still stands. */
    public @Nullable Offer to(UUID receiver, long now) {
        Offer offer = byReceiver.get(receiver);
        return offer == null || offer.hasLapsed(now) ? null : offer;
    }

    public void withdraw(UUID receiver) {
        byReceiver.remove(receiver);
    }

    /** {@code ship} is the entity's UUID, and {@code time} the level's. */
    public record Offer(UUID ship, UUID giver, long time) {
        private boolean hasLapsed(long now) {
            return now - time > SECONDS * 20;
        }
    }
}
