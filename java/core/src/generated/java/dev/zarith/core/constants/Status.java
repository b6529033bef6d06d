// Generated from native/bridge/src/ops. To refresh it: ./dev bindings
package dev.zarith.core.constants;

import java.util.List;

/// Rust's declaration says what each means.
public enum Status {
    OK, BAD_CALL, PANIC, VERSION_MISMATCH, NOT_FOUND, OVER_LIMIT, UNREADABLE, NOT_SIMULATED, BAD_VALUE;

    public static final List<Status> ALL = List.of(values());

    @SuppressWarnings("EnumOrdinal")
    public int index() {
        return ordinal();
    }
}
