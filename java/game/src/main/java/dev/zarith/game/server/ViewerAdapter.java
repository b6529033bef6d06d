package dev.zarith.game.server;

import dev.zarith.core.server.port.PlayerPort;
import dev.zarith.core.server.port.ViewerPort;
import dev.zarith.game.Zarith;
import io.netty.buffer.Unpooled;
import net.minecraft.SharedConstants;
import net.minecraft.core.RegistryAccess;
import net.minecraft.core.registries.BuiltInRegistries;
import net.minecraft.network.ProtocolInfo;
import net.minecraft.network.RegistryFriendlyByteBuf;
import net.minecraft.network.protocol.game.ClientGamePacketListener;
import net.minecraft.network.protocol.game.GameProtocols;
import net.minecraft.server.level.ChunkTrackingView;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.server.level.ServerPlayer;

/** A player's connection, as met in one level. */
record ViewerAdapter(ServerPlayer viewer, ServerLevel level) implements ViewerPort {
    /** The least that the game sends. */
    private static final int LEAST_VIEW_DISTANCE = 2;

    @Override
    public PlayerPort asPlayer() {
        return new PlayerAdapter(viewer, level);
    }

    @Override
    public int viewDistance() {
        return viewer.getChunkTrackingView() instanceof ChunkTrackingView.Positioned view
                ? view.viewDistance()
                : LEAST_VIEW_DISTANCE;
    }

    @Override
    public boolean hasMod() {
        return Zarith.loader().hasMod(viewer);
    }

    @Override
    public int rootVehicle() {
        return viewer.getRootVehicle().getId();
    }

    @Override
    public int protocol() {
        return SharedConstants.getProtocolVersion();
    }

    /** As an object, so that it keeps its place among the game's packets and other mods can see it. */
    @Override
    public void sendPacket(byte[] packet) {
        viewer.connection.send(Protocol.PLAY.codec().decode(Unpooled.wrappedBuffer(packet)));
    }

    /** Binding builds a codec for every packet, so it is done once, and only if a player lacks the mod. */
    private static final class Protocol {
        /** Our packets need only built-in registries. */
        static final ProtocolInfo<ClientGamePacketListener> PLAY = GameProtocols.CLIENTBOUND_TEMPLATE.bind(
                RegistryFriendlyByteBuf.decorator(RegistryAccess.fromRegistryOfRegistries(BuiltInRegistries.REGISTRY)));

        private Protocol() {}
    }
}
