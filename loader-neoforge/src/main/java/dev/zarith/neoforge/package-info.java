/** Connects NeoForge's events to Zarith. */
@NullMarked
package dev.zarith.neoforge;

import org.jspecify.annotations.NullMarked;
