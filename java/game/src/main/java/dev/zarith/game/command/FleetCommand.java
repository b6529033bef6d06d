package dev.zarith.game.command;

import static com.mojang.brigadier.arguments.IntegerArgumentType.getInteger;
import static com.mojang.brigadier.arguments.IntegerArgumentType.integer;
import static com.mojang.brigadier.arguments.StringArgumentType.getString;
import static com.mojang.brigadier.arguments.StringArgumentType.greedyString;
import static com.mojang.brigadier.arguments.StringArgumentType.string;
import static net.minecraft.commands.Commands.argument;
import static net.minecraft.commands.Commands.literal;

import com.mojang.brigadier.builder.ArgumentBuilder;
import com.mojang.brigadier.builder.LiteralArgumentBuilder;
import com.mojang.brigadier.context.CommandContext;
import com.mojang.brigadier.suggestion.SuggestionProvider;
import dev.zarith.core.server.command.Commands;
import dev.zarith.core.server.command.Fleet;
import dev.zarith.core.server.command.FleetCommands;
import dev.zarith.core.server.level.LevelGroups;
import dev.zarith.game.server.Levels;
import dev.zarith.game.server.SenderAdapter;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToIntBiFunction;
import net.minecraft.commands.CommandSourceStack;
import net.minecraft.commands.SharedSuggestionProvider;

/** The words of {@code /zarith} for finding and handling groups anywhere on the server. */
final class FleetCommand {
    private FleetCommand() {}

    static void addTo(LiteralArgumentBuilder<CommandSourceStack> root) {
        var owner = argument("player", string()).suggests(suggest(Fleet::owners));
        paged(owner, (call, page) -> commands(call).listOf(getString(call, "player"), page));
        var list = literal("list").then(literal("owner").then(owner));
        paged(list, (call, page) -> commands(call).list(page));
        var ships = literal("ships");
        paged(ships, (call, page) -> commands(call).ships(page));
        root.then(list)
                .then(ships)
                .then(onGroup("info", FleetCommands::info))
                .then(onGroup("tp", FleetCommands::teleport))
                .then(onGroup("fetch", FleetCommands::fetch))
                .then(onGroup("freeze", (commands, group) -> commands.setFrozen(group, true)))
                .then(onGroup("unfreeze", (commands, group) -> commands.setFrozen(group, false)))
                .then(literal("reload").executes(call -> commands(call).reload()));
    }

    private static void paged(
            ArgumentBuilder<CommandSourceStack, ?> node,
            ToIntBiFunction<CommandContext<CommandSourceStack>, Integer> action) {
        node.executes(call -> action.applyAsInt(call, 1));
        node.then(argument("page", integer(1)).executes(call -> action.applyAsInt(call, getInteger(call, "page"))));
    }

    private static LiteralArgumentBuilder<CommandSourceStack> onGroup(
            String word, ToIntBiFunction<FleetCommands, String> action) {
        return literal(word)
                .then(argument("group", greedyString())
                        .suggests(suggest(Fleet::handles))
                        .executes(call -> action.applyAsInt(commands(call), getString(call, "group"))));
    }

    /** A console that asks on a thread of its own gets none. */
    private static SuggestionProvider<CommandSourceStack> suggest(Function<Fleet, List<String>> choices) {
        return (call, builder) -> {
            LevelGroups groups = Levels.existing(call.getSource().getLevel());
            return SharedSuggestionProvider.suggest(
                    groups == null ? List.of() : choices.apply(new Fleet(groups.shared())), builder);
        };
    }

    private static FleetCommands commands(CommandContext<CommandSourceStack> call) {
        return new Commands(Levels.of(call.getSource().getLevel()), new SenderAdapter(call.getSource())).fleet();
    }
}
