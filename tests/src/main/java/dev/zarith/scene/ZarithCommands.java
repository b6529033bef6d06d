package dev.zarith.scene;

import dev.zarith.core.math.Pos;
import dev.zarith.core.server.command.Commands;
import dev.zarith.core.server.command.FleetCommands;
import dev.zarith.core.server.joints.LinkKind;
import dev.zarith.core.server.port.Block;
import dev.zarith.core.server.port.Permission;
import dev.zarith.standin.Player;
import dev.zarith.standin.block.BlockStates;
import dev.zarith.standin.server.ServerPlayer;
import dev.zarith.standin.server.StageAdapter;
import java.util.Locale;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** The syntax of {@code /zarith}, which {@code ZarithCommand} gives the real game. */
final class ZarithCommands {
    /** As the game answers both a mistyped command and one that the player has no right to. */
    private static final String UNKNOWN = "Unknown or incomplete command";

    private ZarithCommands() {}

    static Step.Action read(Stage stage, Words words) {
        Player player = stage.player();
        Words typed = new Words(words.isEmpty() ? "" : words.text("the command"));
        return () -> {
            Consumer<Commands> command = parseOrRefuse(player, typed);
            // As a packet, so that it keeps its place among those that a slow line still holds.
            player.client().send(_ -> command.accept(player.onServer().commands()));
            stage.settle();
        };
    }

    private static Consumer<Commands> parseOrRefuse(Player player, Words words) {
        ServerPlayer sender = player.onServer();
        try {
            String name = words.next("the word after /zarith");
            if (!sender.port().has(Permission.command(name))) {
                return _ -> sender.tell(UNKNOWN + ": /zarith " + name + " is for operators", true);
            }
            Consumer<Commands> command = parse(sender, name, words);
            words.end();
            return command;
        } catch (IllegalArgumentException mistyped) {
            return _ -> sender.tell(UNKNOWN + ": " + mistyped.getMessage(), true);
        }
    }

    private static Consumer<Commands> parse(ServerPlayer sender, String name, Words words) {
        BlockStates states = sender.level().states();
        return switch (name) {
            case "assemble" -> {
                Pos from = words.position(sender::feet);
                Pos to = words.position(sender::feet);
                yield commands -> commands.assemble(from, to);
            }
            case "disassemble" -> Commands::disassemble;
            case "spawn" -> with(states.parse(words.state()), Commands::spawn);
            case "car" -> {
                boolean manual = words.take("manual");
                Block body = words.isEmpty() ? null : new Block(states.number(words.state()));
                yield commands -> commands.car(manual, body);
            }
            case "vehicle" ->
                words.take("spawn")
                        ? with(words.text("the kind"), Commands::spawnVehicle)
                        : words.take("remove")
                                ? Commands::removeVehicle
                                : with(words.take("manual"), Commands::vehicle);
            case "load" -> with(words.text("the file"), Commands::load);
            case "save" -> with(words.text("the name"), Commands::save);
            case "helm" -> Commands::helm;
            case "list", "ships", "info", "tp", "fetch", "freeze", "unfreeze", "reload" ->
                with(parseFleet(name, words), (commands, command) -> command.accept(commands.fleet()));
            case "clear" -> words.isEmpty() ? Commands::clear : with(words.count("the group"), Commands::clear);
            case "restore" ->
                words.isEmpty()
                        ? Commands::restore
                        : words.take("copy")
                                ? with(words.text("the entry"), Commands::restoreCopy)
                                : with(words.text("the entry"), Commands::restore);
            case "journal" -> Commands::journal;
            case "link" ->
                with(
                        LinkKind.valueOf(words.next("the kind").toUpperCase(Locale.ROOT)),
                        (commands, kind) -> commands.joints().link(kind));
            case "unlink" -> commands -> commands.joints().unlink();
            case "rope" ->
                words.take("bridge")
                        ? commands -> commands.joints().bridge()
                        : commands -> commands.joints().rope();
            case "cloth" -> commands -> commands.joints().cloth();
            case "drag" -> Commands::drag;
            case "pause" -> Commands::pause;
            case "resume" -> Commands::resume;
            case "stats" -> Commands::stats;
            case "selftest" -> with(new StageAdapter(sender.level()), Commands::selftest);
            default -> parseOwners(name, words);
        };
    }

    private static Consumer<Commands> parseOwners(String name, Words words) {
        return switch (name) {
            case "name" ->
                with(
                        words.isEmpty() ? "" : words.text("the name"),
                        (commands, text) -> commands.owner().name(text));
            case "share" ->
                with(
                        words.text("the player"),
                        (commands, player) -> commands.owner().share(player));
            case "unshare" ->
                with(
                        words.text("the player"),
                        (commands, player) -> commands.owner().unshare(player));
            case "give" ->
                with(
                        words.text("the player"),
                        (commands, player) -> commands.owner().give(player));
            case "crew" -> commands -> commands.owner().crew();
            case "lock", "unlock" -> commands -> commands.owner().lock(name.equals("lock"));
            case "accept" -> commands -> commands.owner().accept();
            case "evict" -> commands -> commands.owner().evict();
            default -> throw new IllegalArgumentException("there is no /zarith " + name);
        };
    }

    private static Consumer<FleetCommands> parseFleet(String name, Words words) {
        if (name.equals("list") || name.equals("ships")) {
            String owner = name.equals("list") && words.take("owner") ? words.next("the player") : null;
            int page = words.isEmpty() ? 1 : words.count("the page");
            return owner != null
                    ? fleet -> fleet.listOf(owner, page)
                    : name.equals("list") ? fleet -> fleet.list(page) : fleet -> fleet.ships(page);
        } else if (name.equals("reload")) {
            return FleetCommands::reload;
        }
        String group = words.text("the group");
        return switch (name) {
            case "info" -> fleet -> fleet.info(group);
            case "tp" -> fleet -> fleet.teleport(group);
            case "fetch" -> fleet -> fleet.fetch(group);
            default -> fleet -> fleet.setFrozen(group, name.equals("freeze"));
        };
    }

    private static <T> Consumer<Commands> with(T argument, BiConsumer<Commands, T> command) {
        return commands -> command.accept(commands, argument);
    }
}
