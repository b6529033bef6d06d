/** Mixins with faults, which the check must find. */
@NullMarked
package dev.zarith.planted;

import org.jspecify.annotations.NullMarked;
