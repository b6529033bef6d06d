// Generated from native/bridge/src/ops. To refresh it: ./dev bindings
package dev.zarith.core.constants;

/// Rust's declaration says what each means.
public final class VertexLayout {
    public static final int VERTEX_BYTES = 28;
    public static final int QUAD_BYTES = 112;
    public static final int COLOUR_OFFSET = 12;
    public static final int UV_OFFSET = 16;
    public static final int LIGHT_OFFSET = 24;

    private VertexLayout() {}
}
