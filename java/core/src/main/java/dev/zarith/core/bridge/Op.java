package dev.zarith.core.bridge;

/** An operation of the library. The constants of each enum come in the order of the Rust enum of the same name. */
interface Op {
    int ordinal();

    /** The number of the enum's first constant. */
    int first();

    default int number() {
        return first() + ordinal();
    }
}
