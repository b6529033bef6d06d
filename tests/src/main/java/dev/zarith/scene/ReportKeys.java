package dev.zarith.scene;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Rotation;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.standin.Player;
import dev.zarith.standin.client.LocalPlayer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Every key of a report. */
final class ReportKeys {
    private static final Gson GSON = new GsonBuilder().serializeNulls().create();
    private static final double PRECISION = 1e6;
    private static final Vec3 UP = new Vec3(0, 1, 0);

    private ReportKeys() {}

    static Report of(Stage stage) {
        Map<String, Object> players = new LinkedHashMap<>();
        stage.game.online().stream()
                .filter(player -> player.client().isInLevel())
                .forEach(player -> players.put(player.name, player(stage, player)));
        Map<String, Object> keys = new LinkedHashMap<>();
        keys.put("tick", stage.game.ticks());
        keys.put("groups", stage.groups.loaded().stream().map(ReportKeys::group).toList());
        keys.put("players", players);
        keys.put("placed", Census.placed(stage.game.level()));
        keys.put("items", Census.items(stage.game.level()));
        return new Report(GSON.toJsonTree(keys).getAsJsonObject());
    }

    private static Map<String, Object> group(Groups.Numbered numbered) {
        ServerGroup group = numbered.group();
        Rotation rotation = group.pose().rotation();
        Vec3 ahead = rotation.apply(new Vec3(0, 0, 1));
        Vec3 up = rotation.apply(UP);
        double heading = round(Math.toDegrees(Math.atan2(-ahead.x(), ahead.z())));
        Map<String, Object> keys = new LinkedHashMap<>();
        keys.put("n", numbered.number());
        keys.put("blocks", group.blockCount());
        keys.put("middle", round(numbered.middle()));
        keys.put("bottom", round(bottom(group)));
        keys.put("heading", heading == -180 ? 180 : heading);
        keys.put("tilt", round(Math.toDegrees(Math.atan2(up.cross(UP).length(), up.y()))));
        keys.put("speed", round(group.body().velocity().linear().length()));
        keys.put("asleep", group.body().isAsleep());
        return keys;
    }

    private static Map<String, @Nullable Object> player(Stage stage, Player player) {
        LocalPlayer body = player.body();
        Optional<Groups.Numbered> under = stage.groups.under(player);
        Map<String, @Nullable Object> keys = new LinkedHashMap<>();
        keys.put("feet", round(body.feet()));
        keys.put("aboard", under.map(Groups.Numbered::number).orElse(null));
        keys.put(
                "spot",
                under.map(group -> round(group.toPoint(body.feet(), player))).orElse(null));
        keys.put("seated", body.mount() != null);
        keys.put("in_water", (body.mount() == null ? body.findFluids() : body.immersion()).isInWater());
        keys.put("said", stage.chat.takeNews(player));
        return keys;
    }

    /** Of its blocks' cells. The box around a tilted group reaches lower. */
    private static double bottom(ServerGroup group) {
        Pose pose = group.pose();
        Vec3 up = pose.directionToLocal(UP);
        double halfCell = (Math.abs(up.x()) + Math.abs(up.y()) + Math.abs(up.z())) / 2;
        double lowest = group.positions().stream()
                .mapToDouble(cell -> up.dot(cell.centre()))
                .min()
                .orElse(0);
        return pose.origin().y() + lowest - halfCell;
    }

    private static List<Double> round(Vec3 point) {
        return List.of(round(point.x()), round(point.y()), round(point.z()));
    }

    private static double round(double value) {
        return Math.round(value * PRECISION) / PRECISION;
    }
}
