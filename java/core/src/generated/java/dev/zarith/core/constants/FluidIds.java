// Generated from native/bridge/src/ops. To refresh it: ./dev bindings
package dev.zarith.core.constants;

/// Rust's declaration says what each means.
public final class FluidIds {
    public static final int NONE = 0;
    public static final int WATER = 1;
    public static final int LAVA = 2;

    private FluidIds() {}
}
