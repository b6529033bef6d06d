/** The stand-in's server. It calls Zarith at the moments, and through the ports, that {@code java/game} does. */
@NullMarked
package dev.zarith.standin.server;

import org.jspecify.annotations.NullMarked;
