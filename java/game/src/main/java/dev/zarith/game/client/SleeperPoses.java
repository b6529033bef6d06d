package dev.zarith.game.client;

import dev.zarith.api.BlockGroupEntity;
import dev.zarith.core.bridge.frame.GroupView;
import dev.zarith.core.client.Session;
import dev.zarith.core.client.view.Sleeper;
import dev.zarith.game.Convert;
import net.minecraft.client.multiplayer.ClientLevel;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.Pose;
import net.minecraft.world.entity.player.Player;
import net.minecraft.world.level.block.BedBlock;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.state.BlockState;
import org.jspecify.annotations.Nullable;

/** Those who sleep aboard are passengers, and the game finds no bed under them. */
public final class SleeperPoses {
    private SleeperPoses() {}

    /** Null unless they sleep aboard. */
    public static @Nullable Sleeper of(@Nullable Entity entity, float partialTick) {
        if (!(entity instanceof LivingEntity sleeper)
                || !sleeper.isSleeping()
                || !(sleeper.getVehicle() instanceof BlockGroupEntity group)) {
            return null;
        }
        Session session = ClientRuntime.session();
        Integer id = session == null ? null : session.fittings().stateAtSeat(group.getId(), sleeper.getId());
        GroupView view = session == null ? null : session.view(group.getId(), partialTick);
        BlockState bed = id == null ? null : Block.stateById(id);
        return view == null || bed == null || !bed.hasProperty(BedBlock.FACING)
                ? null
                : Sleeper.of(
                        view.pose().toPose().rotation(),
                        Convert.toCore(bed.getValue(BedBlock.FACING).getUnitVec3()));
    }

    /** The game stands all passengers up whenever one comes or goes. */
    static void keepLying(ClientLevel level) {
        for (Player player : level.players()) {
            if (player.isSleeping() && player.getVehicle() instanceof BlockGroupEntity) {
                player.setPose(Pose.SLEEPING);
            }
        }
    }
}
