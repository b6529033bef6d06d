// Generated from native/bridge/src/ops. To refresh it: ./dev bindings
package dev.zarith.core.constants;

import java.util.List;

/// Rust's declaration says what each means.
public enum Condition {
    NORMAL, AFLOAT, AGROUND, OVERTURNED, HOLED, OVERLOADED, STALLED;

    public static final List<Condition> ALL = List.of(values());

    @SuppressWarnings("EnumOrdinal")
    public int index() {
        return ordinal();
    }
}
