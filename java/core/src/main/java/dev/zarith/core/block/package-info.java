/** What the host tells the native library about block states. */
@NullMarked
package dev.zarith.core.block;

import org.jspecify.annotations.NullMarked;
