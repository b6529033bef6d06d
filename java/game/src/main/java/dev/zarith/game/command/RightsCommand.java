package dev.zarith.game.command;

import static com.mojang.brigadier.arguments.StringArgumentType.getString;
import static com.mojang.brigadier.arguments.StringArgumentType.greedyString;
import static net.minecraft.commands.Commands.LEVEL_GAMEMASTERS;
import static net.minecraft.commands.Commands.argument;
import static net.minecraft.commands.Commands.literal;

import com.mojang.brigadier.builder.ArgumentBuilder;
import com.mojang.brigadier.builder.LiteralArgumentBuilder;
import com.mojang.brigadier.builder.RequiredArgumentBuilder;
import com.mojang.brigadier.context.CommandContext;
import com.mojang.brigadier.tree.CommandNode;
import dev.zarith.core.server.command.Commands;
import dev.zarith.core.server.command.OwnerCommands;
import dev.zarith.core.server.port.Permission;
import dev.zarith.game.Zarith;
import dev.zarith.game.server.Levels;
import dev.zarith.game.server.SenderAdapter;
import java.util.function.ToIntBiFunction;
import net.minecraft.commands.CommandSourceStack;
import net.minecraft.commands.SharedSuggestionProvider;
import net.minecraft.server.level.ServerPlayer;

/** The words of {@code /zarith} that are for a ship's owner, and who may use which word. */
final class RightsCommand {
    private RightsCommand() {}

    /** Adds the owner's words, and gives each word its permission node. */
    static LiteralArgumentBuilder<CommandSourceStack> guarded(LiteralArgumentBuilder<CommandSourceStack> root) {
        root.then(literal("name")
                        .executes(call -> owner(call).name(""))
                        .then(argument("name", greedyString())
                                .executes(call -> owner(call).name(getString(call, "name")))))
                .then(literal("share").then(player(OwnerCommands::share)))
                .then(literal("unshare").then(player(OwnerCommands::unshare)))
                .then(literal("give").then(player(OwnerCommands::give)))
                .then(literal("crew").executes(call -> owner(call).crew()))
                .then(literal("lock").executes(call -> owner(call).lock(true)))
                .then(literal("unlock").executes(call -> owner(call).lock(false)))
                .then(literal("accept").executes(call -> owner(call).accept()))
                .then(literal("evict").executes(call -> owner(call).evict()));
        LiteralArgumentBuilder<CommandSourceStack> guarded = literal(root.getLiteral());
        for (CommandNode<CommandSourceStack> word : root.getArguments()) {
            Permission permission = Permission.command(word.getName());
            ArgumentBuilder<CommandSourceStack, ?> copy = word.createBuilder();
            copy.requires(source -> allows(source, permission));
            word.getChildren().forEach(copy::then);
            guarded.then(copy);
        }
        return guarded;
    }

    /** A command block or a function that runs a command as some player keeps its own rights. */
    private static boolean allows(CommandSourceStack source, Permission permission) {
        ServerPlayer player = source.getPlayer();
        boolean isOperator = LEVEL_GAMEMASTERS.check(source.permissions());
        if (player == null) {
            return isOperator;
        }
        return (isOperator && !LEVEL_GAMEMASTERS.check(player.permissions()))
                || Zarith.loader().hasPermission(player, permission.node());
    }

    private static RequiredArgumentBuilder<CommandSourceStack, String> player(
            ToIntBiFunction<OwnerCommands, String> action) {
        return argument("player", greedyString())
                .suggests((call, builder) ->
                        SharedSuggestionProvider.suggest(call.getSource().getOnlinePlayerNames(), builder))
                .executes(call ->
                        action.applyAsInt(owner(call), getString(call, "player").strip()));
    }

    private static OwnerCommands owner(CommandContext<CommandSourceStack> call) {
        return new Commands(Levels.of(call.getSource().getLevel()), new SenderAdapter(call.getSource())).owner();
    }
}
