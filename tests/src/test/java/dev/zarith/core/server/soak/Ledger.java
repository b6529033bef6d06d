package dev.zarith.core.server.soak;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Side;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.port.StateName;
import dev.zarith.standin.server.GroupEntity;
import dev.zarith.standin.server.Level;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * How many blocks of each state there should be, in the world and in groups together. It goes by what a test has put in
 * and by what the game has been handed, such as drops and sounds. What a container holds is an entry of its own.
 * Water is not counted, since hulls push it aside, and neither is fire.
 */
final class Ledger {
    private static final Pattern DROP = Pattern.compile("(harvest|loot|shatter|spill|burnt) (\\S+) at .*");
    /** The other properties say how a block is turned or joined, which changes as it lands or its neighbours go. */
    private static final Set<String> COUNTED_PROPERTIES = Set.of("open", "part");

    private static final Pattern FUEL = Pattern.compile("(stripped_)?oak_.*|.*_wool");

    private final Map<String, Integer> expected = new TreeMap<>();
    private final Map<String, String> entries = new HashMap<>();
    private final Tally tally;
    final Crashes crashes;

    Ledger(Tally tally) {
        this.tally = tally;
        crashes = new Crashes(tally);
    }

    /** A block, as {@link Level#at} writes it, has come, or with a negative count has gone. */
    void add(String block, int count) {
        count(expected, block, count);
    }

    /** A player has used up an item. */
    void paid(String item) {
        tally.add(Tally.Deed.PLACED);
        add(item, 1);
        if (item.endsWith("_bed")) {
            add(item + "[part=head]", 1);
        }
    }

    /** Books one of {@link Level#effects}. */
    void hear(String effect) {
        Matcher drop = DROP.matcher(effect);
        if (drop.matches()) {
            String block = drop.group(2);
            add(drop.group(1).equals("spill") ? block.replaceFirst("^[^{]*", "") : block, -1);
            tally.add(
                    switch (drop.group(1)) {
                        case "spill" -> Tally.Deed.SPILT;
                        case "burnt" -> Tally.Deed.BURNT;
                        case "shatter" -> Tally.Deed.BLASTED;
                        default -> Tally.Deed.MINED;
                    });
            return;
        }
        switch (effect.split(" ", 2)[0]) {
            case "creak" -> change("oak_trapdoor", "oak_trapdoor[open=true]");
            case "slam" -> change("oak_trapdoor[open=true]", "oak_trapdoor");
            case "STRIP" -> change("oak_log", "stripped_oak_log");
            case "FLINT" -> tally.add(Tally.Deed.LIT);
            case "HISS" -> tally.add(Tally.Deed.PUT_OUT);
            default -> {}
        }
    }

    /**
     * Returns what books a tick, once that is over. The game hears nothing of a burnt block, so fuel that goes beside a
     * fire counts as one.
     */
    Runnable watch(Level level) {
        crashes.startTick();
        List<Pyre> pyres = level.groups().server().fire().burning().keySet().stream()
                .map(group -> new Pyre(level, level.groups().find(group)))
                .toList();
        return () -> pyres.forEach(Pyre::bookLosses);
    }

    void audit(Level level) {
        Map<String, Integer> found = new TreeMap<>();
        level.snapshot().values().forEach(block -> count(found, block, 1));
        level.groups().all().stream()
                .map(group -> level.contents(group).values())
                .flatMap(Collection::stream)
                .forEach(block -> count(found, block, 1));
        assertEquals(expected, found, "the ledger");
    }

    private void change(String from, String to) {
        tally.add(Tally.Deed.CHANGED);
        add(from, -1);
        add(to, 1);
    }

    private void count(Map<String, Integer> counts, String block, int count) {
        for (String part : block.split("[{}]")) {
            if (!part.isEmpty() && !part.startsWith("water") && !part.startsWith("fire")) {
                counts.merge(entries.computeIfAbsent(part, Ledger::entry), count, (a, b) -> a + b == 0 ? null : a + b);
            }
        }
    }

    private static String entry(String state) {
        StateName name = StateName.parse(state);
        Map<String, String> properties = new HashMap<>(name.properties());
        properties.keySet().retainAll(COUNTED_PROPERTIES);
        return new StateName(name.block(), properties).toString();
    }

    /** A burning group before a tick, and the pieces that come off it in that tick. They keep their grid positions. */
    private final class Pyre {
        private final List<ServerGroup> parts = new ArrayList<>();
        private final Map<Pos, String> blocks = new HashMap<>();
        private final List<Pos> fires;

        Pyre(Level level, ServerGroup group) {
            parts.add(group);
            level.groups()
                    .server()
                    .blocks(group.id())
                    .forEach(cell -> blocks.put(
                            cell.position(), level.states().get(cell.state()).toString()));
            fires = level.groups().server().fire().spots(group.id());
            GroupEntity.of(group).pieceMaker = () -> {
                parts.add(level.groups().newGroup());
                return GroupEntity.of(parts.getLast());
            };
        }

        void bookLosses() {
            if (parts.stream().mapToInt(ServerGroup::blockCount).sum() == blocks.size()) {
                return;
            }
            blocks.forEach((position, block) -> {
                if (parts.stream()
                        .allMatch(part -> part.block(position) == null && !crashes.hasBroken(part, position))) {
                    assertTrue(
                            FUEL.matcher(block).matches()
                                    && Side.ALL.stream().map(position::beside).anyMatch(fires::contains),
                            () -> "the ledger: " + block + " has vanished from " + position);
                    tally.add(Tally.Deed.BURNT);
                    add(block, -1);
                }
            });
        }
    }
}
