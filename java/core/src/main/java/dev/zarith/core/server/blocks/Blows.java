package dev.zarith.core.server.blocks;

import dev.zarith.core.bridge.generated.EditsCalls.Cause;
import dev.zarith.core.bridge.generated.EditsCalls.Found;
import dev.zarith.core.bridge.generated.ImpactsCalls.Blow;
import dev.zarith.core.math.Pos;
import dev.zarith.core.server.blocks.Removal.Part;
import dev.zarith.core.server.group.BlockEdit;
import dev.zarith.core.server.group.GroupHost;
import dev.zarith.core.server.group.ServerGroup;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What the library proposes to do to some blocks: each is worn, or breaks. */
record Blows(GroupHost host, List<Blow> all) {
    /** Returns how many break. */
    int addBroken(Removal removal) {
        List<Blow> breaking = all.stream().filter(blow -> blow.wear() >= 1).toList();
        breaking.forEach(blow -> removal.add(blow.group(), blow.position(), new Cause.Other()));
        return breaking.size();
    }

    /** The blocks that are still there, read with one call into the library. */
    Map<Blow, Part> find() {
        Map<Integer, BlockEdit> edits = new HashMap<>();
        Map<BlockEdit, List<Pos>> positions = new LinkedHashMap<>();
        for (Blow blow : all) {
            ServerGroup group = host.index().find(blow.group());
            if (group != null && group.isActive()) {
                BlockEdit edit = edits.computeIfAbsent(blow.group(), _ -> new BlockEdit(group));
                positions.computeIfAbsent(edit, _ -> new ArrayList<>()).add(blow.position());
            }
        }
        BlockEdit.readAround(positions);
        Map<Blow, Part> parts = new LinkedHashMap<>();
        for (Blow blow : all) {
            BlockEdit edit = edits.get(blow.group());
            Pos at = blow.position();
            Found block = edit == null ? null : edit.find(at);
            if (edit != null && block != null) {
                parts.put(blow, new Part(edit.group(), at, block, edit.pose().centreOf(at), true));
            }
        }
        return parts;
    }
}
