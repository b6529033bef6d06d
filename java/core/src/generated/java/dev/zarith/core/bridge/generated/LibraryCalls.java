// Generated from native/bridge/src/ops. To refresh it: ./dev bindings
package dev.zarith.core.bridge.generated;

import dev.zarith.core.bridge.call.Callee;
import dev.zarith.core.bridge.call.Request;
import dev.zarith.core.bytes.ByteReader;

/// Calls the operations of `zarith_bridge::ops::library`.
@SuppressWarnings("ArrayRecordComponent")
public class LibraryCalls {
    public static final int DIGEST = 0xd89f3ed7;
    private final Callee callee;

    public LibraryCalls(Callee callee) {
        this.callee = callee;
    }

    /// Gives a handle, for this thread only.
    public final long newServer() {
        callee.request();
        ByteReader in = callee.call(0x507086c2, true, null);
        return in.i64();
    }

    /// Gives a handle, for this thread only.
    public final long newClient() {
        callee.request();
        ByteReader in = callee.call(0x539c787c, true, null);
        return in.i64();
    }

    /// Drops the handle's object.
    public final void close() {
        callee.request();
        callee.call(0x3ca60308, true, null);
    }

    /// The reply to the handle's last operation, again.
    public final ByteReader takeReply() {
        callee.request();
        ByteReader in = callee.call(0x65a9d412, true, null);
        return in;
    }

    /// Names the library's version and protocol.
    public final String version() {
        callee.request();
        ByteReader in = callee.call(0x835baa38, true, null);
        return in.string();
    }

    /// Equals the constant of that name in code that was generated from this library.
    public final int digest() {
        callee.request();
        ByteReader in = callee.call(0x87a9ec6e, true, null);
        return in.i32();
    }

    /// How many servers and clients are open in this process.
    public final int countHandles() {
        callee.request();
        ByteReader in = callee.call(0xefd1d4f3, true, null);
        return in.i32();
    }

    /// How many bytes the library has allocated. A release build does not count, and gives 0.
    public final long countBytes() {
        callee.request();
        ByteReader in = callee.call(0xb42c4e26, true, null);
        return in.i64();
    }

    /// Logs a line, to show that logging works.
    public final void log(String line) {
        Request out = callee.request();
        out.string(line);
        callee.call(0x81e2dd37, true, null);
    }

    /// Panics while holding the handle's object, to show that panics stay inside.
    public final void panic() {
        callee.request();
        callee.call(0x0d4f903e, true, null);
    }

    /// Makes the place of that name panic so many times, and gives how many panics the last trap
    /// had left. A release build has no such places.
    public final int trap(String place, int times) {
        Request out = callee.request();
        out.string(place);
        out.i32(times);
        ByteReader in = callee.call(0xa6c1287f, true, null);
        return in.i32();
    }
}
