package dev.zarith.scene;

import dev.zarith.core.bridge.frame.GroupView;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.living.Living;
import dev.zarith.standin.Game;
import dev.zarith.standin.Player;
import dev.zarith.standin.server.Setup;
import dev.zarith.standin.world.Folders;
import dev.zarith.standin.world.Landscape;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What the steps of a scene share: its game, the groups' numbers, and whose turn it is. */
final class Stage {
    /** One for the server to see who is near, and one to send. */
    private static final int PAIRING_ROUNDS = 2;
    /** Enough for the largest group to arrive. */
    private static final int MAX_ROUNDS = 2000;

    final Settings settings;
    final Game game;
    final Groups groups;
    final Chat chat = new Chat();
    final List<Film> films = new ArrayList<>();

    private final Consumer<Report> onReport;
    private @Nullable Player current;

    Stage(Settings settings, Landscape landscape, Consumer<Report> onReport) throws IOException {
        this.settings = settings;
        this.onReport = onReport.andThen(settings.onReport());
        game = new Game(new Setup(Files.createTempDirectory("zarith-scene"), landscape, settings.blocks()));
        game.setup.hasPlots = true;
        groups = new Groups(game);
        // Copies, so that what one run saves is not there for the next.
        for (Map.Entry<String, Path> file : settings.structures().entrySet()) {
            Path copy = game.setup.folder.resolve("zarith/structures").resolve(file.getKey());
            Files.createDirectories(Objects.requireNonNull(copy.getParent()));
            Files.copy(file.getValue(), copy);
        }
    }

    /** The one who does the steps. */
    Player player() {
        if (current == null) {
            throw new IllegalArgumentException("this step needs a player; put 'join NAME' before it");
        }
        if (!current.isOnline()) {
            String reason = current.onServer().disconnected + current.client().screen.disconnected;
            throw new IllegalArgumentException(
                    current.name + " is not online" + (reason.isEmpty() ? "" : ": " + reason));
        }
        return current;
    }

    void turnTo(Player player) {
        current = player;
    }

    /** Those online, with the one who does the steps first. */
    List<Player> viewers() {
        return game.online().stream()
                .sorted(Comparator.comparing(player -> !player.equals(current)))
                .toList();
    }

    /** What {@code ~} measures from. */
    Vec3 feet() {
        return player().onServer().feet();
    }

    void tick() {
        game.tick(1);
        groups.numberNewOnes();
        films.removeIf(Film::roll);
    }

    void endFilms() throws IOException {
        while (!films.isEmpty()) {
            films.removeFirst().end();
        }
    }

    void report() {
        onReport.accept(ReportKeys.of(this));
    }

    /** Brings the clients all the groups that they see, and wakes those that were clicked, with no tick.  */
    void settle() {
        game.deliver();
        Living living = game.level().groups().living();
        while (living != null && living.owesClicks()) {
            game.catchUp(1);
        }
        groups.numberNewOnes();
        if (!allPairs((player, group) -> player.client().level().hasGroup(group.id()))) {
            game.catchUp(PAIRING_ROUNDS);
        }
        settle((view, group) -> view.blocks() == group.blockCount());
    }

    /** Goes on until a condition holds for every client's view of each group that it sees. */
    void settle(BiPredicate<GroupView, ServerGroup> isCurrent) {
        BiPredicate<Player, ServerGroup> isDone = (player, group) -> {
            GroupView view = player.client().session().view(group.id(), 1);
            return !player.client().level().hasGroup(group.id()) || (view != null && isCurrent.test(view, group));
        };
        for (int round = 0; !allPairs(isDone); round++) {
            if (round == MAX_ROUNDS) {
                throw new IllegalStateException("a client does not catch up with the server");
            }
            game.catchUp(1);
        }
        groups.numberNewOnes();
    }

    void close() {
        game.close();
        try {
            Folders.delete(game.setup.folder);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** Those on a slow line get their packets only as ticks pass. */
    private boolean allPairs(BiPredicate<Player, ServerGroup> holds) {
        return game.online().stream()
                .filter(player -> player.line.isInstant())
                .allMatch(player -> groups.loaded().stream().allMatch(group -> holds.test(player, group.group())));
    }
}
