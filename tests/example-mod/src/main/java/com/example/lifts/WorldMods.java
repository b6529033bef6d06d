package com.example.lifts;

import com.mojang.brigadier.Command;
import com.mojang.brigadier.CommandDispatcher;
import com.mojang.brigadier.builder.LiteralArgumentBuilder;
import com.mojang.brigadier.context.CommandContext;
import com.mojang.brigadier.exceptions.CommandSyntaxException;
import dev.zarith.api.RefusedException;
import java.io.IOException;
import java.io.InputStream;
import net.minecraft.commands.CommandSourceStack;
import net.minecraft.commands.Commands;
import net.minecraft.commands.arguments.IdentifierArgument;
import net.minecraft.commands.arguments.coordinates.BlockPosArgument;
import net.minecraft.network.chat.Component;
import net.minecraft.resources.Identifier;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.entity.EntityType;

/** Starts the elevator, the drawbridge, tree felling, the radar and collision damage. */
final class WorldMods {
    private WorldMods() {}

    static void listen() {
        Radar.register();
        CollisionDamage.register();
    }

    static void addCommands(CommandDispatcher<CommandSourceStack> commands, EntityType<Elevator> elevator) {
        commands.register(Lifts.command("elevator", (level, origin) -> Elevator.spawn(elevator, level, origin)));
        commands.register(forOperators("drawbridge").executes(asPlayer((player, _) -> Drawbridge.use(player))));
        commands.register(Commands.literal("radar").executes(asPlayer((player, _) -> Radar.scan(player))));
        commands.register(forOperators("standup").executes(asPlayer((player, _) -> TreeFelling.standUp(player))));
        commands.register(forOperators("fell")
                .then(Commands.argument("foot", BlockPosArgument.blockPos()).executes(asPlayer(WorldMods::fell))));
        commands.register(forOperators("plant")
                .then(Commands.argument("file", IdentifierArgument.id()).executes(asPlayer(WorldMods::plant))));
    }

    private static void fell(ServerPlayer player, CommandContext<CommandSourceStack> context)
            throws CommandSyntaxException, RefusedException {
        TreeFelling.fell(player, BlockPosArgument.getLoadedBlockPos(context, "foot"));
    }

    /** Takes a file of a data pack, such as {@code lifts:structure/oak.nbt}. */
    private static void plant(ServerPlayer player, CommandContext<CommandSourceStack> context)
            throws IOException, RefusedException {
        Identifier name = IdentifierArgument.getId(context, "file");
        try (InputStream file = player.level().getServer().getResourceManager().open(name)) {
            TreeFelling.plant(player, file.readAllBytes());
        }
    }

    private static LiteralArgumentBuilder<CommandSourceStack> forOperators(String name) {
        return Commands.literal(name).requires(Commands.hasPermission(Commands.LEVEL_GAMEMASTERS));
    }

    private static Command<CommandSourceStack> asPlayer(Deed deed) {
        return context -> {
            try {
                deed.run(context.getSource().getPlayerOrException(), context);
                return 1;
            } catch (RefusedException refused) {
                context.getSource().sendFailure(refused.reason());
            } catch (IOException unreadable) {
                context.getSource().sendFailure(Component.literal(unreadable.toString()));
            }
            return 0;
        };
    }

    private interface Deed {
        void run(ServerPlayer player, CommandContext<CommandSourceStack> context)
                throws CommandSyntaxException, IOException, RefusedException;
    }
}
