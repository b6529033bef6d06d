package com.example.lifts;

import com.mojang.brigadier.CommandDispatcher;
import com.mojang.brigadier.builder.LiteralArgumentBuilder;
import dev.zarith.api.BlockBreakListener;
import dev.zarith.api.BlockGroupBuilder;
import dev.zarith.api.BlockGroupEntity;
import dev.zarith.api.VehicleBuilder;
import java.util.function.BiConsumer;
import net.minecraft.commands.CommandSourceStack;
import net.minecraft.commands.Commands;
import net.minecraft.core.BlockPos;
import net.minecraft.core.Direction;
import net.minecraft.core.registries.Registries;
import net.minecraft.resources.Identifier;
import net.minecraft.resources.ResourceKey;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.level.block.Blocks;
import net.minecraft.world.phys.Vec3;

/** What both loaders share. */
final class Lifts {
    static final Identifier LIFT_ID = id("lift");

    private Lifts() {}

    static Identifier id(String path) {
        return Identifier.fromNamespaceAndPath("lifts", path);
    }

    static EntityType<Lift> buildLiftType() {
        return BlockGroupEntity.typeBuilder(Lift::new).build(ResourceKey.create(Registries.ENTITY_TYPE, LIFT_ID));
    }

    static void protectLifts() {
        BlockBreakListener.register(
                (player, group, position, state) -> !(group instanceof Lift) || player.isCreative());
    }

    static void addCommands(CommandDispatcher<CommandSourceStack> commands, EntityType<Lift> type) {
        commands.register(command("lift", (level, origin) -> spawnLift(type, level, origin)));
        commands.register(command("kart", Lifts::spawnKart));
    }

    private static void spawnLift(EntityType<Lift> type, ServerLevel level, Vec3 origin) {
        new BlockGroupBuilder()
                .fill(BlockPos.ZERO, new BlockPos(2, 0, 2), Blocks.IRON_BLOCK.defaultBlockState())
                .spawn(new Lift(type, level), origin);
    }

    private static void spawnKart(ServerLevel level, Vec3 origin) {
        VehicleBuilder parts = new VehicleBuilder(Direction.SOUTH, Blocks.COAL_BLOCK.defaultBlockState())
                .seat(new Vec3(1.5, 1, 1.5))
                .torque(200);
        new BlockGroupBuilder()
                .fill(BlockPos.ZERO, new BlockPos(2, 0, 3), Blocks.OAK_PLANKS.defaultBlockState())
                .vehicle(parts)
                .spawn(level, origin.add(0, 1, 0));
    }

    static LiteralArgumentBuilder<CommandSourceStack> command(String name, BiConsumer<ServerLevel, Vec3> spawn) {
        return Commands.literal(name)
                .requires(Commands.hasPermission(Commands.LEVEL_GAMEMASTERS))
                .executes(context -> {
                    CommandSourceStack sender = context.getSource();
                    spawn.accept(sender.getLevel(), sender.getPosition().add(2, 0, 0));
                    return 1;
                });
    }
}
