package dev.zarith.core.server.selftest;

import static dev.zarith.core.server.selftest.Fault.expect;
import static java.util.Objects.requireNonNull;

import dev.zarith.core.constants.FluidIds;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import dev.zarith.core.server.States;
import dev.zarith.core.server.group.GroupHost;
import dev.zarith.core.server.port.LevelPort;
import dev.zarith.core.server.port.StagePort;
import dev.zarith.core.server.port.StagePort.Prop;
import dev.zarith.core.server.selftest.Result.Check;
import dev.zarith.core.text.Refusal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A closed glass case with water in it, at the top of the world. It keeps the weather and the players out, and the test
 * in. It notes each block and entity that the test makes there, and removes only those.
 */
final class Site {
    static final Pos SIZE = new Pos(12, 14, 12);
    /** The height of the water's surface above the site's corner. */
    static final int WATER_LEVEL = 4;

    private static final Vec3 MARGIN = new Vec3(2, 2, 2);

    private final LevelPort level;
    private final States states;
    private final GroupHost host;
    private final StagePort stage;
    private final Pos corner;
    private final List<Pos> cells;
    private final Map<Pos, Change> changes = new LinkedHashMap<>();
    private final Map<Integer, Prop> props = new LinkedHashMap<>();

    private record Change(int original, int ours) {}

    /** In the middle of a chunk. */
    Site(Trial trial, int chunkX, int chunkZ) {
        host = trial.groups();
        level = trial.level();
        states = trial.states();
        stage = trial.stage();
        corner = new Pos(chunkX * 16 + 2, level.maxY() - SIZE.y() + 1, chunkZ * 16 + 2);
        cells = cellsOf(SIZE).stream().map(corner::plus).toList();
    }

    static List<Pos> cellsOf(Pos size) {
        return IntStream.range(0, size.x() * size.y() * size.z())
                .mapToObj(n -> new Pos(n % size.x(), n / size.x() / size.z(), n / size.x() % size.z()))
                .toList();
    }

    /** Where a cell of the site is in the world. */
    Pos at(Pos cell) {
        return corner.plus(cell);
    }

    Vec3 at(double x, double y, double z) {
        return corner.corner().plus(new Vec3(x, y, z));
    }

    /** In the world. */
    List<Pos> cells() {
        return cells;
    }

    WorldBox box() {
        return new WorldBox(corner.corner(), at(SIZE).corner());
    }

    WorldBox surroundings() {
        return new WorldBox(box().min().minus(MARGIN), box().max().plus(MARGIN));
    }

    boolean contains(Vec3 point) {
        Pos cell = Pos.containing(point);
        return cell.max(cells.getFirst()).min(cells.getLast()).equals(cell);
    }

    boolean isLoaded() {
        return level.isLoaded(corner);
    }

    boolean isInWorld() {
        return level.isInWorld(cells.getFirst()) && level.isInWorld(cells.getLast());
    }

    /** Whether every block and entity there is the test's own. Groups do not count. */
    boolean hasOnlyOurs() {
        return cells.stream()
                        .allMatch(cell -> changes.containsKey(cell) ? isOurs(cell) : states.isAir(level.state(cell)))
                && stage.propsIn(box()).stream().allMatch(prop -> props.containsKey(prop.id()));
    }

    /** How many of an item lie or fly about. */
    int dropped(String item) {
        return stage.propsIn(box()).stream().mapToInt(prop -> prop.count(item)).sum();
    }

    /** Nothing else happens in the game while a check runs, so whatever changes meanwhile is the check's doing. */
    Result watch(Check check) throws Refusal {
        int[] before = cells.stream().mapToInt(level::state).toArray();
        Set<Integer> present = stage.propsIn(box()).stream().map(Prop::id).collect(Collectors.toSet());
        try {
            return check.run();
        } finally {
            for (int i = 0; i < before.length; i++) {
                Pos cell = cells.get(i);
                int now = level.state(cell);
                if (now != before[i]) {
                    Change earlier = changes.get(cell);
                    changes.put(cell, new Change(earlier == null ? before[i] : earlier.original(), now));
                }
            }
            stage.propsIn(box()).stream()
                    .filter(prop -> !present.contains(prop.id()))
                    .forEach(prop -> props.put(prop.id(), prop));
        }
    }

    /** Only where all is air. */
    void build() {
        cells.forEach(this::setAsBuilt);
    }

    /** Back to how it was built, as far as it is ours. */
    void reset() {
        props.values().forEach(Prop::discard);
        changes.replaceAll((cell, change) -> {
            if (level.state(cell) != change.ours()) {
                return change;
            }
            setAsBuilt(cell);
            return new Change(change.original(), level.state(cell));
        });
    }

    int stateAsBuilt(Pos position) {
        Pos cell = position.minus(corner);
        boolean isInside =
                cell.max(new Pos(1, 1, 1)).min(SIZE.minus(new Pos(2, 2, 2))).equals(cell);
        return states.vanilla(!isInside ? "glass" : cell.y() < WATER_LEVEL ? "water" : "air");
    }

    /** Returns the number of blocks. */
    int remove() {
        expect(isLoaded(), "Levels.stopping, StageAdapter.hold", "the site's chunk has unloaded. " + whatIsLeft());
        List<Pos> ours = changes.keySet().stream().filter(this::isOurs).toList();
        Set<Integer> present = stage.propsIn(box()).stream().map(Prop::id).collect(Collectors.toSet());
        int blocks = (int)
                ours.stream().filter(cell -> !states.isAir(level.state(cell))).count();
        try {
            ours.forEach(
                    cell -> level.set(cell, requireNonNull(changes.get(cell)).original(), null));
        } finally {
            props.values().forEach(Prop::discard);
            stage.propsIn(box()).stream()
                    .filter(prop -> !present.contains(prop.id()))
                    .forEach(Prop::discard);
        }
        expect(
                ours.stream().allMatch(cell -> states.isAir(level.state(cell))),
                "LevelAdapter.set",
                "not every block has gone. " + whatIsLeft());
        // Water that ran out of a hole in the glass dries up only if it hears of this.
        cells.stream()
                .filter(cell -> host.fluidAt(cell) != FluidIds.NONE)
                .forEach(cell -> level.updateNeighbours(cell, level.state(cell)));
        return blocks;
    }

    @Override
    public String toString() {
        return "from " + cells.getFirst() + " to " + cells.getLast();
    }

    private String whatIsLeft() {
        return "What is left lies " + this;
    }

    private boolean isOurs(Pos cell) {
        Change change = changes.get(cell);
        return change != null && level.state(cell) == change.ours();
    }

    private void setAsBuilt(Pos cell) {
        int state = stateAsBuilt(cell);
        if (level.state(cell) != state) {
            level.set(cell, state, null);
        }
    }
}
