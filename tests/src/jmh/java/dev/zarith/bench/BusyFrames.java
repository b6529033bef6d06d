package dev.zarith.bench;

import dev.zarith.core.block.BlockFacts;
import dev.zarith.core.block.BlockList;
import dev.zarith.core.block.BlockModel;
import dev.zarith.core.bridge.BlockSource;
import dev.zarith.core.bytes.ByteWriter;
import dev.zarith.core.client.ClientConfig;
import dev.zarith.core.client.DrawnGroup;
import dev.zarith.core.client.SceneFrames;
import dev.zarith.core.client.port.GraphicsPort;
import dev.zarith.core.constants.VertexLayout;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import dev.zarith.gl.Lens;
import dev.zarith.gl.OpenGlCard;
import dev.zarith.reference.Coast;
import dev.zarith.standin.Connection;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/** The CPU time of frames that the shader helps less or not at all, with uploads and with no draw call. */
final class BusyFrames implements AutoCloseable {
    private static final int TICKS = 60;
    private static final int CHESTS = 100;
    private static final int PIECE_BLOCKS = 31;
    private static final int SPACING = 5;

    private final OpenGlCard card = new OpenGlCard();

    /** Stands for the game's, which takes the vertices of groups that are not on the card. */
    private final ByteBuffer builder = ByteWriter.allocate(card.quadsPerFrame * VertexLayout.QUAD_BYTES);

    private final GraphicsPort.Buffer immediate = card.createVertexBuffer(builder.capacity());
    private final Subject subject;
    private final Connection connection;
    private final Vec3 eye;
    private final float[] view = Lens.along(Views.look(1));
    private List<DrawnGroup> drawn = List.of();
    private int specials;

    BusyFrames(Subject subject) {
        this.subject = subject;
        card.draws = false;
        connection =
                new Connection(new WithChest(subject.states(), subject.states().stateCount()), new Coast());
        eye = subject.middle().minus(Views.look(1).times(subject.size().length()));
    }

    /** The swaying build under a shader pack, which takes every vertex in every frame. */
    double underShaderPack() {
        card.hasShaderPack = true;
        spawn(subject.blocks(), 1);
        double millis = sway(1);
        Subject.require(builder.position() > 0, "vertices are handed over");
        return millis;
    }

    /** The swaying build, with chests on its top. */
    double withChests() {
        BlockList blocks = subject.times(1).blocks();
        Vec3 size = subject.size();
        int chest = subject.states().stateCount();
        IntStream.range(0, CHESTS)
                .forEach(i -> blocks.add(
                        (int) size.x() * (i % 10) / 10, (int) size.y(), (int) size.z() * (i / 10) / 10, chest));
        spawn(blocks, 1);
        double millis = sway(1);
        Subject.require(specials >= CHESTS, "all are listed");
        return millis;
    }

    /** Small groups that all sway. */
    double ofPieces(int count) {
        spawn(piece(), count);
        double millis = sway(count);
        Subject.require(drawn.size() == count && builder.position() > 0, "all pieces are drawn");
        return millis;
    }

    /** The longest frame while pieces that arrive at once are meshed, within the game's budget, and not drawn. */
    double whilePiecesArrive(int count) {
        card.meshTime = Duration.ofMillis(4);
        spawn(piece(), count);
        try (SceneFrames frames = frames()) {
            frames.emits = false;
            double longest = 0;
            for (int frame = 0; drawn.isEmpty() || !drawn.stream().allMatch(this::hasQuads); frame++) {
                Subject.require(frame < 10 * count, "all pieces appear");
                if (frame % Voyage.FRAMES_PER_TICK == 0) {
                    connection.tick();
                    frames.tick();
                }
                longest = Math.max(longest, time(frames, SceneFrames.everything(), 1));
            }
            Subject.require(drawn.size() == count, "all pieces are in range");
            return longest;
        }
    }

    @Override
    public void close() {
        connection.close();
        card.close();
    }

    private boolean hasQuads(DrawnGroup group) {
        return Subject.quads(List.of(group)) > 0;
    }

    /** Of the build's commonest block. */
    private BlockList piece() {
        int[] counts = new int[subject.states().stateCount()];
        IntStream.range(0, subject.blocks().size())
                .forEach(i -> counts[subject.blocks().state(i)]++);
        int most = Arrays.stream(counts).max().orElseThrow();
        int state = Arrays.stream(counts).boxed().toList().indexOf(most);
        BlockList piece = new BlockList();
        IntStream.range(0, PIECE_BLOCKS).forEach(i -> piece.add(i % 3, i / 9, i / 3 % 3, state));
        return piece;
    }

    private void spawn(BlockList blocks, int count) {
        IntStream.range(0, count).forEach(i -> connection.spawn(1 + i, blocks, pose(i, count, 0)));
        IntStream.range(0, count).forEach(i -> connection.awaitArrival(1 + i));
    }

    /** One group lies where the build does, and several in a cube before the eye. */
    private Pose pose(int index, int count, int tick) {
        Pose sway = Subject.POSES.get(tick % Subject.POSES.size());
        int row = (int) Math.ceil(Math.cbrt(count));
        Vec3 place = new Vec3(index % row, index / row % row, index / row / row)
                .minus(new Vec3(row, row, row).times(0.5))
                .times(SPACING);
        Vec3 cube = eye.plus(Views.look(1).times(2 * row * SPACING)).minus(Subject.POSE.origin());
        return count == 1 ? sway : new Pose(sway.origin().plus(cube).plus(place), sway.rotation());
    }

    /** The mean frame of the median tick, of which the first frame relights. */
    private double sway(int count) {
        try (SceneFrames frames = frames()) {
            double[] millis = new double[TICKS];
            for (int tick = 0; tick < TICKS; tick++) {
                for (int i = 0; i < count; i++) {
                    connection.server().setPose(1 + i, pose(i, count, tick));
                }
                connection.tick();
                frames.tick();
                for (int frame = 0; frame < Voyage.FRAMES_PER_TICK; frame++) {
                    millis[tick] += time(frames, view, (double) frame / Voyage.FRAMES_PER_TICK);
                }
            }
            specials = Objects.requireNonNull(drawn.getFirst().list()).specialCount();
            return DrawnFrames.median(millis) / Voyage.FRAMES_PER_TICK;
        }
    }

    private SceneFrames frames() {
        SceneFrames frames = Subject.frames(connection, card, ClientConfig.DEFAULT);
        frames.sink = (x, y, z, argb, u, v, light, _, _, _) -> builder.putFloat(x)
                .putFloat(y)
                .putFloat(z)
                .putInt(argb)
                .putFloat(u)
                .putFloat(v)
                .putInt(light);
        return frames;
    }

    private double time(SceneFrames frames, float[] viewProjection, double partialTick) {
        long start = System.nanoTime();
        builder.clear();
        drawn = frames.draw(eye, viewProjection, partialTick);
        immediate.write(0, builder.slice(0, builder.position()));
        return (System.nanoTime() - start) / 1e6;
    }

    /** The build's states, and one more that the game draws itself. */
    private record WithChest(BlockSource others, int chest) implements BlockSource {
        @Override
        public BlockFacts facts(int state) {
            return others.facts(state % chest);
        }

        @Override
        public BlockModel model(int state) {
            return state == chest ? new BlockModel(false, true, null, List.of()) : others.model(state);
        }

        @Override
        public int skippedFaces(int state, int neighbour) {
            return others.skippedFaces(state, neighbour);
        }

        @Override
        public int tint(int state, int index, int x, int y, int z) {
            return others.tint(state % chest, index, x, y, z);
        }
    }
}
