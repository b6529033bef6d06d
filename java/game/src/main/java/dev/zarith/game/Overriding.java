package dev.zarith.game;

import java.util.stream.Stream;

/** Whether a kind of block or item has its own version of a method of the game. Nothing else tells what it does. */
public final class Overriding extends ClassValue<Boolean> {
    private final Class<?> base;
    private final String method;

    public Overriding(Class<?> base, String method) {
        this.base = base;
        this.method = method;
    }

    @Override
    protected Boolean computeValue(Class<?> type) {
        try {
            return type != base
                    && (Stream.of(type.getDeclaredMethods())
                                    .anyMatch(own -> own.getName().equals(method))
                            || get(type.getSuperclass()));
        } catch (LinkageError missing) {
            // A mod's class may name those of the other side, or of a mod that is not there.
            return get(type.getSuperclass());
        }
    }
}
