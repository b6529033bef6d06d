/** Stands in for the game in scenes, the tests and the benchmarks. */
@NullMarked
package dev.zarith.standin;

import org.jspecify.annotations.NullMarked;
