/** Turns signature tables into a class path to compile against, and keeps the committed tables small and exact. */
@NullMarked
package dev.zarith.sigtool;

import org.jspecify.annotations.NullMarked;
