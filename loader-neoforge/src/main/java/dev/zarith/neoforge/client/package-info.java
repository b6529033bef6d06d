/** What NeoForge loads on a client only. */
@NullMarked
package dev.zarith.neoforge.client;

import org.jspecify.annotations.NullMarked;
