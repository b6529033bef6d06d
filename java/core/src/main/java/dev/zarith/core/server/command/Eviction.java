package dev.zarith.core.server.command;

import dev.zarith.core.constants.FluidIds;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import dev.zarith.core.server.Protection;
import dev.zarith.core.server.group.Access;
import dev.zarith.core.server.group.Actor;
import dev.zarith.core.server.group.Logbook;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.group.Title;
import dev.zarith.core.server.level.LevelGroups;
import dev.zarith.core.server.players.Guard;
import dev.zarith.core.server.port.LevelPort;
import dev.zarith.core.server.port.PlayerPort;
import dev.zarith.core.server.port.SenderPort;
import dev.zarith.core.text.Refusal;
import dev.zarith.core.text.Text;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Moves a locked ship that is parked in someone's way to the nearest place that is free, safe and nobody's. */
final class Eviction {
    /** It is moved at most this many blocks farther than it is long. */
    private static final int REACH = 96;

    /** And at most this many up. */
    private static final int CLIMB = 24;

    private static final int STEP = 4;
    private static final double PARKED_SPEED = 1;

    /** It gives up after trying this many blocks' shapes. */
    private static final long EFFORT = 500_000;

    /** Or after this many questions to claim mods, plus those about each block at a few places. */
    private static final int QUESTIONS = 20_000;

    private static final int PLACES = 8;

    private final LevelGroups groups;
    private final LevelPort level;
    private final ServerGroup ship;
    private final WorldBox bounds;
    private final List<Pos> outline;
    private final List<Pos> extent;
    private final PlayerPort nobody;
    private final Map<Pos, Boolean> isWild = new HashMap<>();
    private long lookUps;

    Eviction(LevelGroups groups, ServerGroup ship) {
        this.groups = groups;
        this.ship = ship;
        level = groups.level();
        bounds = ship.bounds();
        outline = new Access(ship).outline();
        extent = new Access(ship).extent();
        nobody = level.people().nobody();
    }

    void run(SenderPort sender) throws Refusal {
        Title title = ship.membership().title();
        if (!title.isLocked()) {
            throw Text.EVICT_UNLOCKED.refusal();
        } else if (ship.body().velocity().linear().length() > PARKED_SPEED) {
            throw Text.EVICT_UNDER_WAY.refusal();
        }
        PlayerPort player = sender.player();
        new Access(ship).requireUnfrozen(player);
        if (player != null) {
            groups.helms().requireRested(player);
            requireStanding(player);
        }
        Vec3 shift = search();
        Pos place = Pos.containing(bounds.centre().plus(shift));
        Logbook.of(ship).note(player, "moved %s out, to " + place);
        ship.teleport(new Pose(ship.pose().origin().plus(shift), ship.pose().rotation()));
        title.setEvicted(true);
        sender.reply(Text.EVICTED.with(place));
        Actor owner = Actor.of(level, title.owner());
        if (owner.isPresent()) {
            owner.player().tell(Text.EVICTED_YOURS.with(place));
        }
    }

    /** Where nobody has a claim, everybody may build. So there it is moved once, or it could be led away. */
    private void requireStanding(PlayerPort player) throws Refusal {
        Pos refused = null;
        for (Pos cell : extent) {
            if (!level.isLoaded(cell)) {
                throw Text.NOT_LOADED.refusal(cell);
            } else if (!Protection.mayChange(player, cell, stone())) {
                refused = cell;
            } else if (!isWild(cell)) {
                return;
            }
        }
        if (refused != null) {
            throw Text.PROTECTED.refusal(refused);
        } else if (Guard.driverOf(groups, ship) != null) {
            throw Text.EVICT_UNDER_WAY.refusal();
        } else if (ship.membership().title().isEvicted()) {
            throw Text.EVICT_AGAIN.refusal();
        }
    }

    /** What floats is set on water if there is any in reach. Nothing else ever is. */
    private Vec3 search() throws Refusal {
        Overlap overlap = new Overlap(groups, ship);
        Footing own = footing(Pos.ZERO);
        boolean isAfloat = own != null && own.isWater();
        int clearance = own == null ? 0 : own.gap();
        Vec3 ashore = null;
        for (Pos across : shifts()) {
            long allowance = (long) PLACES * extent.size();
            if (overlap.probes() > EFFORT || lookUps > EFFORT + allowance || isWild.size() > QUESTIONS + allowance) {
                break;
            }
            Footing ground = isApart(across) ? footing(across) : null;
            if (ground == null || (ground.isWater() ? !isAfloat : ashore != null)) {
                continue;
            }
            int height = ground.isWater() ? clearance : Math.max(0, clearance);
            Pos shift = across.plus(new Pos(0, height - ground.gap(), 0));
            if (isFree(shift, overlap)) {
                if (ground.isWater() == isAfloat) {
                    return shift.corner();
                }
                ashore = shift.corner();
            }
        }
        if (ashore == null) {
            throw Text.NO_ROOM.refusal(REACH, Pos.containing(bounds.centre()));
        }
        return ashore;
    }

    private boolean isApart(Pos across) {
        Vec3 size = bounds.max().minus(bounds.min());
        return Math.abs(across.x()) > size.x() + 1 || Math.abs(across.z()) > size.z() + 1;
    }

    private boolean isFree(Pos shift, Overlap overlap) {
        WorldBox there =
                new WorldBox(bounds.min().plus(shift.corner()), bounds.max().plus(shift.corner()));
        return level.hasEntitiesAt(Pos.containing(there.centre()))
                && areWild(outline, shift)
                && groups.intersecting(there).isEmpty()
                && !groups.absences().reachInto(there)
                && !level.isOccupied(there)
                && !overlap.meetsTerrain(shift.corner())
                && areWild(extent, shift);
    }

    private boolean areWild(List<Pos> cells, Pos shift) {
        return cells.stream().map(shift::plus).allMatch(cell -> level.isLoaded(cell) && isWild(cell));
    }

    /** The highest surface under it, if it were shifted. Null if that is lava, or any part has none in reach. */
    private @Nullable Footing footing(Pos across) {
        int keel = (int) Math.round(bounds.min().y());
        int roof = across.equals(Pos.ZERO) ? keel : keel + CLIMB;
        Footing highest = null;
        for (Pos column : outline.stream()
                .map(cell -> new Pos(cell.x(), 0, cell.z()))
                .distinct()
                .toList()) {
            Footing found = surface(column.plus(across), roof, keel);
            if (found == null) {
                return null;
            }
            highest = highest == null || found.gap() < highest.gap() ? found : highest;
        }
        return highest;
    }

    /** A hull lies below the surface of its water, so that is followed up from {@code roof}. */
    private @Nullable Footing surface(Pos column, int roof, int keel) {
        for (int y = Math.min(roof, level.maxY()); y >= level.minY(); y--) {
            Pos cell = new Pos(column.x(), y, column.z());
            int fluid = groups.fluidAt(cell);
            if (!level.isReadable(cell) || fluid == FluidIds.LAVA) {
                return null;
            } else if (fluid == FluidIds.WATER) {
                while (groups.fluidAt(cell.beside(Side.UP)) == FluidIds.WATER) {
                    cell = cell.beside(Side.UP);
                }
                return new Footing(true, keel - cell.y() - 1);
            } else if (!groups.states().facts(level.state(cell)).collision().isEmpty()) {
                return new Footing(false, keel - y - 1);
            }
        }
        return null;
    }

    private boolean isWild(Pos cell) {
        lookUps++;
        return isWild.computeIfAbsent(cell, _ -> Protection.mayUse(nobody, cell, stone()));
    }

    /** Nearest first. */
    private List<Pos> shifts() {
        Vec3 size = bounds.max().minus(bounds.min());
        int steps = (int) Math.min(3 * REACH, REACH + Math.max(size.x(), size.z())) / STEP;
        return IntStream.rangeClosed(-steps, steps)
                .boxed()
                .flatMap(x -> IntStream.rangeClosed(-steps, steps).mapToObj(z -> new Pos(x * STEP, 0, z * STEP)))
                .sorted(Comparator.comparingInt(shift -> shift.x() * shift.x() + shift.z() * shift.z()))
                .toList();
    }

    private int stone() {
        return groups.states().vanilla("stone");
    }

    /** {@code gap} is how far the keel is above the surface. */
    private record Footing(boolean isWater, int gap) {}
}
