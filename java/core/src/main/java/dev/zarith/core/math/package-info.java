/** Vectors, boxes and poses. */
@NullMarked
package dev.zarith.core.math;

import org.jspecify.annotations.NullMarked;
