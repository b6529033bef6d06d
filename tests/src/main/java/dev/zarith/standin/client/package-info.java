/** The stand-in's client. It calls Zarith at the moments, and through the ports, that {@code java/game} does. */
@NullMarked
package dev.zarith.standin.client;

import org.jspecify.annotations.NullMarked;
