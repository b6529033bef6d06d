/** {@code ./dev demo}: a ship goes from a server's bytes to a client's lit vertices, through JNI. */
@NullMarked
package dev.zarith.demo;

import org.jspecify.annotations.NullMarked;
