package dev.zarith.bench;

import dev.zarith.core.bridge.frame.LightSection;
import dev.zarith.core.bytes.ByteWriter;
import dev.zarith.reference.Coast;
import dev.zarith.reference.Sections;
import dev.zarith.standin.BakedBuild;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Hands a subject and its light to the Rust benchmarks, in {@code native/server/benches/mesh}. */
final class SceneFile {
    private SceneFile() {}

    static void write(Subject subject, Path file) throws IOException {
        ByteWriter out = new ByteWriter();
        Subject.POSE.write(out);
        BakedBuild states = subject.states();
        out.varint(states.stateCount());
        for (int state = 0; state < states.stateCount(); state++) {
            states.facts(state).write(out);
            states.model(state).write(out);
        }
        for (int state = 0; state < states.stateCount(); state++) {
            for (int neighbour = 0; neighbour < states.stateCount(); neighbour++) {
                out.u8(states.skippedFaces(state, neighbour));
            }
        }
        subject.blocks().write(out);
        Coast light = new Coast();
        LightSection section = new LightSection();
        out.list(Sections.around(subject.blocks(), List.of(Subject.POSE)).all(), (at, _) -> {
            light.read(at.x(), at.y(), at.z(), section);
            at.write(out).bytes(section.block()).bytes(section.sky()).bytes(section.darkens());
        });
        Files.write(file, out.toArray());
    }
}
