package dev.zarith.core.bridge;

import dev.zarith.core.bridge.call.Callee;
import dev.zarith.core.bridge.call.Request;
import dev.zarith.core.bridge.generated.LibraryCalls;
import dev.zarith.core.bytes.ByteReader;
import dev.zarith.core.bytes.ByteWriter;
import java.nio.ByteBuffer;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** A handle, with the buffers that its calls use. It belongs to the platform thread that made it. */
final class NativeObject implements Callee, AutoCloseable {
    private static final int FIRST_REPLY_BYTES = 4096;
    private static final int KEPT_REPLY_BYTES = 4 << 20;

    private final Thread owner = Thread.currentThread();
    private final LibraryCalls library = new LibraryCalls(this);
    private Request request = new Request();
    private ByteBuffer reply = ByteWriter.allocate(FIRST_REPLY_BYTES);
    private final ByteReader reader = new ByteReader(reply);
    private @Nullable FactSupply facts;
    /** The length of a reply that did not fit, while it is fetched. */
    private int awaitedBytes;

    private boolean isAsking;
    private long handle;
    private long calls;
    private long panics;

    /** No object, for the operations that need none. */
    NativeObject() {
        NativeLibrary.require();
    }

    NativeObject(ToLongFunction<LibraryCalls> constructor) {
        this();
        handle = constructor.applyAsLong(library);
    }

    /** From now on, the facts of the states in a request go ahead of it. */
    void supplyAhead(FactSupply supply) {
        facts = supply;
    }

    /** While a source is being asked, the reply is still being read, so no call may be made. */
    void setAsking(boolean asking) {
        isAsking = asking;
    }

    /** The library checks this too, but only after a stranger has written over the owner's request. */
    void requireOwner() {
        if (!Thread.currentThread().equals(owner)) {
            throw new BridgeException.BadCall("this object belongs to the thread '" + owner.getName() + "', not to '"
                    + Thread.currentThread().getName() + "'");
        }
    }

    void requireIdle() {
        requireOwner();
        if (isAsking) {
            throw new BridgeException.BadCall("a block or light source called the client that is asking it");
        }
    }

    @Override
    public Request request() {
        requireIdle();
        return request.clear();
    }

    @Override
    public ByteReader call(int operation, boolean throwsPanic, @Nullable ByteBuffer vertices) {
        int length;
        try {
            supplyFacts();
            fitReply();
            calls++;
            length = Bridge.call(operation, handle, request.buffer(), request.length(), reply, vertices);
        } catch (BridgeException.Panic panic) {
            panics++;
            if (throwsPanic) {
                throw panic;
            }
            return blank();
        }
        if (length > reply.capacity()) {
            awaitedBytes = length;
            return library.takeReply();
        }
        return reader.reset(reply, length);
    }

    static ByteReader blank() {
        return new ByteReader(new byte[FIRST_REPLY_BYTES]);
    }

    LibraryCalls library() {
        return library;
    }

    long handle() {
        return handle;
    }

    long panics() {
        return panics;
    }

    /** How often it has crossed into the library. */
    long calls() {
        return calls;
    }

    @Override
    public void close() {
        if (handle != 0) {
            library.close();
            handle = 0;
        }
    }

    private void supplyFacts() {
        Request waiting = request;
        if (facts != null && !facts.hasSupplied(waiting.states())) {
            request = new Request();
            try {
                facts.supplyMissing(waiting.states());
            } finally {
                request = waiting;
            }
        }
    }

    private void fitReply() {
        if (awaitedBytes > 0) {
            reply = ByteWriter.allocate(Math.max(awaitedBytes, reply.capacity() * 2));
            awaitedBytes = 0;
        } else if (reply.capacity() > KEPT_REPLY_BYTES) {
            reply = ByteWriter.allocate(FIRST_REPLY_BYTES);
        }
    }
}
