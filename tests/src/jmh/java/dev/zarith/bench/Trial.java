package dev.zarith.bench;

import com.google.gson.JsonObject;
import dev.zarith.reference.Coast;
import dev.zarith.standin.Connection;
import dev.zarith.standin.Tool;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;

/** The raw figures of one build. Each is measured once, when it is first asked for. */
final class Trial {
    private static final Path FOLDER = Path.of("build", "bench");

    private final Path baked;
    private final Subject subject;
    private final JsonObject figures = new JsonObject();

    /** No {@code file} means the built-in ship. */
    Trial(Tool tool, @Nullable Path file) throws IOException {
        String name = file == null ? "built-in-ship" : file.getFileName().toString();
        baked = Files.createDirectories(FOLDER).resolve(name + ".zbak").toAbsolutePath();
        tool.bakeInto(baked, file);
        subject = Subject.read(baked.toString());
        figures.addProperty("blocks", subject.blocks().size());
        try (Connection connection = subject.show(new Coast())) {
            figures.addProperty("quads", Subject.quads(connection.client()));
        }
    }

    Subject subject() {
        return subject;
    }

    JsonObject figures() {
        return figures;
    }

    double get(String name) {
        return figures.get(name).getAsDouble();
    }

    double note(String name, double value) {
        figures.addProperty(name, Benchmarks.rounded(value));
        return value;
    }

    double wholeMesh() throws RunnerException {
        return millis("mesh_ms", FirstFrameBench.class, "whole", _ -> {});
    }

    /** Notes the time and the uploads of a voyage, under names that start with {@code name}. Returns the time. */
    double voyage(String name, Function<Voyage, Voyage.Cost> sail) {
        if (!figures.has(name + "_ms")) {
            Voyage.Cost cost = sail.apply(new Voyage(subject));
            note(name + "_ms", cost.millisPerSecond());
            note(name + "_bytes_per_tick", cost.bytesPerTick());
            note(name + "_index_bytes_per_tick", cost.indexBytesPerTick());
        }
        return get(name + "_ms");
    }

    /** The median time of a JMH benchmark, in a JVM of its own. */
    double millis(String name, Class<?> type, String method, Consumer<ChainedOptionsBuilder> adjust)
            throws RunnerException {
        if (!figures.has(name)) {
            ChainedOptionsBuilder options = new OptionsBuilder()
                    .include(Pattern.quote(type.getName() + "." + method) + "$")
                    .param("build", baked.toString())
                    .mode(type == EditBench.class ? Mode.SingleShotTime : Mode.SampleTime)
                    .timeUnit(TimeUnit.MILLISECONDS)
                    .forks(1)
                    .warmupIterations(1)
                    // The baseline is the one with much for the JIT compiler to do.
                    .warmupTime(TimeValue.seconds(type == JavaBench.class ? 6 : 2))
                    .measurementIterations(1)
                    .measurementTime(TimeValue.seconds(3))
                    .shouldFailOnError(true)
                    .output(FOLDER.resolve("jmh.log").toString());
            adjust.accept(options);
            RunResult result = new Runner(options.build()).runSingle();
            note(name, result.getPrimaryResult().getStatistics().getPercentile(50));
        }
        return get(name);
    }

    /** Runs one of the mesher's Rust benchmarks on some copies of the build. */
    JsonObject rust(String what, int copies) throws IOException {
        Path scene = baked.resolveSibling("scene.bin");
        SceneFile.write(subject.times(copies), scene);
        return Cargo.MESH.run(what, scene.toString());
    }

    void noteAll(JsonObject more) {
        more.asMap().forEach((name, value) -> note(name, value.getAsDouble()));
    }
}
