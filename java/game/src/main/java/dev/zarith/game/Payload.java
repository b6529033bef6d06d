package dev.zarith.game;

import net.minecraft.network.FriendlyByteBuf;
import net.minecraft.network.codec.StreamCodec;
import net.minecraft.network.protocol.common.custom.CustomPacketPayload;
import net.minecraft.resources.Identifier;

/** Carries our bytes in both directions, with no framing of its own. */
public final class Payload implements CustomPacketPayload {
    public static final Type<Payload> TYPE = new Type<>(Identifier.fromNamespaceAndPath("zarith", "main"));
    public static final StreamCodec<FriendlyByteBuf, Payload> CODEC =
            StreamCodec.of((buffer, payload) -> buffer.writeBytes(payload.bytes), Payload::read);

    private final byte[] bytes;

    public Payload(byte[] bytes) {
        this.bytes = bytes;
    }

    /** No length is read, so a peer can make us allocate only what it really sent; the core enforces the limits. */
    private static Payload read(FriendlyByteBuf buffer) {
        byte[] bytes = new byte[buffer.readableBytes()];
        buffer.readBytes(bytes);
        return new Payload(bytes);
    }

    public byte[] bytes() {
        return bytes;
    }

    @Override
    public Type<Payload> type() {
        return TYPE;
    }
}
