package dev.zarith.core.server.store;

import dev.zarith.core.text.Refusal;

/** A step between a transfer's commit and its first change to the world. A refusal has the commit undone. */
public interface Safeguard {
    void run() throws Refusal;
}
