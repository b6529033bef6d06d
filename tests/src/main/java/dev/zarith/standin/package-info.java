/** Stands in for the game in the demo, the tests and the benchmarks. */
@NullMarked
package dev.zarith.standin;

import org.jspecify.annotations.NullMarked;
