package dev.zarith.core.bridge;

import dev.zarith.core.block.BlockFacts;
import dev.zarith.core.bridge.call.Answer;
import dev.zarith.core.bridge.generated.RidingCalls.Need;
import dev.zarith.core.bridge.generated.RidingCalls.Terrain;
import dev.zarith.core.math.WorldBox;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Tells a server or a client the facts of the block states that it meets. */
public final class FactSupply {
    private final IntFunction<BlockFacts> facts;
    private final Consumer<Map<Integer, BlockFacts>> library;
    private final Set<Integer> supplied = new HashSet<>();

    FactSupply(IntFunction<BlockFacts> facts, Consumer<Map<Integer, BlockFacts>> library) {
        this.facts = facts;
        this.library = library;
    }

    /** Asks until nothing lacks, for a query that needs no terrain. */
    public <T extends @Nullable Object> T ask(Supplier<Answer<T, Need>> query) {
        return this.<T>ask(_ -> query.get(), _ -> List.of());
    }

    /** {@code boxesIn} gives the boxes in a region that the game itself makes an entity collide with. */
    public <T extends @Nullable Object> T ask(
            Function<@Nullable Terrain, Answer<T, Need>> query, Function<WorldBox, List<WorldBox>> boxesIn) {
        Terrain terrain = null;
        while (true) {
            switch (query.apply(terrain)) {
                case Answer.Given<T, Need> given -> {
                    return given.value();
                }
                case Answer.Lacks(Need.States lacking) ->
                    supply(IntStream.of(lacking.states()).boxed().toList());
                case Answer.Lacks(Need.Terrain(WorldBox region)) ->
                    terrain = new Terrain(region, boxesIn.apply(region));
            }
        }
    }

    boolean hasSupplied(Set<Integer> states) {
        return states.isEmpty() || supplied.containsAll(states);
    }

    void supplyMissing(Set<Integer> states) {
        supply(states.stream().filter(state -> !supplied.contains(state)).toList());
    }

    /** For after the library has forgotten them. */
    void supplyAgain() {
        List<Integer> forgotten = List.copyOf(supplied);
        supplied.clear();
        supply(forgotten);
    }

    private void supply(Collection<Integer> states) {
        Map<Integer, BlockFacts> answers = new LinkedHashMap<>();
        states.forEach(state -> answers.put(state, facts.apply(state)));
        library.accept(answers);
        supplied.addAll(states);
    }
}
