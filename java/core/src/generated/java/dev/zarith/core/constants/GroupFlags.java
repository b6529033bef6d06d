// Generated from native/bridge/src/ops. To refresh it: ./dev bindings
package dev.zarith.core.constants;

/// Rust's declaration says what each means.
public final class GroupFlags {
    public static final int SOLID = 1;
    public static final int SOFT_BLOCKS_SOLID = 2;
    public static final int CULLS_INNER_SOFT = 4;
    public static final int REPORTS_MESH = 32;

    private GroupFlags() {}
}
