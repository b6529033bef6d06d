package dev.zarith.core.bridge;

import dev.zarith.core.block.BlockFacts;
import dev.zarith.core.bridge.generated.EditsCalls.CellBox;
import dev.zarith.core.bridge.generated.EditsCalls.Found;
import dev.zarith.core.bridge.generated.LibraryCalls;
import dev.zarith.core.bridge.generated.ServerCalls;
import dev.zarith.core.math.Pos;
import java.util.List;
import java.util.function.IntFunction;

/**
 * The groups of one level. Only the thread that made it may use it, and must close it.
 *
 * <p>Each game tick: {@link #receive}, commit or drop what {@link #pollIntent} gives, move
 * groups, {@link #tick}, follow {@link #drainEvents}, and send what {@link #drainOutgoing} gives.
 */
public final class NativeServer extends ServerCalls implements AutoCloseable {
    private static final Pos LOWEST = new Pos(Integer.MIN_VALUE, Integer.MIN_VALUE, Integer.MIN_VALUE);
    private static final Pos HIGHEST = new Pos(Integer.MAX_VALUE, Integer.MAX_VALUE, Integer.MAX_VALUE);

    private final NativeObject server;
    private final FactSupply facts;

    /** {@code facts} is asked once for each state that enters a group or the terrain. */
    public NativeServer(IntFunction<BlockFacts> facts) {
        this(new NativeObject(LibraryCalls::newServer), facts);
    }

    private NativeServer(NativeObject server, IntFunction<BlockFacts> source) {
        super(server);
        this.server = server;
        facts = new FactSupply(source, this::supplyFacts);
        server.supplyAhead(facts);
    }

    public FactSupply facts() {
        return facts;
    }

    /** Asks for all facts anew, as after a data pack reload. It does so at once: picks and arrows never ask. */
    public void reloadFacts() {
        forgetFacts();
        facts.supplyAgain();
    }

    /** All of a group's blocks, by ascending cell. */
    public List<Found> blocks(int group) {
        return edits().read(List.of(new CellBox(group, LOWEST, HIGHEST)))
                .getFirst()
                .blocks();
    }

    public NativeBody body(int group) {
        return new NativeBody(bodies(), group);
    }

    /** It grows whenever a call panics, even one that gives a blank reply. */
    public long panics() {
        return server.panics();
    }

    /** How often it has crossed into the library. */
    public long nativeCalls() {
        return server.calls();
    }

    @Override
    public void close() {
        server.close();
    }
}
