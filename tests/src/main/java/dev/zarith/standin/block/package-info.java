/** The stand-in's block states and items, and what the game knows about them. */
@NullMarked
package dev.zarith.standin.block;

import org.jspecify.annotations.NullMarked;
