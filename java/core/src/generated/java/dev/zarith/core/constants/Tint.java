// Generated from native/bridge/src/ops. To refresh it: ./dev bindings
package dev.zarith.core.constants;

/// Rust's declaration says what each means.
public final class Tint {
    public static final int FLUID_INDEX = 254;

    private Tint() {}
}
