/** Entities that stand, walk and ride on groups. The geometry is the library's; this decides whom it is applied to. */
@ApiStatus.Internal
@NullMarked
package dev.zarith.core.riding;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
