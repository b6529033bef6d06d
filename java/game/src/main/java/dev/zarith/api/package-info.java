/**
 * What other mods may use. Every other package of Zarith is internal, and can change with any release.
 *
 * <p>Start with {@link dev.zarith.api.BlockGroupBuilder}, which spawns a {@link dev.zarith.api.BlockGroupEntity}.
 * {@link dev.zarith.api.BlockGroups} finds groups and makes them of the world's blocks, and {@link
 * dev.zarith.api.GroupEvents} tells what becomes of them. {@link dev.zarith.api.BlockDevice} and {@link
 * dev.zarith.api.GroupData} add behaviour and saved values to any group. Nothing here needs closing, and nothing takes
 * or returns null unless it is marked {@code @Nullable}.
 *
 * <h2>Places</h2>
 *
 * <p>A group has a <em>grid</em> of its own, in which block (x, y, z) fills the unit cube from that corner. Each
 * coordinate goes from -4,096 to 4,095. The <em>origin</em> is the world position of corner (0, 0, 0), and the group
 * turns about it.
 *
 * <h2>Errors</h2>
 *
 * <p>A call that throws one of these has changed nothing, and its message says what to do.
 *
 * <dl>
 *   <dt>{@link java.lang.IllegalArgumentException}
 *   <dd>A number is not finite or is outside its range, a rotation is not a unit quaternion, or a limit is passed.
 *   <dt>{@link java.lang.IllegalStateException}
 *   <dd>The call is on the wrong side or thread, there is no native library, or it would change a group that is not
 *       {@linkplain dev.zarith.api.BlockGroupEntity#isActive active}. Such a group still answers questions, as one
 *       with no blocks. A bug in Zarith that stops a call is reported this way too.
 * </dl>
 */
@NullMarked
package dev.zarith.api;

import org.jspecify.annotations.NullMarked;
