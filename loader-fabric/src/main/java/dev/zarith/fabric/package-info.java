/** Connects Fabric's events to Zarith. */
@NullMarked
package dev.zarith.fabric;

import org.jspecify.annotations.NullMarked;
