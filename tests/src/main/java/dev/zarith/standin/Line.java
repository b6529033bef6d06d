package dev.zarith.standin;

import dev.zarith.standin.server.ClientListener;
import dev.zarith.standin.server.ServerConnection;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Random;
import java.util.function.Consumer;

/** One player's connection. Packets are delayed, but none overtakes another. */
public final class Line {
    /** The ticks that a packet takes each way, and up to how many more chance adds. */
    public int latency;

    public int jitter;

    /** While true, all packets are held back both ways. */
    public boolean isStalled;

    final Direction<ClientListener> down = new Direction<>();
    final Direction<ServerConnection> up = new Direction<>();

    private final Game game;
    private final Random random;

    Line(Game game, long seed) {
        this.game = game;
        random = new Random(seed);
    }

    /** Whether a packet that is sent now arrives with no tick. */
    public boolean isInstant() {
        return !isStalled && latency == 0 && jitter == 0 && up.parcels.isEmpty() && down.parcels.isEmpty();
    }

    /** The packets on their way to one end. */
    final class Direction<T> {
        private final Deque<Parcel<T>> parcels = new ArrayDeque<>();

        void send(Consumer<T> packet) {
            parcels.add(new Parcel<>(game.ticks() + latency + random.nextInt(jitter + 1), packet));
        }

        /** Hands over what has arrived, and returns whether there was anything. */
        boolean deliver(T receiver) {
            boolean any = false;
            while (!isStalled && !parcels.isEmpty() && parcels.element().due() <= game.ticks()) {
                parcels.remove().packet().accept(receiver);
                any = true;
            }
            return any;
        }

        void clear() {
            parcels.clear();
        }
    }

    private record Parcel<T>(long due, Consumer<T> packet) {}
}
