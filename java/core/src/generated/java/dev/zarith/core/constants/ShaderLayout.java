// Generated from native/bridge/src/ops. To refresh it: ./dev bindings
package dev.zarith.core.constants;

/// Rust's declaration says what each means.
public final class ShaderLayout {
    public static final int QUAD_BYTES = 24;
    public static final int TEMPLATE_BYTES = 104;
    public static final int UNIFORM_BYTES = 112;
    public static final int PAGE_WIDTH = 289;
    public static final int PAGE_HEIGHT = 17;
    public static final int ATLAS_WIDTH = 2048;
    public static final int ATLAS_HEIGHT = 4096;

    private ShaderLayout() {}
}
