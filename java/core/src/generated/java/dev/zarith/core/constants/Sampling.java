// Generated from native/bridge/src/ops. To refresh it: ./dev bindings
package dev.zarith.core.constants;

import java.util.List;

/// Rust's declaration says what each means.
public enum Sampling {
    WAITING, FULL, SIMPLE, NO_ROOM;

    public static final List<Sampling> ALL = List.of(values());

    @SuppressWarnings("EnumOrdinal")
    public int index() {
        return ordinal();
    }
}
