package dev.zarith.game.server;

import static net.minecraft.world.level.block.Block.popResource;
import static net.minecraft.world.level.block.Block.stateById;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.port.Block;
import dev.zarith.core.server.port.ExplosionPort;
import dev.zarith.core.server.port.PlayerPort;
import dev.zarith.game.Convert;
import dev.zarith.game.Zarith;
import dev.zarith.game.mixin.ServerExplosionAccess;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import net.minecraft.core.BlockPos;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.item.ItemStack;
import net.minecraft.world.level.Explosion.BlockInteraction;
import net.minecraft.world.level.ServerExplosion;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.storage.loot.LootParams;
import net.minecraft.world.level.storage.loot.parameters.LootContextParams;
import org.jspecify.annotations.Nullable;

/** One of the game's explosions. */
record ExplosionAdapter(ServerExplosion explosion) implements ExplosionPort {
    @Override
    public Vec3 centre() {
        return Convert.toCore(explosion.center());
    }

    @Override
    public double power() {
        return explosion.radius();
    }

    @Override
    public long seed() {
        return explosion.level().getRandom().nextLong();
    }

    @Override
    public boolean breaksBlocks() {
        return explosion.getBlockInteraction() == BlockInteraction.DESTROY || decays();
    }

    @Override
    public boolean startsFire() {
        return ((ServerExplosionAccess) explosion).zarith$startsFire();
    }

    @Override
    public @Nullable PlayerPort culprit() {
        return explosion.getIndirectSourceEntity() instanceof ServerPlayer player
                ? new PlayerAdapter(player, explosion.level())
                : null;
    }

    @Override
    public Set<Pos> permitted(Set<Pos> positions) {
        List<BlockPos> left = new ArrayList<>();
        positions.forEach(position -> left.add(Convert.toGame(position)));
        Zarith.loader().spareProtected(explosion, left);
        return left.stream().map(position -> Convert.toCore(position)).collect(Collectors.toSet());
    }

    /** Leaves out {@code onExplosionHit}, which would clear the world's block at that place. */
    @Override
    public void shatter(Block block, Vec3 place) {
        ServerLevel level = explosion.level();
        BlockState state = stateById(block.state());
        BlockPos position = Convert.blockAt(place);
        if (state.getBlock().dropFromExplosion(explosion)) {
            LootParams.Builder loot = new LootParams.Builder(level)
                    .withParameter(LootContextParams.ORIGIN, Convert.toGame(place))
                    .withParameter(LootContextParams.TOOL, ItemStack.EMPTY)
                    .withOptionalParameter(
                            LootContextParams.BLOCK_ENTITY, BlockData.revive(level, state, block.data(), position))
                    .withOptionalParameter(LootContextParams.THIS_ENTITY, explosion.getDirectSourceEntity())
                    .withOptionalParameter(LootContextParams.EXPLOSION_RADIUS, decays() ? explosion.radius() : null);
            state.getDrops(loot).forEach(stack -> popResource(level, position, stack));
            state.spawnAfterBreak(level, position, ItemStack.EMPTY, culprit() != null);
        }
        state.getBlock().wasExploded(level, position, explosion);
    }

    private boolean decays() {
        return explosion.getBlockInteraction() == BlockInteraction.DESTROY_WITH_DECAY;
    }
}
