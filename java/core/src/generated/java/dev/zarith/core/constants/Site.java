// Generated from native/bridge/src/ops. To refresh it: ./dev bindings
package dev.zarith.core.constants;

import java.util.List;

/// Rust's declaration says what each means.
public enum Site {
    AIR, BLOCK, WATERLOGGED, WATER, LAVA, FLOW;

    public static final List<Site> ALL = List.of(values());

    @SuppressWarnings("EnumOrdinal")
    public int index() {
        return ordinal();
    }
}
