/** What other mods may use. Every other package of Zarith can change with any release. */
@NullMarked
package dev.zarith.api;

import org.jspecify.annotations.NullMarked;
