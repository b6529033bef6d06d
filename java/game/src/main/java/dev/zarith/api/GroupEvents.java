package dev.zarith.api;

import static dev.zarith.game.Convert.toGame;
import static dev.zarith.game.server.EntityAdapter.entityOf;

import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.level.GroupEvent;
import dev.zarith.core.server.port.PlayerPort;
import dev.zarith.game.damage.ProjectileAdapter;
import dev.zarith.game.server.EntityAdapter;
import dev.zarith.game.server.Levels;
import dev.zarith.game.server.PlayerAdapter;
import dev.zarith.game.server.StateAdapter;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import net.minecraft.core.BlockPos;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.entity.projectile.Projectile;
import net.minecraft.world.level.block.Rotation;
import net.minecraft.world.phys.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * Tells what happens to all groups, whether a player, a command, physics or a mod has caused it. Each event comes once,
 * in order, at the end of its level's tick. A listener may then use all of the API, and hears of what it causes in the
 * next tick. If it throws, that is logged once and nothing else is affected.
 *
 * <p>A group may have changed or ended since its event, so check {@link BlockGroupEntity#isActive} before changing it.
 *
 * <p><b>Side and thread:</b> any thread may add a listener, even before Zarith starts. It stays until the game ends,
 * and is called on the server thread.
 */
public final class GroupEvents {
    private GroupEvents() {}

    /** For when blocks of the world have become a group. */
    public static void onLaunch(Consumer<Launch> listener) {
        listen(
                GroupEvent.Launched.class,
                it -> new Launch(entityOf(it.group()), toGame(it.origin()), playerOf(it.player())),
                listener);
    }

    /** For when a group's blocks are back in the world. Its {@linkplain #onRemove removal} follows. */
    public static void onDock(Consumer<Dock> listener) {
        listen(
                GroupEvent.Docked.class,
                it -> new Dock(
                        entityOf(it.group()),
                        toGame(it.origin()),
                        StateAdapter.QUARTER_TURNS.get(it.quarterTurns()),
                        playerOf(it.player())),
                listener);
    }

    /**
     * For when a simulated group runs into terrain or another group. A pair is told of once, as either's contact with
     * the other, and resting or sliding is none. Of very many in one tick, only the hardest are told.
     */
    public static void onContact(Consumer<Contact> listener) {
        listen(GroupEvent.Collided.class, GroupEvents::contactOf, listener);
    }

    /** For when an arrow, a snowball or any other projectile that collides as the game's do has hit a group. */
    public static void onProjectileHit(Consumer<ProjectileHit> listener) {
        listen(
                GroupEvent.Struck.class,
                struck -> {
                    var it = struck.hit();
                    return new ProjectileHit(
                            ((ProjectileAdapter) it.projectile()).projectile(),
                            new GroupHit(
                                    entityOf(it.group()), toGame(it.cell()), toGame(it.side()), toGame(it.point())));
                },
                listener);
    }

    /** For when parts have come off a group. */
    public static void onSplit(Consumer<Split> listener) {
        listen(
                GroupEvent.Split.class,
                it -> new Split(
                        entityOf(it.group()),
                        it.pieces().stream().map(EntityAdapter::entityOf).toList()),
                listener);
    }

    /**
     * For when a group has ended: docked, mined away, killed, cleared, discarded or lost in the void. Unloading and a
     * change of dimension are no end. The entity still has its UUID, its level and its position.
     */
    public static void onRemove(Consumer<BlockGroupEntity> listener) {
        listen(GroupEvent.Removed.class, it -> entityOf(it.group()), listener);
    }

    private static <E extends GroupEvent, T> void listen(
            Class<E> kind, Function<E, T> translate, Consumer<T> listener) {
        Objects.requireNonNull(listener, "listener");
        Levels.listen(event -> {
            if (kind.isInstance(event)) {
                listener.accept(translate.apply(kind.cast(event)));
            }
        });
    }

    private static Contact contactOf(GroupEvent.Collided event) {
        var contact = event.contact();
        ServerGroup other = contact.other();
        return new Contact(
                entityOf(contact.group()),
                toGame(contact.cell()),
                other == null ? null : entityOf(other),
                toGame(contact.otherCell()),
                toGame(contact.place()),
                toGame(contact.normal().times(contact.impulse())));
    }

    private static @Nullable ServerPlayer playerOf(@Nullable PlayerPort player) {
        return player == null ? null : ((PlayerAdapter) player).player();
    }

    /**
     * Blocks of the world have become a group.
     *
     * <p><b>Side and thread:</b> the server thread.
     *
     * @param group the new group
     * @param origin the position in the world that has become (0, 0, 0) of the grid
     * @param player who did it, or null for the server
     */
    public record Launch(
            BlockGroupEntity group,
            BlockPos origin,
            @Nullable ServerPlayer player) {}

    /**
     * A group has become blocks of the world. The one at grid position {@code p} is now at {@code
     * origin.offset(p.rotate(rotation))}.
     *
     * <p><b>Side and thread:</b> the server thread.
     *
     * @param group the group, which has ended
     * @param origin where (0, 0, 0) of the grid is now
     * @param rotation how the grid was turned
     * @param player who did it, or null for the server
     */
    public record Dock(
            BlockGroupEntity group,
            BlockPos origin,
            Rotation rotation,
            @Nullable ServerPlayer player) {}

    /**
     * A group has run into something. The impact may have broken either block.
     *
     * <p><b>Side and thread:</b> the server thread.
     *
     * @param group the group
     * @param position its block that was struck hardest, in the grid
     * @param other the other group, or null for terrain
     * @param otherPosition the other block, in that group's grid or else in the world
     * @param point where they met, in the world
     * @param impulse what {@code group} has got in that tick, in newton seconds. The other has got the opposite
     */
    public record Contact(
            BlockGroupEntity group,
            BlockPos position,
            @Nullable BlockGroupEntity other,
            BlockPos otherPosition,
            Vec3 point,
            Vec3 impulse) {}

    /**
     * A projectile has hit a group.
     *
     * <p><b>Side and thread:</b> the server thread.
     *
     * @param projectile which may have stopped or been removed since
     * @param hit where it hit; the block there may have changed since
     */
    public record ProjectileHit(Projectile projectile, GroupHit hit) {}

    /**
     * Parts have come off a group.
     *
     * <p><b>Side and thread:</b> the server thread.
     *
     * @param group the group, which keeps its largest part
     * @param pieces the new groups
     */
    public record Split(BlockGroupEntity group, List<BlockGroupEntity> pieces) {}
}
