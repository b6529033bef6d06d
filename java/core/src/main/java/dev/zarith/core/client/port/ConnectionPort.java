package dev.zarith.core.client.port;

/** The way to the server, and to the player's screen. */
public interface ConnectionPort {
    /** False until the server has said that it listens on our channel. One without the mod never does. */
    boolean canSend();

    void send(byte[] payload);

    void disconnect(String reason);

    /** Shows a line in the chat. */
    void tell(String message);
}
