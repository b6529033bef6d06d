package dev.zarith.core.server.store;

/** What has become of a group. */
public enum Fate {
    /** In some dimension, loaded or not. */
    ALIVE,
    /** Its blocks went back into the world. */
    DISASSEMBLED,
    /** It has ended in another way, or was never recorded. */
    GONE
}
