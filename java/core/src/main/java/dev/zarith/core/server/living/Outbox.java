package dev.zarith.core.server.living;

import dev.zarith.core.math.Deck;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.port.PlayerPort;
import dev.zarith.core.server.port.Tenant;
import dev.zarith.core.server.port.Tenant.Newcomer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What waits to leave a plot for the world. Positions are the hidden level's. */
final class Outbox {
    private final Permits permits;
    private final Fuses fuses;
    private final Deque<Consumer<Deck>> waiting = new ArrayDeque<>();

    Outbox(Permits permits, Fuses fuses) {
        this.fuses = fuses;
        this.permits = permits;
    }

    boolean isEmpty() {
        return waiting.isEmpty();
    }

    void add(Consumer<Deck> effect) {
        waiting.add(effect);
    }

    void addHarmful(Vec3 place, Consumer<Deck> effect) {
        add(deck -> {
            if (permits.letsMachinesAct(deck.pose().toWorld(place))) {
                effect.accept(deck);
            }
        });
    }

    /** One that may not enter the world falls out as the item that it was. It came of {@code user}'s click. */
    void release(Newcomer entity, Deck deck, @Nullable PlayerPort user) {
        Vec3 place = deck.pose().toWorld(entity.position());
        boolean mayEnter = switch (entity.kind()) {
            case HARMLESS -> true;
            case HANGING -> false;
            case PLACEABLE -> user == null ? permits.letsMachinesAct(place) : permits.letsPlace(user, place);
            case TNT, OTHER -> permits.letsMachinesAct(place);
        };
        if (mayEnter) {
            entity.enter(place, deck.velocityOf(entity.position(), entity.velocity()), deck.turn());
        } else if (entity.kind() != Tenant.Kind.TNT || fuses.hasUsedUp(Pos.containing(entity.position()))) {
            entity.refund(place, deck.velocityOf(entity.position(), Vec3.ZERO));
        }
    }

    /** One that throws does not hold back the others. An effect may cause more. */
    void send(Deck deck) {
        RuntimeException failure = null;
        while (!waiting.isEmpty()) {
            try {
                waiting.remove().accept(deck);
            } catch (RuntimeException thrown) {
                failure = thrown;
            } catch (LinkageError | StackOverflowError | AssertionError thrown) {
                failure = new IllegalStateException(thrown);
            }
        }
        fuses.clear();
        if (failure != null) {
            throw failure;
        }
    }
}
