package dev.zarith.scene;

import dev.zarith.standin.Player;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What each player has been told and no report has given yet, over all their connections. */
final class Chat {
    private final Map<String, List<List<String>>> screens = new HashMap<>();
    private final Map<String, Integer> reported = new HashMap<>();

    /** Call it before they join. */
    void listenTo(Player player) {
        if (screens.putIfAbsent(player.name, new ArrayList<>()) == null) {
            player.onConnect =
                    player.onConnect.andThen(client -> screensOf(player).add(client.screen.chat));
        }
    }

    List<String> takeNews(Player player) {
        List<String> news = screensOf(player).stream()
                .flatMap(List::stream)
                .skip(reported.getOrDefault(player.name, 0))
                .toList();
        reported.merge(player.name, news.size(), Integer::sum);
        return news;
    }

    private List<List<String>> screensOf(Player player) {
        return screens.getOrDefault(player.name, List.of());
    }
}
