/** The stand-in's terrain, chunks and disk. */
@NullMarked
package dev.zarith.standin.world;

import org.jspecify.annotations.NullMarked;
