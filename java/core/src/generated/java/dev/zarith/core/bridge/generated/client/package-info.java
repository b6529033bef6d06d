// Generated from native/bridge/src/ops. To refresh it: ./dev bindings
@ApiStatus.Internal
@NullMarked
package dev.zarith.core.bridge.generated.client;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
