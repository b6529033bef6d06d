package dev.zarith.standin;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.Random;
import java.util.function.Consumer;

/** One direction of a connection. Each payload is delayed at random, but none overtakes another, as on TCP. */
public final class Link {
    private final Queue<Parcel> parcels = new ArrayDeque<>();
    private final Random random;
    private final int latencyMillis;
    private final int jitterMillis;
    private int payloads;
    private long bytes;
    private int largest;

    /** A delay is {@code latencyMillis}, give or take up to {@code jitterMillis}. */
    public Link(int latencyMillis, int jitterMillis, long seed) {
        this.latencyMillis = latencyMillis;
        this.jitterMillis = jitterMillis;
        random = new Random(seed);
    }

    public void send(long nowMillis, byte[] payload) {
        long due = nowMillis + latencyMillis + random.nextInt(-jitterMillis, jitterMillis + 1);
        parcels.add(new Parcel(due, payload));
        payloads++;
        bytes += payload.length;
        largest = Math.max(largest, payload.length);
    }

    /** Hands over what has arrived. */
    public void deliver(long nowMillis, Consumer<byte[]> receiver) {
        while (!parcels.isEmpty() && parcels.element().dueMillis() <= nowMillis) {
            receiver.accept(parcels.remove().payload());
        }
    }

    /** All that has been sent so far. */
    public Traffic traffic() {
        return new Traffic(payloads, bytes, largest);
    }

    /** How many payloads, their bytes in all, and the bytes of the largest. */
    public record Traffic(int payloads, long bytes, int largest) {}

    @SuppressWarnings("ArrayRecordComponent")
    private record Parcel(long dueMillis, byte[] payload) {}
}
