/** {@code ./dev bench}. The method is in {@code docs/dev/performance.md}. */
@NullMarked
package dev.zarith.bench;

import org.jspecify.annotations.NullMarked;
