package dev.zarith.game.command;

import static com.mojang.brigadier.arguments.IntegerArgumentType.getInteger;
import static com.mojang.brigadier.arguments.IntegerArgumentType.integer;
import static com.mojang.brigadier.arguments.StringArgumentType.getString;
import static com.mojang.brigadier.arguments.StringArgumentType.greedyString;
import static net.minecraft.commands.Commands.argument;
import static net.minecraft.commands.Commands.literal;
import static net.minecraft.commands.arguments.coordinates.BlockPosArgument.blockPos;
import static net.minecraft.commands.arguments.coordinates.BlockPosArgument.getBlockPos;

import com.mojang.brigadier.CommandDispatcher;
import com.mojang.brigadier.builder.LiteralArgumentBuilder;
import com.mojang.brigadier.builder.RequiredArgumentBuilder;
import com.mojang.brigadier.context.CommandContext;
import com.mojang.brigadier.exceptions.CommandSyntaxException;
import dev.zarith.core.server.command.Commands;
import dev.zarith.core.server.command.Suggestions;
import dev.zarith.core.server.joints.LinkKind;
import dev.zarith.game.Convert;
import dev.zarith.game.Zarith;
import dev.zarith.game.server.BlockData;
import dev.zarith.game.server.LevelAdapter;
import dev.zarith.game.server.Levels;
import dev.zarith.game.server.SenderAdapter;
import dev.zarith.game.server.StageAdapter;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToIntBiFunction;
import net.minecraft.commands.CommandBuildContext;
import net.minecraft.commands.CommandSourceStack;
import net.minecraft.commands.SharedSuggestionProvider;
import net.minecraft.commands.arguments.blocks.BlockStateArgument;
import net.minecraft.commands.arguments.blocks.BlockStateParser;
import net.minecraft.core.registries.BuiltInRegistries;
import net.minecraft.nbt.CompoundTag;

/** The syntax of {@code /zarith}. */
public final class ZarithCommand {
    private ZarithCommand() {}

    public static void register(CommandDispatcher<CommandSourceStack> dispatcher, CommandBuildContext build) {
        var corners =
                argument("from", blockPos()).then(argument("to", blockPos()).executes(ZarithCommand::assemble));
        var block = argument("block", BlockStateArgument.block(build)).executes(ZarithCommand::spawn);
        var group =
                argument("group", integer(0)).executes(call -> commands(call).clear(getInteger(call, "group")));
        var link = literal("link");
        for (LinkKind kind : LinkKind.values()) {
            link.then(literal(kind.word())
                    .executes(call -> commands(call).joints().link(kind)));
        }
        var words = literal(Zarith.ID)
                .then(literal("assemble").then(corners))
                .then(literal("disassemble").executes(call -> commands(call).disassemble()))
                .then(literal("spawn").then(block))
                .then(car("car", false, build).then(car("manual", true, build)))
                .then(literal("vehicle")
                        .executes(call -> commands(call).vehicle(false))
                        .then(literal("manual").executes(call -> commands(call).vehicle(true)))
                        .then(literal("remove").executes(call -> commands(call).removeVehicle()))
                        .then(literal("spawn")
                                .then(text("kind", _ -> Commands.vehicleKinds(), Commands::spawnVehicle))))
                .then(literal("load").then(text("file", Suggestions::structures, Commands::load)))
                .then(literal("save").then(text("name", Suggestions::structures, Commands::save)))
                .then(literal("helm").executes(call -> commands(call).helm()))
                .then(literal("clear").executes(call -> commands(call).clear()).then(group))
                .then(literal("restore")
                        .executes(call -> commands(call).restore())
                        .then(literal("copy").then(text("entry", Suggestions::journalEntries, Commands::restoreCopy)))
                        .then(text("entry", Suggestions::journalEntries, Commands::restore)))
                .then(literal("journal").executes(call -> commands(call).journal()))
                .then(link)
                .then(literal("unlink").executes(call -> commands(call).joints().unlink()))
                .then(literal("rope")
                        .executes(call -> commands(call).joints().rope())
                        .then(literal("bridge")
                                .executes(call -> commands(call).joints().bridge())))
                .then(literal("cloth").executes(call -> commands(call).joints().cloth()))
                .then(literal("drag").executes(call -> commands(call).drag()))
                .then(literal("pause").executes(call -> commands(call).pause()))
                .then(literal("resume").executes(call -> commands(call).resume()))
                .then(literal("stats").executes(call -> commands(call).stats()))
                .then(literal("selftest").executes(ZarithCommand::selftest));
        FleetCommand.addTo(words);
        dispatcher.register(RightsCommand.guarded(words));
    }

    private static RequiredArgumentBuilder<CommandSourceStack, String> text(
            String name, Function<Suggestions, List<String>> choices, ToIntBiFunction<Commands, String> action) {
        return argument(name, greedyString())
                .suggests((call, builder) -> SharedSuggestionProvider.suggest(
                        choices.apply(new Suggestions(
                                new LevelAdapter(call.getSource().getLevel()))),
                        builder))
                .executes(call -> action.applyAsInt(commands(call), getString(call, name)));
    }

    private static LiteralArgumentBuilder<CommandSourceStack> car(
            String word, boolean manual, CommandBuildContext build) {
        return literal(word)
                .executes(call -> commands(call).car(manual, null))
                .then(argument("block", BlockStateArgument.block(build)).executes(call -> {
                    var body = BlockStateArgument.getBlock(call, "block").getState();
                    return commands(call)
                            .car(manual, BlockData.block(call.getSource().getLevel(), body, (CompoundTag) null));
                }));
    }

    private static int selftest(CommandContext<CommandSourceStack> call) {
        return commands(call).selftest(new StageAdapter(call.getSource().getLevel()));
    }

    private static int assemble(CommandContext<CommandSourceStack> call) {
        return commands(call)
                .assemble(Convert.toCore(getBlockPos(call, "from")), Convert.toCore(getBlockPos(call, "to")));
    }

    /** The parsed argument keeps its data private, so its text is parsed once more. */
    private static int spawn(CommandContext<CommandSourceStack> call) throws CommandSyntaxException {
        String text = call.getNodes().getLast().getRange().get(call.getInput());
        BlockStateParser.BlockResult parsed = BlockStateParser.parseForBlock(BuiltInRegistries.BLOCK, text, true);
        return commands(call).spawn(BlockData.block(call.getSource().getLevel(), parsed.blockState(), parsed.nbt()));
    }

    private static Commands commands(CommandContext<CommandSourceStack> call) {
        return new Commands(Levels.of(call.getSource().getLevel()), new SenderAdapter(call.getSource()));
    }
}
