package dev.zarith.game;

import net.minecraft.network.FriendlyByteBuf;
import net.minecraft.network.codec.StreamCodec;
import net.minecraft.network.protocol.common.custom.CustomPacketPayload;
import net.minecraft.resources.Identifier;

/** Carries our bytes in both directions, with no framing of its own. */
@SuppressWarnings("ArrayRecordComponent")
public record Payload(byte[] bytes) implements CustomPacketPayload {
    public static final Type<Payload> TYPE = new Type<>(Identifier.fromNamespaceAndPath("zarith", "main"));
    public static final StreamCodec<FriendlyByteBuf, Payload> CODEC =
            StreamCodec.of((buffer, payload) -> buffer.writeBytes(payload.bytes), Payload::read);

    /** No length is read, so a peer can make us allocate only what it really sent; the core enforces the limits. */
    private static Payload read(FriendlyByteBuf buffer) {
        byte[] bytes = new byte[buffer.readableBytes()];
        buffer.readBytes(bytes);
        return new Payload(bytes);
    }

    @Override
    public Type<Payload> type() {
        return TYPE;
    }
}
