package dev.zarith.core.bridge;

import dev.zarith.core.bytes.ByteReader;
import dev.zarith.core.bytes.ByteWriter;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * A handle, with the buffers that its calls use. It belongs to the platform thread that made it.
 *
 * <p>A call is {@link #request}, the writes, and {@link #call}. The reply is good until the next call.
 */
final class NativeObject implements AutoCloseable {
    private static final int FIRST_REPLY_BYTES = 4096;
    private static final int KEPT_REPLY_BYTES = 4 << 20;

    private final Thread owner = Thread.currentThread();
    private final ByteWriter request = new ByteWriter();
    private ByteBuffer reply = ByteWriter.allocate(FIRST_REPLY_BYTES);
    private final ByteReader reader = new ByteReader(reply);
    private long handle;
    private long calls;

    /** No object, for the operations that need none. */
    NativeObject() {
        NativeLibrary.require();
    }

    NativeObject(BridgeOp constructor) {
        this();
        handle = ask(constructor).i64();
    }

    /** Starts a request. */
    ByteWriter request() {
        requireOwner();
        return request.clear();
    }

    /** The library checks this too, but only after a stranger has written over the owner's request. */
    void requireOwner() {
        if (!Thread.currentThread().equals(owner)) {
            throw new BridgeException.BadCall("this object belongs to the thread '" + owner.getName() + "', not to '"
                    + Thread.currentThread().getName() + "'");
        }
    }

    /** Runs an operation that takes no request. */
    ByteReader ask(Op op) {
        request();
        return call(op);
    }

    ByteReader call(Op op) {
        return call(op, null);
    }

    ByteReader call(Op op, @Nullable ByteBuffer vertices) {
        if (reply.capacity() > KEPT_REPLY_BYTES) {
            reply = ByteWriter.allocate(FIRST_REPLY_BYTES);
        }
        calls++;
        int length;
        try {
            length = Bridge.call(op.number(), handle, request.buffer(), request.length(), reply, vertices);
        } catch (BridgeException.Panic panic) {
            return BlankReply.orThrow(op, panic);
        }
        if (length > reply.capacity()) {
            reply = ByteWriter.allocate(Math.max(length, reply.capacity() * 2));
            calls++;
            Bridge.call(BridgeOp.TAKE_REPLY.number(), handle, request.buffer(), 0, reply, null);
        }
        return reader.reset(reply, length);
    }

    long handle() {
        return handle;
    }

    /** How often it has crossed into the library. */
    long calls() {
        return calls;
    }

    @Override
    public void close() {
        if (handle != 0) {
            ask(BridgeOp.CLOSE);
            handle = 0;
        }
    }
}
