/** Plays scene files on the stand-in game: {@code ./dev play}, {@code ./dev demo} and the tests. */
@NullMarked
package dev.zarith.scene;

import org.jspecify.annotations.NullMarked;
