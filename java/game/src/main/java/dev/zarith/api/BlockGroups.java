package dev.zarith.api;

import static dev.zarith.game.Convert.toCore;
import static dev.zarith.game.Convert.toGame;

import dev.zarith.core.server.command.Conversions;
import dev.zarith.core.server.command.Fleet;
import dev.zarith.core.server.command.KnownGroup;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.level.RayHit;
import dev.zarith.core.text.Refusal;
import dev.zarith.game.Convert;
import dev.zarith.game.plots.PlotLevel;
import dev.zarith.game.server.EntityAdapter;
import dev.zarith.game.server.Levels;
import dev.zarith.game.server.PlayerAdapter;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import net.minecraft.core.BlockPos;
import net.minecraft.core.registries.Registries;
import net.minecraft.resources.Identifier;
import net.minecraft.resources.ResourceKey;
import net.minecraft.server.MinecraftServer;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.phys.Vec3;
import org.joml.Quaterniondc;
import org.jspecify.annotations.Nullable;

/**
 * Finds groups, makes them of the world's blocks or of a file, and puts them back.
 *
 * <p>Those changes are made in a player's name, as a helm's are: claims, locks, the game mode and the server's limits
 * apply, and the player owns a new group. With null for the player they are the server's, which none of those bind.
 *
 * <p><b>Side and thread:</b> server only, on the server thread.
 */
public final class BlockGroups {
    private BlockGroups() {}

    /** The first block of each group whose outline a line meets, the nearest first. Terrain does not stop the line. */
    public static List<GroupHit> raycast(ServerLevel level, Vec3 from, Vec3 to) {
        if (level instanceof PlotLevel) {
            return List.of();
        }
        return RayHit.along(Levels.of(level), toCore(from), toCore(to)).stream()
                .map(hit -> new GroupHit(
                        EntityAdapter.entityOf(hit.group()),
                        toGame(hit.position()),
                        toGame(hit.side()),
                        toGame(hit.point())))
                .toList();
    }

    /** The group with an entity's UUID, in any dimension, loaded or not. Null if it has ended. It loads nothing. */
    public static @Nullable GroupInfo find(MinecraftServer server, UUID group) {
        KnownGroup known = fleet(server).withUuid(Objects.requireNonNull(group, "group"));
        return known == null ? null : info(known);
    }

    /** A player's groups in all dimensions, loaded or not. It looks at every group, so do not ask in each tick. */
    public static List<GroupInfo> ownedBy(MinecraftServer server, UUID player) {
        return fleet(server).ownedBy(Objects.requireNonNull(player, "player")).stream()
                .map(BlockGroups::info)
                .toList();
    }

    /**
     * Takes blocks out of the world, and makes a simulated group of them where they stood. Their data, the rest of a
     * door or a chest, frames and pools come along, and the sea closes behind them. Air and water among the positions
     * are passed over. The grid starts at the lowest corner of the blocks.
     *
     * <p>Claim mods are asked through the loader's break event, for each block. A call from within that event is
     * refused, so a listener that assembles does not run for ever.
     */
    public static BlockGroupEntity assemble(
            ServerLevel level, Collection<BlockPos> positions, @Nullable ServerPlayer player) throws RefusedException {
        try {
            return EntityAdapter.entityOf(conversions(level, player)
                    .assemble(positions.stream().map(Convert::toCore).toList()));
        } catch (Refusal refusal) {
            throw new RefusedException(refusal);
        }
    }

    /**
     * Puts all of a group's blocks into the world, upright and at the nearest quarter turn, and ends the group. A
     * ship's name and crew wait at its helm for the next launch. A player may not wall in a bystander or another group.
     */
    public static void disassemble(BlockGroupEntity group, @Nullable ServerPlayer player) throws RefusedException {
        EntityAdapter server = EntityAdapter.of(group);
        try {
            conversions(server.level(), player).disassemble(server.group());
        } catch (Refusal refusal) {
            throw new RefusedException(refusal);
        }
    }

    /**
     * Makes a simulated group of a structure, at the free place that is nearest to {@code origin}. Its blocks
     * are new, with whatever items and data the file gives them, so take files only from those whom you trust.
     *
     * @param file the contents of a {@code .schem}, {@code .schematic}, {@code .litematic} or {@code .nbt} file
     */
    public static BlockGroupEntity load(
            ServerLevel level, byte[] file, Vec3 origin, Quaterniondc rotation, @Nullable ServerPlayer player)
            throws RefusedException {
        try {
            return EntityAdapter.entityOf(conversions(level, player).load(file, toCore(origin, rotation)));
        } catch (Refusal refusal) {
            throw new RefusedException(refusal);
        }
    }

    private static Conversions conversions(ServerLevel level, @Nullable ServerPlayer player) {
        return new Conversions(Levels.of(level), player == null ? null : new PlayerAdapter(player, level));
    }

    private static Fleet fleet(MinecraftServer server) {
        return new Fleet(Levels.of(server.overworld()).shared());
    }

    private static GroupInfo info(KnownGroup group) {
        ServerGroup loaded = group.loaded();
        return new GroupInfo(
                group.uuid(),
                ResourceKey.create(Registries.DIMENSION, Identifier.parse(group.dimension())),
                toGame(group.place()),
                group.owner(),
                group.name(),
                group.blocks(),
                loaded == null ? null : EntityAdapter.entityOf(loaded));
    }
}
