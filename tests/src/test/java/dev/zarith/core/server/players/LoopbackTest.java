package dev.zarith.core.server.players;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.zarith.core.bridge.frame.Hit;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.LevelFixture;
import dev.zarith.core.server.Puppet;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.reference.Frames;
import java.io.DataInputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** Two clients on their own sockets. One thread takes turns, so nothing depends on timing. */
class LoopbackTest extends LevelFixture {
    @Test
    void twoClientsEndWithTheServersBlocks() throws IOException {
        try (ServerSocket listener = new ServerSocket(0, 2, InetAddress.getLoopbackAddress());
                Wire first = new Wire(listener, player);
                Wire second = new Wire(listener, join())) {
            level.fill(at(0, 64, 0), at(3, 64, 3), "stone");
            level.put(at(1, 65, 1), "chest{gold}");
            level.put(at(2, 65, 2), "oak_trapdoor");
            player.commands().assemble(at(0, 64, 0), at(3, 65, 3));
            ServerGroup raft = only();
            exchange(first, second);

            // Both go for the chest in one tick, and it spills once.
            for (Wire wire : List.of(first, second)) {
                wire.player.moveEye(new Vec3(1.5, 67, 1.5));
                wire.player.client.breakBlock(raft.id(), wire.aim(1.5, 1.5).cell());
            }
            player.gear.hold("glass");
            Hit floor = first.aim(0.5, 3.5);
            player.client.placeBlock(raft.id(), floor.cell(), floor.side(), floor.localPoint(), false);
            second.player.client.useBlock(raft.id(), second.aim(2.5, 2.5).cell(), Side.UP, false);
            raft.setPose(Pose.at(0, 64.5, 0));
            for (int tick = 0; tick < 40; tick++) {
                exchange(first, second);
            }

            assertEquals(
                    1,
                    level.effects.stream()
                            .filter(effect -> effect.startsWith("spill chest{gold}"))
                            .count());
            for (Wire wire : List.of(first, second)) {
                assertEquals(18, wire.player.client.view(raft.id(), 0).blocks());
                assertEquals(65.5, wire.aim(1.5, 1.5).point().y(), 1e-6);
                assertEquals("glass", describe(wire.aim(0.5, 3.5).state()));
                assertEquals(
                        "oak_trapdoor[open=true]", describe(wire.aim(2.5, 2.5).state()));
            }
            player.commands().clear();
            exchange(first, second);
            assertEquals(List.of(), second.player.client.survey(0));
        }
    }

    private void exchange(Wire... wires) throws IOException {
        for (Wire wire : wires) {
            carry(
                    wire.player.client.drainOutgoing(),
                    wire.client,
                    wire.server,
                    payload -> wire.player.entity.connection.payload(payload));
        }
        game.tick(1);
        for (Wire wire : wires) {
            carry(wire.queued, wire.server, wire.client, wire.player.client::receive);
            wire.queued.clear();
            wire.player.client.tick();
        }
    }

    private static void carry(List<byte[]> payloads, Socket from, Socket to, Consumer<byte[]> receiver)
            throws IOException {
        DataInputStream in = new DataInputStream(to.getInputStream());
        for (byte[] payload : payloads) {
            from.getOutputStream()
                    .write(ByteBuffer.allocate(4 + payload.length)
                            .putInt(payload.length)
                            .put(payload)
                            .array());
            receiver.accept(in.readNBytes(in.readInt()));
        }
    }

    private static final class Wire implements AutoCloseable {
        final Puppet player;
        final Socket client;
        final Socket server;
        final List<byte[]> queued = new ArrayList<>();

        Wire(ServerSocket listener, Puppet player) throws IOException {
            this.player = player;
            client = new Socket(listener.getInetAddress(), listener.getLocalPort());
            server = listener.accept();
            client.setTcpNoDelay(true);
            server.setTcpNoDelay(true);
            player.divert(queued::add);
        }

        Hit aim(double x, double z) {
            return Frames.pick(player.client, new Vec3(x, 70, z), new Vec3(0, -1, 0), 10, 0);
        }

        @Override
        public void close() throws IOException {
            client.close();
            server.close();
        }
    }
}
