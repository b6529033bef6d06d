package dev.zarith.core.client.port;

/** Takes vertices, four to a quad. */
public interface VertexSink {
    /** {@code light} has block light in its low half and sky light in its high. The normal has length 1. */
    void vertex(
            float x,
            float y,
            float z,
            int argb,
            float u,
            float v,
            int light,
            float normalX,
            float normalY,
            float normalZ);
}
