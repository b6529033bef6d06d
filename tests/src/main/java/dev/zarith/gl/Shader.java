package dev.zarith.gl;

/** The vertex shaders that a pass can have. */
public enum Shader {
    /** A stand-in for the game's, which takes lit vertices. */
    BAKED,
    FULL,
    SIMPLE
}
