/** A mesher in plain Java: the baseline of the benchmarks, and a second opinion on the library's vertices. */
@NullMarked
package dev.zarith.reference;

import org.jspecify.annotations.NullMarked;
