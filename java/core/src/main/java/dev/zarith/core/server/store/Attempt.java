package dev.zarith.core.server.store;

import dev.zarith.core.text.Refusal;

/** A step that gives something, or is refused. */
public interface Attempt<T> {
    T run() throws Refusal;
}
