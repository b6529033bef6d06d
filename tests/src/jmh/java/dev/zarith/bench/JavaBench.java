package dev.zarith.bench;

import dev.zarith.core.client.port.GraphicsPort;
import dev.zarith.core.math.Vec3;
import dev.zarith.gl.OpenGlCard;
import dev.zarith.reference.Coast;
import dev.zarith.reference.JavaMesher;
import dev.zarith.reference.Sections;
import dev.zarith.reference.Volume;
import dev.zarith.reference.WorldSlice;
import dev.zarith.standin.Connection;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** What {@link FirstFrameBench} and {@link RelightBench} time, done by the plain-Java mesher. */
@State(Scope.Thread)
public class JavaBench {
    @Param("")
    public String build;

    private JavaMesher mesher;
    private Volume volume;
    private JavaMesher.Mesh mesh;
    private int step;
    private Vec3 eye;
    private @Nullable OpenGlCard card;
    private GraphicsPort.@Nullable Buffer vertices;

    @Setup
    public void load() throws IOException {
        Subject subject = Subject.read(build);
        Coast light = new Coast();
        WorldSlice world = new WorldSlice(light, Sections.around(subject.blocks(), Subject.POSES));
        mesher = new JavaMesher(subject.states(), subject.states().stateCount(), world);
        volume = new Volume(subject.blocks());
        eye = subject.size().times(0.5);
        mesh = mesher.mesh(volume, Subject.POSE);
        try (Connection library = subject.show(light)) {
            Subject.require(mesh.totalQuads() == Subject.quads(library.client()), "both meshers make as many quads");
        }
    }

    @Benchmark
    public JavaMesher.Mesh whole(Collected collected) {
        mesh.close();
        mesh = mesher.mesh(volume, Subject.POSE);
        card = card == null ? new OpenGlCard() : card;
        if (vertices != null) {
            vertices.close();
        }
        vertices = card.createVertexBuffer(mesh.buffer().capacity());
        vertices.write(0, mesh.buffer());
        try (GameSort sort = new GameSort(mesh, card)) {
            sort.run(eye);
        }
        return mesh;
    }

    @Benchmark
    public JavaMesher.Mesh relight() {
        return mesher.relight(mesh, Subject.POSES.get(++step % Subject.POSES.size()));
    }
}
