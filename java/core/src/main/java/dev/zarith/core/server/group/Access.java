package dev.zarith.core.server.group;

import dev.zarith.core.math.GridBox;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.Protection;
import dev.zarith.core.server.port.Permission;
import dev.zarith.core.server.port.PlayerPort;
import dev.zarith.core.text.Refusal;
import dev.zarith.core.text.Text;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What someone may do to a group: its lock, and the claims where it is. Each {@code there} is the cell of the world
 * that holds the block. Claim mods are asked, and may edit or end the group.
 */
public record Access(ServerGroup group) {
    /** How far apart the cells of an outline are. */
    private static final double STRIDE = 11;

    /** For opening and pressing. A ship's crew may do so in anybody's land, or it could not get to the helm. */
    public boolean mayUse(Actor actor, Pos there, int state) {
        return isLoaded(there)
                && (isCrew(actor) || (isOpenTo(actor) && Protection.mayUse(actor.player(), there, state)));
    }

    /** For sitting down, which a lock leaves to passengers. */
    public boolean maySit(Actor actor, Pos there, int state) {
        return isLoaded(there) && (isCrew(actor) || Protection.mayUse(actor.player(), there, state));
    }

    /** For mining, stripping and lighting. */
    public boolean mayChange(Actor actor, Pos there, int state) {
        return isLoaded(there) && isOpenTo(actor) && Protection.mayChange(actor.player(), there, state);
    }

    public boolean mayPlace(Actor actor, Pos there, int state) {
        return isLoaded(there)
                && isOpenTo(actor)
                && new Quota(group.host()).mayGrow(group, actor, state)
                && Protection.mayPlace(actor.player(), there, state);
    }

    /** For blasts, fire and collisions, in any game mode. */
    public boolean mayDamage(Actor actor, Pos there, int state) {
        return isLoaded(there) && isOpenTo(actor) && Protection.mayUse(actor.player(), there, state);
    }

    /** For steering, pushing, carrying and docking. A claim on any part of it counts, but not against its crew. */
    public boolean mayMove(Actor actor) {
        List<Pos> extent = new ArrayList<>();
        return isCrew(actor)
                || (isOpenTo(actor)
                        && group.host().library().survive(() -> extent.addAll(extent()))
                        && mayMove(actor, extent));
    }

    /** The same, for a caller that has just read its {@link #extent}. */
    public boolean mayMove(Actor actor, List<Pos> extent) {
        return isCrew(actor) || (isOpenTo(actor) && claimedAgainst(actor, extent) == null);
    }

    /** As {@link #mayMove}, with the reason. */
    public void requireMove(PlayerPort player) throws Refusal {
        requireOpen(player);
        requireUnclaimed(Actor.of(player));
    }

    /** The same for a command, whose sender may be in another dimension. Operators are exempt from claims too. */
    public void requireMoveFromAfar(@Nullable PlayerPort player) throws Refusal {
        if (player == null || player.has(Permission.BYPASS_LOCKS)) {
            return;
        }
        requireOpen(player);
        requireUnclaimed(Actor.of(group.host().level(), player.uuid()));
    }

    /** For taking it from its place, which would get round a freeze. */
    public void requireUnfrozen(@Nullable PlayerPort player) throws Refusal {
        if (player != null
                && group.active().physics().isFrozen(group.id())
                && !player.has(Permission.command("unfreeze"))) {
            throw Text.HELD_FROZEN.refusal();
        }
    }

    /** The lock alone. */
    public boolean isOpenTo(Actor actor) {
        Title title = group.membership().title();
        return !title.isLocked()
                || title.includes(actor.id())
                || (actor.isPresent() && actor.player().has(Permission.BYPASS_LOCKS));
    }

    /** As {@link #isOpenTo}, with the reason. The console needs no key. */
    public void requireOpen(@Nullable PlayerPort player) throws Refusal {
        if (player != null && !isOpenTo(Actor.of(player))) {
            UUID owner = Objects.requireNonNull(group.membership().title().owner());
            throw Text.LOCKED.refusal(group.host().level().people().nameOf(owner));
        }
    }

    /** The cells of the world that claims are asked about: its outline, where most show soon, and then each block's. */
    public List<Pos> extent() {
        Set<Pos> cells = new LinkedHashSet<>(outline());
        if (!cells.isEmpty()) {
            Pose pose = group.pose();
            group.positions().forEach(position -> cells.add(pose.worldBlockOf(position)));
        }
        return List.copyOf(cells);
    }

    /** Cells of the world at its corners, its middle, and some between. A small claim may lie between them. */
    public List<Pos> outline() {
        GridBox box = group.gridBounds();
        if (box == null) {
            return List.of();
        }
        Pose pose = group.pose();
        Set<Pos> cells = new LinkedHashSet<>(List.of(Pos.containing(pose.toWorld(box.centre()))));
        for (double x : steps(box.minX(), box.maxX())) {
            for (double y : steps(box.minY(), box.maxY())) {
                for (double z : steps(box.minZ(), box.maxZ())) {
                    cells.add(Pos.containing(pose.toWorld(new Vec3(x, y, z))));
                }
            }
        }
        return List.copyOf(cells);
    }

    private void requireUnclaimed(Actor actor) throws Refusal {
        Pos claimed = isCrew(actor) ? null : claimedAgainst(actor, extent());
        if (claimed != null) {
            throw (isLoaded(claimed) ? Text.PROTECTED : Text.NOT_LOADED).refusal(claimed);
        }
    }

    /** A cell that is not loaded may be anybody's. */
    private @Nullable Pos claimedAgainst(Actor actor, List<Pos> extent) {
        int stone = group.host().states().vanilla("stone");
        return extent.stream()
                .filter(cell -> !isLoaded(cell) || !Protection.mayUse(actor.player(), cell, stone))
                .findFirst()
                .orElse(null);
    }

    /** Whether it is a ship, and that is its owner or one of its crew. */
    boolean isCrew(Actor actor) {
        Title title = group.membership().title();
        return title.isShip() && title.includes(actor.id());
    }

    private boolean isLoaded(Pos there) {
        return group.host().level().isLoaded(there);
    }

    /** From the middle of the first block to that of the last. A sparse group of great size gets longer steps. */
    private static double[] steps(double min, double max) {
        double length = Math.max(0, max - min - 1);
        int count = (int) Math.min(16, Math.ceil(length / STRIDE));
        return IntStream.rangeClosed(0, count)
                .mapToDouble(step -> (min + max - length) / 2 + length * step / Math.max(1, count))
                .toArray();
    }
}
