package dev.zarith.core.bridge;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.lang.invoke.MethodHandle;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** The two exports that run operations. A failure of either is thrown as Java's. */
enum Export {
    JNI {
        @Override
        void call(int op, long handle, ByteBuffer request, int length, ByteBuffer reply, ByteBuffer vertices) {
            Bridge.call(op, handle, request, length, reply, vertices);
        }
    },
    C {
        @Override
        void call(int op, long handle, ByteBuffer request, int length, ByteBuffer reply, ByteBuffer vertices) {
            MemorySegment out = memory(reply);
            MemorySegment quads = memory(vertices);
            MemorySegment outLength = Arena.ofAuto().allocate(JAVA_LONG);
            int status;
            try {
                status = (int) ZARITH_CALL.invokeExact(
                        op,
                        handle,
                        memory(request),
                        (long) length,
                        out,
                        out.byteSize(),
                        outLength,
                        quads,
                        quads.byteSize());
            } catch (Throwable unexpected) {
                throw new AssertionError(unexpected);
            }
            if (status != 0) {
                byte[] message = out.asSlice(0, outLength.get(JAVA_LONG, 0)).toArray(JAVA_BYTE);
                throw Bridge.exception(status, new String(message, StandardCharsets.UTF_8));
            }
        }
    };

    private static final MethodHandle ZARITH_CALL = Linker.nativeLinker()
            .downcallHandle(
                    SymbolLookup.libraryLookup(Fixtures.LIBRARY, Arena.global()).findOrThrow("zarith_call"),
                    FunctionDescriptor.of(
                            JAVA_INT, JAVA_INT, JAVA_LONG, ADDRESS, JAVA_LONG, ADDRESS, JAVA_LONG, ADDRESS, ADDRESS,
                            JAVA_LONG));

    abstract void call(int op, long handle, ByteBuffer request, int length, ByteBuffer reply, ByteBuffer vertices);

    private static MemorySegment memory(@Nullable ByteBuffer buffer) {
        return buffer == null
                ? MemorySegment.NULL
                : MemorySegment.ofBuffer(buffer.duplicate().clear());
    }
}
