package dev.zarith.bench;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import dev.zarith.gl.Context;
import dev.zarith.standin.Tool;
import java.io.BufferedReader;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.runner.RunnerException;

/** Measures the keys named as arguments, or all, and writes {@code build/bench.json}. Runs in the project's root. */
public final class Benchmarks {
    private static final Path RESULTS = Path.of("build", "bench.json");
    private static final List<String> BUILDS = List.of("uss-texas.schem", "island.litematic");
    private static final List<String> HUGE_BUILDS = List.of("linear_plotter.litematic");

    private final Path structures = Path.of(System.getProperty("zarith.shared", ""), "structures");
    private final @Nullable String assets = System.getProperty("zarith.assets");
    private final boolean hasRealBuilds = assets != null
            && Stream.concat(BUILDS.stream(), HUGE_BUILDS.stream())
                    .allMatch(name -> Files.exists(structures.resolve(name)));
    private final Map<String, Trial> trials = new LinkedHashMap<>();
    private final JsonObject results = new JsonObject();

    private Benchmarks() {}

    public static void main(String[] arguments) {
        try {
            new Benchmarks().run(List.of(arguments));
        } catch (IOException | IllegalArgumentException problem) {
            System.err.println("error: " + problem.getMessage());
            System.exit(1);
        } catch (RunnerException problem) {
            System.err.println("error: " + problem.getMessage() + "; see build/bench/jmh.log");
            System.exit(1);
        }
    }

    /** Counts stay exact; nothing else is known to more than four digits. */
    static Number rounded(double value) {
        if (value == Math.rint(value)) {
            return (long) value;
        }
        return new BigDecimal(value).round(new MathContext(4));
    }

    private void run(List<String> chosen) throws IOException, RunnerException {
        List<Cargo> others = Cargo.selfContained(Path.of("."));
        List<String> known = Stream.concat(
                        Stream.of(Key.values()).map(Key::word),
                        others.stream().flatMap(other -> Stream.concat(other.keys().stream(), Stream.of(other.name()))))
                .toList();
        for (String word : chosen) {
            if (!known.contains(word)) {
                throw new IllegalArgumentException(
                        "no benchmark '" + word + "'; there are " + String.join(", ", known));
            }
        }
        if (!hasRealBuilds) {
            System.err.println("Measuring the built-in ship: the real builds need the game's models and " + structures
                    + ". These figures do not compare with the documented ones.");
        }
        for (Key key : Key.values()) {
            boolean isChosen = chosen.isEmpty() || chosen.contains(key.word());
            if (isChosen && key.needsOpenGl() && !Context.isAvailable()) {
                System.err.println("Leaving out " + key.word() + ": it needs Linux with Mesa's EGL.");
            } else if (isChosen) {
                double value = key.measure(trials(key == Key.THREADS_SPEEDUP ? HUGE_BUILDS : BUILDS));
                report(key.word(), new JsonPrimitive(rounded(value)));
            }
        }
        for (Cargo other : others) {
            boolean isWhole = chosen.isEmpty() || chosen.contains(other.name());
            String[] keys = other.keys().stream()
                    .filter(key -> isWhole || chosen.contains(key))
                    .toArray(String[]::new);
            if (isWhole || keys.length > 0) {
                for (Map.Entry<String, JsonElement> figure : other.run(keys).entrySet()) {
                    report(figure.getKey(), figure.getValue());
                }
            }
        }
        System.out.println("Raw figures are in " + RESULTS);
    }

    private List<Trial> trials(List<String> names) throws IOException {
        List<Trial> found = new ArrayList<>();
        for (String name : hasRealBuilds ? names : List.of("built-in ship")) {
            if (!trials.containsKey(name)) {
                Tool tool = hasRealBuilds ? new Tool(List.of(Path.of(assets)), System.err::println) : Tool.builtIn();
                trials.put(name, new Trial(tool, hasRealBuilds ? structures.resolve(name) : null));
            }
            found.add(trials.get(name));
        }
        return found;
    }

    /** Saves at once, so that a failure further on loses nothing. */
    private void report(String name, JsonElement value) throws IOException {
        System.out.printf("%-28s %s%n", name, value);
        results.add(name, value);
        JsonObject file = results.deepCopy();
        file.addProperty("processor", processor());
        file.addProperty("cores", Runtime.getRuntime().availableProcessors());
        file.addProperty("java", Runtime.version().toString());
        file.addProperty("real_builds", hasRealBuilds);
        JsonObject builds = new JsonObject();
        trials.forEach((build, trial) -> builds.add(build, trial.figures()));
        file.add("builds", builds);
        Files.writeString(
                RESULTS, new GsonBuilder().setPrettyPrinting().create().toJson(file) + "\n");
    }

    private static String processor() throws IOException {
        Path linux = Path.of("/proc/cpuinfo");
        Path mac = Path.of("/usr/sbin/sysctl");
        Optional<String> name = Optional.ofNullable(System.getenv("PROCESSOR_IDENTIFIER"));
        if (Files.exists(linux)) {
            name = Files.readAllLines(linux).stream()
                    .filter(line -> line.startsWith("model name"))
                    .map(line -> line.substring(line.indexOf(':') + 1).strip())
                    .findFirst();
        } else if (Files.exists(mac)) {
            Process sysctl = new ProcessBuilder(mac.toString(), "-n", "machdep.cpu.brand_string").start();
            try (BufferedReader output = sysctl.inputReader()) {
                name = output.lines().findFirst();
            }
        }
        return name.orElse(System.getProperty("os.arch"));
    }
}
