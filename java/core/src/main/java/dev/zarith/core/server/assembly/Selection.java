package dev.zarith.core.server.assembly;

import dev.zarith.core.constants.Site;
import dev.zarith.core.math.Pos;
import dev.zarith.core.server.assembly.Assembly.Change;
import dev.zarith.core.server.attached.Wholes;
import dev.zarith.core.server.group.GroupHost;
import dev.zarith.core.server.port.LevelPort;
import dev.zarith.core.text.Refusal;
import dev.zarith.core.text.Text;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * What assembling any set of the world's cells would change. Only blocks count: the rest of a door or a chest and the
 * pools that they hold come along, and the sea stays.
 *
 * @param origin the lowest corner of the blocks
 */
public record Selection(Pos origin, List<Change> changes) {
    /** Changes nothing, and fires no event. */
    public static Selection of(GroupHost host, Collection<Pos> cells) throws Refusal {
        LevelPort level = host.level();
        Set<Pos> blocks = new LinkedHashSet<>();
        for (Pos cell : cells) {
            if (!level.isInWorld(cell)) {
                throw Text.OUT_OF_WORLD.refusal(cell);
            } else if (!level.isLoaded(cell)) {
                throw Text.NOT_LOADED.refusal(cell);
            }
            Site site = host.states().site(level.state(cell));
            if (site == Site.BLOCK || site == Site.WATERLOGGED) {
                blocks.add(cell);
            }
        }
        blocks.addAll(Wholes.partners(host, blocks, List.copyOf(blocks)));
        Pos from = blocks.stream().reduce(Pos::min).orElseThrow(Text.SELECTION_EMPTY::refusal);
        Pos to = blocks.stream().reduce(from, Pos::max);
        Assembly.checkSelection(host, from, to, Cutout.CELLS);
        return new Selection(from, new Cutout(host, blocks, from, to).changes());
    }
}
