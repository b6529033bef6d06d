package dev.zarith.core.bytes;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.MethodHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * A direct buffer that is not cleared first, and is freed on closing. The JVM's own would be cleared on the calling
 * thread, which for a huge group stalls a frame, and freed only by a later collection.
 *
 * <p>It belongs to the thread that made it. Java code that uses it after closing gets an exception.
 */
@SuppressWarnings("restricted")
public final class NativeMemory implements AutoCloseable {
    private static final MethodHandle MALLOC =
            function("malloc", FunctionDescriptor.of(ValueLayout.ADDRESS, ValueLayout.JAVA_LONG));
    private static final MethodHandle FREE = function("free", FunctionDescriptor.ofVoid(ValueLayout.ADDRESS));

    private final Arena arena = Arena.ofConfined();
    private final ByteBuffer buffer;

    /** Throws {@link OutOfMemoryError} if the system has no room. */
    public NativeMemory(int bytes) {
        MemorySegment start = malloc(Math.max(1, bytes));
        if (start.address() == 0) {
            throw new OutOfMemoryError("the system has no room for " + bytes + " bytes");
        }
        HugePages.advise(start.address(), bytes);
        buffer = start.reinterpret(bytes, arena, NativeMemory::free)
                .asByteBuffer()
                .order(ByteOrder.LITTLE_ENDIAN);
    }

    /** Little-endian. */
    public ByteBuffer buffer() {
        return buffer;
    }

    @Override
    public void close() {
        arena.close();
    }

    private static MemorySegment malloc(long bytes) {
        try {
            return (MemorySegment) MALLOC.invokeExact(bytes);
        } catch (Throwable impossible) {
            throw new AssertionError("C throws nothing", impossible);
        }
    }

    private static void free(MemorySegment start) {
        try {
            FREE.invokeExact(start);
        } catch (Throwable impossible) {
            throw new AssertionError("C throws nothing", impossible);
        }
    }

    static MethodHandle function(String name, FunctionDescriptor descriptor) {
        Linker linker = Linker.nativeLinker();
        return linker.downcallHandle(linker.defaultLookup().findOrThrow(name), descriptor);
    }
}
