package dev.zarith.scene;

import dev.zarith.core.bridge.frame.GroupView;
import dev.zarith.core.client.DrawnGroup;
import dev.zarith.core.client.view.Waterline;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import dev.zarith.standin.Player;
import dev.zarith.standin.Tool;
import dev.zarith.standin.entity.Boxes;
import dev.zarith.standin.server.Server;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Takes frames of the groups as the clients draw them, and has the tool draw those on the terrain. */
final class Camera {
    /** What a picture with no group in it shows to each side of the player. */
    private static final Vec3 SURROUNDINGS = new Vec3(8, 0, 8);

    private final Stage stage;
    private final List<List<byte[]>> frames = new ArrayList<>();
    private final NavigableMap<Integer, Pose> poses = new TreeMap<>();
    private @Nullable WorldBox subject;

    Camera(Stage stage) {
        this.stage = stage;
    }

    /** Adds a frame. Each group comes from the first client that has it. */
    Camera shoot() {
        Map<Integer, byte[]> meshes = new TreeMap<>();
        List<byte[]> masks = new ArrayList<>();
        for (Player viewer : stage.viewers()) {
            if (viewer.client().isInLevel()) {
                // A client that draws every frame has its waterlines by now. Only drawn groups have one.
                viewer.client().frame();
                viewer.client().session().waterlines().tick();
            }
            for (DrawnGroup drawn :
                    viewer.client().isInLevel() ? viewer.client().frame() : List.<DrawnGroup>of()) {
                GroupView view = viewer.client().session().view(drawn.id(), 1);
                if (view != null && !meshes.containsKey(drawn.id())) {
                    Pose pose = view.pose().toPose();
                    hold(WorldBox.around(view.toBox(), pose));
                    poses.put(drawn.id(), pose);
                    Waterline water = viewer.client().session().waterlines().of(drawn.id());
                    meshes.put(
                            drawn.id(),
                            BuffersFile.mesh(
                                    drawn, water, viewer.client().session().ropes(), pose));
                    if (water != null) {
                        masks.add(BuffersFile.mask(water, pose));
                    }
                }
            }
        }
        frames.add(Stream.concat(meshes.values().stream(), masks.stream()).toList());
        return this;
    }

    /** Of all frames so far. */
    long bytes() {
        return frames.stream()
                .flatMap(List::stream)
                .mapToLong(mesh -> mesh.length)
                .sum();
    }

    TerrainPatch terrain() {
        Vec3 feet = stage.viewers().stream()
                .map(player -> player.onServer().feet())
                .findFirst()
                .orElse(Server.SPAWN);
        return new TerrainPatch(stage.game.level(), subject == null ? WorldBox.around(feet, SURROUNDINGS) : subject);
    }

    /** One column of terrain stands for {@code tile} by {@code tile}. */
    void write(Path file, int tile) throws IOException {
        List<byte[]> terrain = terrain().mesh(tile, subject != null);
        BuffersFile.write(
                file,
                frames.stream()
                        .map(groups ->
                                Stream.concat(groups.stream(), terrain.stream()).toList())
                        .toList());
    }

    void develop(Path picture, int tile, String... options) throws IOException {
        Path buffers = stage.game.setup.folder.resolve("picture.zvtx");
        write(buffers, tile);
        new Tool(stage.settings.blocks().assets(), System.err::println)
                .render(
                        buffers,
                        picture,
                        Stream.concat(Stream.of("--zoom=0.9"), Stream.of(options))
                                .toArray(String[]::new));
    }

    /** From a player's eyes. The tool measures in the grid of the first mesh. */
    void developFrom(Player player, Path picture) throws IOException {
        if (poses.isEmpty()) {
            throw new IllegalArgumentException("no player sees a group");
        }
        Vec3 eye = poses.firstEntry().getValue().toLocal(player.body().eye());
        develop(
                picture,
                1,
                "--eye=" + eye.x() + "," + eye.y() + "," + eye.z(),
                "--yaw=" + (180 - player.body().yaw) % 360,
                "--pitch=" + player.body().pitch);
    }

    private void hold(WorldBox box) {
        subject = subject == null ? box : Boxes.around(subject, box);
    }
}
