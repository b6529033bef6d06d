/** What Fabric loads on a client only. */
@NullMarked
package dev.zarith.fabric.client;

import org.jspecify.annotations.NullMarked;
