// Generated from native/bridge/src/ops. To refresh it: ./dev bindings
package dev.zarith.core.constants;

import java.util.List;

/// Rust's declaration says what each means.
public enum Lack {
    FIRE, ENVELOPE, LIFT, LOW_WHEELS;

    public static final List<Lack> ALL = List.of(values());

    @SuppressWarnings("EnumOrdinal")
    public int index() {
        return ordinal();
    }
}
