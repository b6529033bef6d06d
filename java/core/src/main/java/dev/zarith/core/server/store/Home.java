package dev.zarith.core.server.store;

import dev.zarith.core.bridge.generated.AttachedCalls.Tick;
import dev.zarith.core.math.Pos;
import dev.zarith.core.server.States;
import dev.zarith.core.server.port.Block;
import dev.zarith.core.server.port.LevelPort;
import dev.zarith.core.text.Refusal;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What the store needs of one level's groups. */
public interface Home {
    LevelPort level();

    States states();

    /** One that has no blocks and is not in the level yet. */
    Member newMember(String type);

    /** The save of a group of these blocks, by their places in the world. */
    byte[] saveOf(Map<Pos, Block> blocks) throws Refusal;

    /** Gives the journal saves that it must never evict. Returns the entry's name. */
    String keepStrays(List<byte[]> saves) throws Refusal;

    /** Gives the journal the save of a build that is about to change sides. */
    void keepCopy(byte[] save) throws Refusal;

    /** A recovery has set these cells, whose chunks lack these scheduled ticks. */
    void redone(Set<Pos> cells, List<Tick> ticks);

    /** Takes away the entities that have left, and adds those that are missing. Their chunks' entities are loaded. */
    void settle(Belongings belongings);

    /** Whether the journal has yet to get a group that was killed. */
    boolean owesCopies();
}
