// Generated from native/bridge/src/ops. To refresh it: ./dev bindings
package dev.zarith.core.constants;

/// Rust's declaration says what each means.
public final class Limits {
    public static final int GRID_REACH = 4096;
    public static final int WORLD_REACH = 32000000;
    public static final int EXPLOSION_POWER = 64;
    public static final int LEAST_DENSITY = 10;
    public static final int MOST_DENSITY = 25000;

    private Limits() {}
}
