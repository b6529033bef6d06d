package dev.zarith.core.server.assembly;

import dev.zarith.core.bridge.generated.BuildsCalls.Departure;
import dev.zarith.core.constants.FluidIds;
import dev.zarith.core.constants.Site;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Side;
import dev.zarith.core.server.States;
import dev.zarith.core.server.assembly.Assembly.Change;
import dev.zarith.core.server.group.GroupHost;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What changes when some of the world's blocks leave it, with the pools that they hold and without the sea. */
public final class Cutout {
    /** The most cells of the box around the blocks. */
    public static final int CELLS = 1 << 21;

    private static final List<Side> SIDES_AND_UP =
            Stream.concat(Side.AROUND.stream(), Stream.of(Side.UP)).toList();

    private final GroupHost host;
    private final WorldCopy area;
    private final BitSet own = new BitSet();

    /** A hull is a bowl: nothing gets into it by moving only sideways and up. */
    private final BitSet outside = new BitSet();

    /** Water that was left in the hull as it was built in the sea. */
    private final BitSet bilge = new BitSet();

    private final int surface;

    /** {@code from} and {@code to} are the corners of the box around the blocks. */
    public Cutout(GroupHost host, Set<Pos> blocks, Pos from, Pos to) {
        this.host = host;
        area = new WorldCopy(host, from, to);
        blocks.forEach(block -> own.set(area.cell(block)));
        outside.set(0);
        spread(outside, SIDES_AND_UP, cell -> !own.get(cell));
        surface = findSurface();
        findBilge();
    }

    /** The world's y of the highest water around the blocks. Null unless they are in water. */
    public @Nullable Integer surface() {
        return surface == Integer.MIN_VALUE ? null : surface;
    }

    public int volume() {
        return area.sites().length;
    }

    @SuppressWarnings("EnumOrdinal") // The library numbers the sites in the same order.
    public List<Change> changes() {
        States states = host.states();
        byte[] sites = area.sites().clone();
        bilge.stream().forEach(cell -> sites[cell] = (byte) (own.get(cell) ? Site.BLOCK : Site.AIR).ordinal());
        int air = states.vanilla("air");
        Map<Site, Integer> fluids = Map.of(Site.WATER, states.vanilla("water"), Site.LAVA, states.vanilla("lava"));
        List<Change> changes = new ArrayList<>();
        for (Departure departure : host.server().builds().depart(area.size(), sites)) {
            int cell = departure.cell();
            boolean isAboard = !outside.get(cell)
                    && !bilge.get(cell)
                    && site(cell) != Site.BLOCK
                    && site(cell) != Site.WATERLOGGED;
            if (own.get(cell) || isAboard) {
                int state = area.state(cell);
                int aboard = departure.dried() || bilge.get(cell) ? states.with(state, "waterlogged", false) : state;
                changes.add(new Change(
                        area.position(cell),
                        state,
                        fluids.getOrDefault(departure.left(), air),
                        departure.taken() ? aboard : null));
            }
        }
        return changes;
    }

    /** The highest level at which water lies along much of the outside, so that a fountain's spill does not count. */
    private int findSurface() {
        TreeMap<Integer, List<Pos>> contacts = new TreeMap<>();
        own.stream()
                .mapToObj(area::position)
                .flatMap(block -> Side.AROUND.stream().map(block::beside))
                .filter(next -> outside.get(area.cell(next)) && site(area.cell(next)) == Site.WATER)
                .forEach(water -> contacts.computeIfAbsent(water.y(), _ -> new ArrayList<>())
                        .add(water));
        int most = contacts.values().stream().mapToInt(List::size).max().orElse(0);
        return contacts.reversed().values().stream()
                .filter(level -> 4 * level.size() >= most)
                .findFirst()
                .map(level -> topOfWater(level.getFirst()))
                .orElse(Integer.MIN_VALUE);
    }

    private int topOfWater(Pos water) {
        Pos top = water;
        while (host.fluidAt(top.beside(Side.UP)) == FluidIds.WATER) {
            top = top.beside(Side.UP);
        }
        return top.y();
    }

    /** Water inside is bilge if it reaches the sea's surface and no higher. Any other is a pool. */
    private void findBilge() {
        IntPredicate isWater = cell -> !outside.get(cell) && site(cell) == Site.WATER;
        BitSet pools = new BitSet();
        IntStream.range(0, volume()).filter(isWater).forEach(cell -> {
            int y = area.position(cell).y();
            pools.set(cell, y > surface);
            bilge.set(cell, y == surface);
        });
        spread(pools, Side.ALL, isWater);
        bilge.andNot(pools);
        spread(bilge, Side.ALL, isWater);
        IntPredicate isPool = cell -> isWater.test(cell) && !bilge.get(cell);
        own.stream()
                .filter(cell ->
                        site(cell) == Site.WATERLOGGED && area.position(cell).y() <= surface)
                .filter(cell ->
                        Side.ALL.stream().mapToInt(side -> beside(cell, side)).noneMatch(isPool))
                .forEach(bilge::set);
    }

    private void spread(BitSet marked, List<Side> sides, IntPredicate enters) {
        Queue<Integer> open = new ArrayDeque<>(marked.stream().boxed().toList());
        while (!open.isEmpty()) {
            int cell = open.remove();
            for (Side side : sides) {
                int next = beside(cell, side);
                if (next >= 0 && next < volume() && !marked.get(next) && enters.test(next)) {
                    marked.set(next);
                    open.add(next);
                }
            }
        }
    }

    /** From the rim it may wrap around, to the rim again. */
    private int beside(int cell, Side side) {
        Pos step = side.step();
        return cell + (step.y() * area.size().z() + step.z()) * area.size().x() + step.x();
    }

    private Site site(int cell) {
        return Site.ALL.get(area.sites()[cell]);
    }
}
