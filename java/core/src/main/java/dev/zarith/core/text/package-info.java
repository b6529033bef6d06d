/** Text from users and files, on its way to chat and logs. */
@ApiStatus.Internal
@NullMarked
package dev.zarith.core.text;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
