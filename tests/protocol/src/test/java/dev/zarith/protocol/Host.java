package dev.zarith.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import net.minestom.server.network.ConnectionState;
import net.minestom.server.network.NetworkBuffer;
import net.minestom.server.network.packet.PacketVanilla;
import net.minestom.server.network.packet.server.ServerPacket;
import net.minestom.server.registry.Registries;

/** The example {@code vanilla_host}: the real server with one player who lacks the mod, as Minestom reads it. */
final class Host implements AutoCloseable {
    private final Process process = new ProcessBuilder(System.getProperty("zarith.vanillaHost"))
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    private final PrintStream commands = new PrintStream(process.getOutputStream(), true, UTF_8);
    private final BufferedReader answers = process.inputReader(UTF_8);
    private final Set<Integer> packetIds = new TreeSet<>();
    private final Registries registries;

    Host(Registries registries) throws IOException {
        this.registries = registries;
    }

    /** Runs the commands and a tick, and gives the packets of that tick. */
    List<ServerPacket> tick(String... lines) throws IOException {
        List.of(lines).forEach(commands::println);
        commands.println("tick");
        String answer = answers.readLine();
        assertNotNull(answer, "the host has stopped");
        List<ServerPacket> packets = new ArrayList<>();
        for (String hex : answer.isEmpty() ? new String[0] : answer.split(" ")) {
            packets.add(parse(hex));
        }
        return packets;
    }

    ServerPacket parse(String hex) {
        byte[] bytes = HexFormat.of().parseHex(hex);
        NetworkBuffer buffer = NetworkBuffer.wrap(bytes, 0, bytes.length, registries);
        int id = buffer.read(NetworkBuffer.VAR_INT);
        ServerPacket packet = PacketVanilla.SERVER_PACKET_PARSER.parse(ConnectionState.PLAY, id, buffer);
        assertEquals(0, buffer.readableBytes(), () -> "bytes left over in " + hex + ", read as " + packet);
        packetIds.add(id);
        return packet;
    }

    /** Of all packets so far. */
    Set<Integer> packetIds() {
        return packetIds;
    }

    @Override
    public void close() {
        commands.close();
    }
}
