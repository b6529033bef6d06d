/** The stand-in's hidden level, with as much of the game's block logic as chests, furnaces and simple redstone need. */
@NullMarked
package dev.zarith.standin.plots;

import org.jspecify.annotations.NullMarked;
