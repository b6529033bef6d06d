// Generated from native/bridge/src/ops. To refresh it: ./dev bindings
package dev.zarith.core.constants;

/// Rust's declaration says what each means.
public final class Climate {
    public static final int SPREADS = 1;
    public static final int RAIN = 2;
    public static final int HUMID = 4;
    public static final int WATER = 8;
    public static final int LAVA = 16;

    private Climate() {}
}
