package dev.zarith.mixins;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.spongepowered.asm.mixin.transformer.IMixinTransformer;

/** Loads the mod and the stubs, and passes each class through Mixin as a mod loader does. */
final class GameLoader extends URLClassLoader {
    private final GameCalls calls = new GameCalls();
    private final Map<String, byte[]> defined = new HashMap<>();
    private @Nullable IMixinTransformer transformer;

    GameLoader(URL[] paths) throws IOException {
        super(paths, GameLoader.class.getClassLoader());
    }

    void transformWith(IMixinTransformer chosen) {
        transformer = chosen;
    }

    /** A class as Mixin gets it. */
    byte @Nullable [] original(String name) throws IOException {
        String path = name.replace('.', '/');
        try (InputStream in = getResourceAsStream(path + ".class")) {
            if (in == null) {
                return null;
            }
            boolean isStub = path.startsWith("net/minecraft/") || path.startsWith("com/mojang/");
            return isStub ? Bodies.fill(in.readAllBytes(), calls) : in.readAllBytes();
        }
    }

    /** A class as Mixin leaves it, once the JVM has verified it. */
    byte[] transformed(String name) throws ClassNotFoundException {
        Class.forName(name, true, this);
        byte[] bytes = defined.get(name);
        if (bytes == null) {
            throw new ClassNotFoundException(name + " is not one of the game's classes");
        }
        return bytes;
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        byte[] bytes;
        try {
            bytes = original(name);
        } catch (IOException e) {
            throw new ClassNotFoundException(name, e);
        }
        if (transformer != null) {
            // Also without bytes, since Mixin generates some classes.
            bytes = transformer.transformClassBytes(name, name, bytes);
        }
        if (bytes == null) {
            throw new ClassNotFoundException(name);
        }
        defined.put(name, bytes);
        return defineClass(name, bytes, 0, bytes.length);
    }
}
