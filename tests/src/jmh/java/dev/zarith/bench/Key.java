package dev.zarith.bench;

import dev.zarith.core.client.ClientConfig;
import dev.zarith.gl.Shader;
import dev.zarith.reference.Coast;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.DoubleBinaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;

/** The headline figures of {@code build/bench.json}. Where two builds are measured, the worse counts. */
enum Key {
    VOYAGE_VS_JAVA(Math::min, trial -> trial.voyage("java_voyage", Voyage::ofBaseline) / voyage(trial)),
    BAKED_VOYAGE_VS_JAVA(
            Math::min,
            trial -> trial.voyage("java_voyage", Voyage::ofBaseline)
                    / trial.voyage("baked_voyage", voyage -> voyage.ofLibrary(Subject.BAKED))),
    UPLOAD_BYTES_PER_TICK(Math::max, trial -> uploads(trial, "voyage_bytes_per_tick")),
    INDEX_BYTES_PER_TICK(Math::max, trial -> uploads(trial, "voyage_index_bytes_per_tick")),
    SHADER_OVER_BAKED(Math::max, trial -> shaderOverBaked(trial, "coast", new Coast(), Shader.FULL)),
    SHADER_OVER_BAKED_AT_SEA(Math::max, trial -> shaderOverBaked(trial, "sea", Coast.farOut(), Shader.SIMPLE)),
    SHADER_PACK_FRAME_MS(Math::max, trial -> busy(trial, BusyFrames::underShaderPack)),
    SMALL_GROUPS_FRAME_MS(Math::max, trial -> busy(trial, frames -> frames.ofPieces(200))),
    CHESTS_FRAME_MS(Math::max, trial -> busy(trial, BusyFrames::withChests)),
    ARRIVAL_FRAME_MS(Math::max, trial -> {
        // The first warms Java up.
        busy(trial, frames -> frames.whilePiecesArrive(2000));
        return busy(trial, frames -> frames.whilePiecesArrive(2000));
    }),
    MESH_VS_JAVA(Math::min, trial -> {
        trial.millis("mesh_with_pages_ms", FirstFrameBench.class, "withPages", _ -> {});
        return trial.millis("java_mesh_ms", JavaBench.class, "whole", _ -> {}) / trial.wholeMesh();
    }),
    RELIGHT_VS_JAVA(
            Math::min,
            trial -> trial.millis("java_relight_ms", JavaBench.class, "relight", _ -> {})
                    / trial.millis("relight_ms", RelightBench.class, "relight", _ -> {})),
    CULL_VS_BLOCK_MESH(Math::min, trial -> cullSpeedup(trial, "block_mesh_ms")),
    CULL_VS_BINARY_GREEDY(Math::min, trial -> cullSpeedup(trial, "binary_greedy_ms")),
    EMIT_OVER_MEMCPY(Math::max, trial -> {
        trial.noteAll(trial.rust("emit", 1));
        return trial.get("emit_ms") / trial.get("memcpy_ms");
    }),
    EDIT_OVER_FULL(Math::max, trial -> {
        Consumer<ChainedOptionsBuilder> shots =
                options -> options.warmupIterations(0).measurementIterations(EditBench.EDITS);
        trial.millis("edit_on_card_ms", EditBench.class, "editOnCard", shots);
        return trial.millis("edit_ms", EditBench.class, "edit", shots) / trial.wholeMesh();
    }),
    PICK_1000_OVER_10(Math::max, trial -> pick(trial, 1000) / pick(trial, 10)),
    SCALE_10X(
            Math::max,
            trial -> Math.max(spawn(trial, 10) / spawn(trial, 1), peakBytes(trial, 10) / peakBytes(trial, 1))),
    THREADS_SPEEDUP(Math::min, trial -> firstMesh(trial, 1) / firstMesh(trial, 2)),
    FRAME_ALLOC_BYTES(Math::max, trial -> Views.bytesPerFrame(trial.subject())),
    SUBMITTED_SHARE(Math::max, trial -> Views.submittedShare(trial.subject())),
    TRANSFER_OVER_PORT(Math::max, trial -> {
        trial.note("transfer_over_blocks_only", transfer(trial, "transfer") / transfer(trial, "blocksOnly"));
        return transfer(trial, "transfer") / transfer(trial, "port");
    });

    private final DoubleBinaryOperator worse;
    private final Measure measure;

    Key(DoubleBinaryOperator worse, Measure measure) {
        this.worse = worse;
        this.measure = measure;
    }

    String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Whether it has uploads or draw calls in it. */
    boolean needsOpenGl() {
        return compareTo(MESH_VS_JAVA) <= 0 || this == EDIT_OVER_FULL;
    }

    double measure(List<Trial> trials) throws IOException, RunnerException {
        DoubleStream.Builder values = DoubleStream.builder();
        for (Trial trial : trials) {
            values.add(trial.note(word(), measure.of(trial)));
        }
        return values.build().reduce(worse).orElseThrow();
    }

    private static double voyage(Trial trial) {
        return trial.voyage("voyage", voyage -> voyage.ofLibrary(ClientConfig.DEFAULT));
    }

    private static double uploads(Trial trial, String name) {
        voyage(trial);
        return trial.get(name);
    }

    private static double shaderOverBaked(Trial trial, String place, Coast light, Shader expected) {
        DrawnFrames frames = DrawnFrames.of(trial.subject(), light, expected);
        return trial.note(place + "_shader_ms", frames.shaderMillis())
                / trial.note(place + "_baked_ms", frames.bakedMillis());
    }

    private static double busy(Trial trial, ToDoubleFunction<BusyFrames> measure) {
        try (BusyFrames frames = new BusyFrames(trial.subject())) {
            return measure.applyAsDouble(frames);
        }
    }

    private static double cullSpeedup(Trial trial, String other) throws IOException {
        if (!trial.figures().has(other)) {
            trial.noteAll(trial.rust("cull", 1));
        }
        return trial.get(other) / trial.get("cull_ms");
    }

    private static double pick(Trial trial, int groups) throws RunnerException {
        return trial.millis("pick_" + groups + "_ms", PickBench.class, "pick", with("groups", groups));
    }

    private static double spawn(Trial trial, int copies) throws RunnerException {
        return trial.millis("spawn_" + copies + "x_ms", ScaleBench.class, "spawnToMesh", with("copies", copies));
    }

    private static double transfer(Trial trial, String way) throws RunnerException {
        // The commands run much code once each, which the JIT compiler is slow to get to.
        return trial.millis(
                way + "_ms", TransferBench.class, way, options -> options.warmupTime(TimeValue.seconds(15)));
    }

    private static double peakBytes(Trial trial, int copies) throws IOException {
        double bytes = trial.rust("memory", copies).get("peak_bytes").getAsDouble();
        return trial.note("peak_" + copies + "x_bytes", bytes);
    }

    private static double firstMesh(Trial trial, int threads) throws RunnerException {
        return trial.millis("mesh_threads_" + threads + "_ms", MeshBench.class, "whole", with("threads", threads));
    }

    private static Consumer<ChainedOptionsBuilder> with(String parameter, int value) {
        return options -> options.param(parameter, Integer.toString(value));
    }

    private interface Measure {
        double of(Trial trial) throws IOException, RunnerException;
    }
}
