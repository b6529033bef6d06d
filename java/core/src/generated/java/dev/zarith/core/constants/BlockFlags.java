// Generated from native/bridge/src/ops. To refresh it: ./dev bindings
package dev.zarith.core.constants;

/// Rust's declaration says what each means.
public final class BlockFlags {
    public static final int SOFT = 1;
    public static final int DARKENS = 2;
    public static final int EMISSIVE = 4;
    public static final int SKIPS_FACES = 8;
    public static final int CLIMBABLE = 16;
    public static final int REPLACEABLE = 32;
    public static final int BURNS_FOREVER = 64;
    public static final int ENVELOPE = 4096;
    public static final int BURNER = 8192;
    public static final int WHEEL = 16384;
    public static final int FROZEN = 2048;
    public static final int FLIMSY = 32768;

    private BlockFlags() {}
}
