/** How the stand-in's entities move, on the server and on clients, by the game's rules. */
@NullMarked
package dev.zarith.standin.entity;

import org.jspecify.annotations.NullMarked;
