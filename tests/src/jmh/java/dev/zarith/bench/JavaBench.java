package dev.zarith.bench;

import dev.zarith.reference.Coast;
import dev.zarith.reference.JavaMesher;
import dev.zarith.reference.Sections;
import dev.zarith.reference.Volume;
import dev.zarith.reference.WorldSlice;
import dev.zarith.standin.Connection;
import java.io.IOException;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** What {@link MeshBench} times, done by the plain-Java mesher. */
@State(Scope.Thread)
public class JavaBench {
    @Param("")
    public String build;

    private JavaMesher mesher;
    private Volume volume;
    private JavaMesher.Mesh mesh;
    private int step;

    @Setup
    public void load() throws IOException {
        Subject subject = Subject.read(build);
        Coast light = new Coast();
        WorldSlice world = new WorldSlice(light, Sections.around(subject.blocks(), Subject.POSES));
        mesher = new JavaMesher(subject.states(), subject.states().stateCount(), world);
        volume = new Volume(subject.blocks());
        mesh = mesher.mesh(volume, Subject.POSE);
        try (Connection library = subject.show(light)) {
            Subject.require(mesh.totalQuads() == Subject.quads(library.client()), "both meshers make as many quads");
        }
    }

    @Benchmark
    public JavaMesher.Mesh whole(Collected collected) {
        mesh.close();
        mesh = mesher.mesh(volume, Subject.POSE);
        return mesh;
    }

    @Benchmark
    public JavaMesher.Mesh relight() {
        return mesher.relight(mesh, Subject.POSES.get(++step % Subject.POSES.size()));
    }
}
