package dev.zarith.standin.block;

import dev.zarith.core.bytes.ByteReader;
import dev.zarith.core.server.port.StateName;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The blocks of some assets. A {@code zarith states} process bakes each state once, for all games in this JVM. */
public final class BlockSet {
    private static final Map<List<Path>, BlockSet> OPEN = new HashMap<>();
    private static final String STATES_FILE = "states.txt";

    private final List<Path> assets;
    private final Process tool;

    /** Every state of the game by its block, if the assets list them. */
    private final Map<String, List<String>> listed = new HashMap<>();

    private final Map<String, Map<String, List<String>>> properties = new HashMap<>();
    private final Map<String, BakedState> baked = new HashMap<>();
    private final Map<String, Integer> skippedFaces = new HashMap<>();

    private BlockSet(List<Path> assets) throws IOException {
        this.assets = assets;
        List<String> command = new ArrayList<>(List.of(System.getProperty("zarith.tool", "zarith"), "states"));
        for (Path pack : assets) {
            command.add("--assets=" + pack);
            if (Files.isRegularFile(pack.resolve(STATES_FILE))) {
                for (String state : Files.readAllLines(pack.resolve(STATES_FILE))) {
                    int open = state.indexOf('[');
                    listed.computeIfAbsent(open < 0 ? state : state.substring(0, open), _ -> new ArrayList<>())
                            .add(state);
                }
            }
        }
        // It ends with this JVM, which closes its input.
        tool = new ProcessBuilder(command).start();
        ask("minecraft:air");
    }

    /** It needs no fetched file, and takes any name in the {@code minecraft} namespace for a block. */
    public static BlockSet builtIn() {
        return of(List.of());
    }

    /** Game jars and resource packs. The folder of {@code ./dev assets} has the game's real states and shapes. */
    public static synchronized BlockSet of(List<Path> assets) {
        return OPEN.computeIfAbsent(List.copyOf(assets), packs -> {
            try {
                return new BlockSet(packs);
            } catch (IOException failure) {
                throw new UncheckedIOException(failure.getMessage(), failure);
            }
        });
    }

    public List<Path> assets() {
        return assets;
    }

    /** Whether it knows which blocks the game has. */
    boolean isComplete() {
        return !listed.isEmpty();
    }

    boolean has(String block) {
        return isComplete() ? listed.containsKey(block) : block.startsWith("minecraft:");
    }

    /** The values of each of a block's properties, the default first. Null if they are not known. */
    synchronized @Nullable Map<String, List<String>> properties(String block) {
        List<String> states = listed.get(block);
        return states == null
                ? CommonBlocks.properties(block)
                : properties.computeIfAbsent(block, _ -> collectProperties(block, states));
    }

    synchronized BakedState bake(StateName state) {
        return baked.computeIfAbsent(state.toString(), name -> {
            ByteReader answer = ask(name);
            boolean isPlaceholder = answer.bool();
            BakedState own = BakedState.read(answer);
            return isComplete()
                    ? own
                    : new BakedState(
                            own.name(),
                            CommonBlocks.correct(state, own.facts(), isPlaceholder),
                            own.model(),
                            own.tints());
        });
    }

    synchronized int skippedFaces(StateName state, StateName neighbour) {
        return skippedFaces.computeIfAbsent(
                state + "\t" + neighbour, pair -> ask(pair).u8());
    }

    private Map<String, List<String>> collectProperties(String block, List<String> states) {
        StateName usual = StateName.parse(bake(new StateName(block, Map.of())).name());
        Map<String, List<String>> all = new TreeMap<>();
        for (String state : states) {
            StateName.parse(state).properties().forEach((property, value) -> {
                List<String> values = all.computeIfAbsent(property, _ -> new ArrayList<>());
                if (!values.contains(value)) {
                    values.add(value.equals(usual.get(property)) ? 0 : values.size(), value);
                }
            });
        }
        return all;
    }

    private ByteReader ask(String question) {
        try {
            tool.getOutputStream().write((question + "\n").getBytes(StandardCharsets.UTF_8));
            tool.getOutputStream().flush();
            byte[] length = tool.getInputStream().readNBytes(Integer.BYTES);
            if (length.length < Integer.BYTES) {
                throw new IOException("zarith states has ended");
            }
            return new ByteReader(tool.getInputStream().readNBytes(new ByteReader(length).i32()));
        } catch (IOException ended) {
            String cause = tool.errorReader(StandardCharsets.UTF_8).lines().collect(Collectors.joining(" "));
            throw new UncheckedIOException(
                    cause.isEmpty() ? ended.toString() : cause.replaceFirst("^error: ", ""), ended);
        }
    }
}
