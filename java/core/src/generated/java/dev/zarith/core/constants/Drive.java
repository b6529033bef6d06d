// Generated from native/bridge/src/ops. To refresh it: ./dev bindings
package dev.zarith.core.constants;

import java.util.List;

/// Rust's declaration says what each means.
public enum Drive {
    BOAT, CAR, MOTORCYCLE, HOVER, AIRSHIP, PLANE, HELICOPTER, ROCKET;

    public static final List<Drive> ALL = List.of(values());

    @SuppressWarnings("EnumOrdinal")
    public int index() {
        return ordinal();
    }
}
