package dev.zarith.core.bytes;

import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.MethodHandle;
import org.jspecify.annotations.Nullable;

/** Asks Linux for large pages, since handing out and freeing small ones costs more than filling them with quads. */
final class HugePages {
    /** From this size, {@code malloc} maps fresh memory each time, so the advice ends with the buffer. */
    private static final int LEAST_BYTES = 32 << 20;

    private static final long PAGE_BYTES = 2 << 20;
    private static final int MADV_HUGEPAGE = 14;
    private static final @Nullable MethodHandle MADVISE = "Linux".equals(System.getProperty("os.name"))
            ? NativeMemory.function(
                    "madvise",
                    FunctionDescriptor.ofVoid(ValueLayout.JAVA_LONG, ValueLayout.JAVA_LONG, ValueLayout.JAVA_INT))
            : null;

    private HugePages() {}

    /** It is only advice, so a refusal does not matter. */
    static void advise(long address, int bytes) {
        if (MADVISE != null && bytes >= LEAST_BYTES) {
            long first = (address + PAGE_BYTES - 1) & -PAGE_BYTES;
            long end = (address + bytes) & -PAGE_BYTES;
            try {
                MADVISE.invokeExact(first, end - first, MADV_HUGEPAGE);
            } catch (Throwable impossible) {
                throw new AssertionError("C throws nothing", impossible);
            }
        }
    }
}
