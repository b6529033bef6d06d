package dev.zarith.core.server.store;

import dev.zarith.core.constants.Site;
import dev.zarith.core.math.Pos;
import dev.zarith.core.server.port.Block;
import dev.zarith.core.server.port.Column;
import dev.zarith.core.server.port.LevelPort;
import dev.zarith.core.server.port.Placed;
import dev.zarith.core.text.Log;
import dev.zarith.core.text.Refusal;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finishes a transfer that the last run of the server committed, but may not have written. */
record Recovery(Home home, Strays strays) {
    /** A chunk is written whole, so it is either as before the transfer in every cell, or newer than the transfer. */
    void redo(PendingList list) {
        LevelPort level = home.level();
        Map<Pos, Block> before = new LinkedHashMap<>();
        Map<Pos, Block> after = new LinkedHashMap<>();
        Map<Pos, Placed> redone = new LinkedHashMap<>();
        Set<Column> unsaved = new HashSet<>();
        list.chunks().forEach((chunk, cells) -> {
            level.storage().load(chunk);
            boolean isAsBefore = cells.stream()
                    .allMatch(cell -> level.isReadable(cell.position())
                            && level.state(cell.position()) == cell.before().state());
            if (isAsBefore) {
                unsaved.add(chunk);
            }
            for (PendingList.Cell cell : cells) {
                Pos at = cell.position();
                // Someone may have put the same blocks back, with other things in them.
                before.put(at, isAsBefore ? new Block(cell.before().state(), level.data(at)) : cell.before());
                after.put(at, cell.after());
                if (isAsBefore) {
                    redone.put(
                            at,
                            new Placed(at, cell.after().state(), cell.after().data()));
                }
            }
        });
        keep(before);
        keep(after);
        strays.write();
        level.setAll(List.copyOf(redone.values()));
        home.redone(
                redone.keySet(),
                list.belongings().ticks().stream()
                        .filter(tick -> unsaved.contains(Column.of(tick.position())))
                        .toList());
        Log.info("Finished a build's move into or out of " + level.name() + ": " + redone.size() + " of its "
                + after.size() + " blocks had not been saved");
    }

    private void keep(Map<Pos, Block> blocks) {
        Set<Site> built = Set.of(Site.BLOCK, Site.WATERLOGGED);
        Map<Integer, Boolean> isBuilt = new HashMap<>();
        Map<Pos, Block> kept = new LinkedHashMap<>(blocks);
        kept.values()
                .removeIf(block -> !isBuilt.computeIfAbsent(
                        block.state(), state -> built.contains(home.states().site(state))));
        try {
            if (!kept.isEmpty()) {
                strays.add(home.saveOf(kept));
            }
        } catch (Refusal | RuntimeException failure) {
            Log.error("Cannot copy the blocks of an interrupted move into the journal", failure);
        }
    }
}
