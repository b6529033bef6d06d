package dev.zarith.scene;

import dev.zarith.core.math.Vec3;
import dev.zarith.standin.Player;
import dev.zarith.standin.entity.Key;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The steps that choose a player, and that move their body and hands. */
final class PlayerSteps {
    private static final int POINT_WORDS = 3;

    private PlayerSteps() {}

    static Step.Action join(Stage stage, Words words) {
        String name = words.next("NAME");
        boolean isOperator = words.take("op");
        if (!name.matches("[\\p{L}\\p{N}_-]{1,64}")) {
            throw new IllegalArgumentException("a name has only letters, digits, _ and -, unlike '" + name + "'");
        }
        return () -> {
            Player player = stage.game.player(name);
            stage.chat.listenTo(player);
            player.join().gear.isOperator |= isOperator;
            stage.turnTo(player);
            arrive(stage, player);
        };
    }

    static Step.Action as(Stage stage, Words words) {
        String name = words.next("NAME");
        Player player = stage.game.online().stream()
                .filter(online -> online.name.equals(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(name + " is not online"));
        return () -> stage.turnTo(player);
    }

    static Step.Action teleport(Stage stage, Words words) {
        Player player = stage.player();
        Vec3 feet = words.point(stage::feet);
        boolean turns = !words.isEmpty();
        double yaw = turns ? words.number("YAW") : player.body().yaw;
        double pitch = turns ? Math.clamp(words.number("PITCH"), -90, 90) : player.body().pitch;
        return () -> {
            player.teleport(feet);
            player.face(yaw, pitch);
            arrive(stage, player);
        };
    }

    static Step.Action stand(Stage stage, Words words) {
        Player player = stage.player();
        Groups.Numbered group = stage.groups.get(words.count("N"));
        Vec3 point = words.point();
        return () -> {
            player.teleport(group.toWorld(point, player));
            stage.settle();
            // The client may only now have got the group.
            player.teleport(group.toWorld(point, player));
            findFooting(stage, player);
        };
    }

    static Step.Action give(Stage stage, Words words) {
        Player player = stage.player();
        String item = words.item();
        return () -> player.gear.hold(item);
    }

    static Step.Action look(Stage stage, Words words) {
        Player player = stage.player();
        Vec3 point = words.remaining() > POINT_WORDS
                ? stage.groups.get(words.count("N")).toWorld(words.point(), player)
                : words.point();
        return () -> player.lookAt(point);
    }

    static Step.Action use(Stage stage, Words words) {
        Player player = stage.player();
        return () -> {
            player.use();
            stage.settle();
        };
    }

    static Step.Action mine(Stage stage, Words words) {
        Player player = stage.player();
        return () -> player.mine(stage::tick);
    }

    static Step.Action keys(Stage stage, Words words) {
        Player player = stage.player();
        List<Key> held = new ArrayList<>();
        while (!words.isEmpty()) {
            held.add(key(words.next("KEY")));
        }
        return () -> player.keys(held.toArray(Key[]::new));
    }

    /** Their client gets the groups around them, and finds what they stand on. */
    static void arrive(Stage stage, Player player) {
        stage.settle();
        findFooting(stage, player);
    }

    private static void findFooting(Stage stage, Player player) {
        if (player.line.isInstant()) {
            player.body().findFooting();
            stage.game.deliver();
        }
    }

    private static Key key(String word) {
        List<String> names = Stream.of(Key.values())
                .map(key -> key.name().toLowerCase(Locale.ROOT))
                .toList();
        if (!names.contains(word)) {
            throw new IllegalArgumentException(
                    "there is no key '" + word + "'; the keys are " + String.join(", ", names));
        }
        return Key.valueOf(word.toUpperCase(Locale.ROOT));
    }
}
