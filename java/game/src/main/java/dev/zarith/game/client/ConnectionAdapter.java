package dev.zarith.game.client;

import dev.zarith.core.client.port.ConnectionPort;
import dev.zarith.game.Channel;
import net.minecraft.client.Minecraft;
import net.minecraft.client.multiplayer.ClientPacketListener;
import net.minecraft.client.player.LocalPlayer;
import net.minecraft.network.chat.Component;

record ConnectionAdapter(ClientLoader loader) implements ConnectionPort {
    @Override
    public boolean canSend() {
        return Minecraft.getInstance().getConnection() != null
                && loader.serverListens().getAsBoolean();
    }

    @Override
    public void send(byte[] payload) {
        Channel.toServer(payload);
    }

    @Override
    public void disconnect(String reason) {
        ClientPacketListener listener = Minecraft.getInstance().getConnection();
        if (listener != null) {
            listener.getConnection().disconnect(Component.literal(reason));
        }
    }

    @Override
    public void tell(String message) {
        LocalPlayer player = Minecraft.getInstance().player;
        if (player != null) {
            player.sendSystemMessage(Component.literal(message));
        }
    }
}
