/** The mod's GLSL on a real OpenGL 3.3 driver, with no window. */
@NullMarked
package dev.zarith.gl;

import org.jspecify.annotations.NullMarked;
