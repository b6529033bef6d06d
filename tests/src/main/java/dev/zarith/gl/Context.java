package dev.zarith.gl;

import static java.lang.foreign.MemorySegment.NULL;
import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GL;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.FunctionProvider;
import org.lwjgl.system.MemoryUtil;

/** An OpenGL 3.3 core context on the thread that made it, from Mesa's EGL. */
@SuppressWarnings("restricted")
public final class Context implements AutoCloseable {
    private static final int PLATFORM_SURFACELESS = 0x31DD;
    private static final int OPENGL_API = 0x30A2;

    /** The major and the minor version, the core profile, and the end of the list. */
    private static final int[] ATTRIBUTES = {0x3098, 3, 0x30FB, 3, 0x30FD, 1, 0x3038};

    private static final @Nullable SymbolLookup EGL = findEgl();
    private static @Nullable MemorySegment display;

    private final MemorySegment handle;

    Context() {
        MemorySegment screen = display();
        require(call("eglBindAPI", JAVA_INT, OPENGL_API), "offers no OpenGL");
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment attributes = arena.allocateFrom(JAVA_INT, ATTRIBUTES);
            handle = (MemorySegment) call("eglCreateContext", ADDRESS, screen, NULL, NULL, attributes);
        }
        require(call("eglMakeCurrent", JAVA_INT, screen, NULL, NULL, handle), "makes no OpenGL 3.3 context");
        GL.createCapabilities();
    }

    /** Whether this machine has EGL. */
    public static boolean isAvailable() {
        return EGL != null;
    }

    @Override
    public void close() {
        call("eglMakeCurrent", JAVA_INT, display(), NULL, NULL, NULL);
        call("eglDestroyContext", JAVA_INT, display(), handle);
    }

    private static synchronized MemorySegment display() {
        if (display == null) {
            MemorySegment opened =
                    (MemorySegment) call("eglGetPlatformDisplay", ADDRESS, PLATFORM_SURFACELESS, NULL, NULL);
            require(call("eglInitialize", JAVA_INT, opened, NULL, NULL), "has no display without a window");
            Configuration.OPENGL_EXPLICIT_INIT.set(true);
            GL.create((FunctionProvider) name -> {
                MemorySegment text = MemorySegment.ofAddress(MemoryUtil.memAddress(name));
                return ((MemorySegment) call("eglGetProcAddress", ADDRESS, text)).address();
            });
            display = opened;
        }
        return display;
    }

    private static @Nullable SymbolLookup findEgl() {
        try {
            return SymbolLookup.libraryLookup("libEGL.so.1", Arena.global());
        } catch (IllegalArgumentException _) {
            return null;
        }
    }

    private static void require(Object succeeded, String problem) {
        if (succeeded.equals(0)) {
            throw new IllegalStateException("EGL " + problem);
        }
    }

    /** Every argument is an {@code int} or an address. */
    private static Object call(String function, MemoryLayout result, Object... arguments) {
        if (EGL == null) {
            throw new IllegalStateException("there is no libEGL.so.1: install Mesa's EGL");
        }
        MemoryLayout[] layouts = Stream.of(arguments)
                .map(argument -> argument instanceof Integer ? JAVA_INT : ADDRESS)
                .toArray(MemoryLayout[]::new);
        try {
            return Linker.nativeLinker()
                    .downcallHandle(EGL.findOrThrow(function), FunctionDescriptor.of(result, layouts))
                    .invokeWithArguments(arguments);
        } catch (Throwable failed) {
            throw new IllegalStateException(function + " could not be called", failed);
        }
    }
}
