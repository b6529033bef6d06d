/** What a frame shows differently for the groups in it: water, light, the camera, and cracks. */
@ApiStatus.Internal
@NullMarked
package dev.zarith.core.client.view;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
