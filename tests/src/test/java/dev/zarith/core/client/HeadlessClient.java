package dev.zarith.core.client;

import static org.junit.jupiter.api.Assertions.fail;

import dev.zarith.core.block.Held;
import dev.zarith.core.bridge.BlockSource;
import dev.zarith.core.bridge.NativeClient;
import dev.zarith.core.bridge.frame.Hit;
import dev.zarith.core.client.port.ClientPorts;
import dev.zarith.core.client.port.ConnectionPort;
import dev.zarith.core.constants.Layer;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.riding.Crowd;
import java.lang.reflect.Field;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A whole {@link Session} on fakes, for tests with a server in memory. Whatever it would log fails the test. */
public final class HeadlessClient implements ConnectionPort, AutoCloseable {
    public final FakeDriver driver = new FakeDriver();

    private final Object level = new Object();
    private final FakePlayer hands = new FakePlayer();
    private final Sessions<Object> sessions;
    private final Consumer<byte[]> toServer;

    public HeadlessClient(BlockSource blocks, Path folder, Consumer<byte[]> toServer) {
        this.toServer = toServer;
        hands.progress = 1;
        ClientPorts ports = new ClientPorts(
                this, blocks, new FakeLight(), new FakeGraphics(), hands, hands, new Crowd(), new FakeScenery());
        sessions = new Sessions<>(_ -> ports, () -> null, folder.resolve(ClientConfig.FILE_NAME), this::tell);
    }

    public void receive(byte[] payload) {
        sessions.receive(level, payload);
    }

    public void tick() {
        sessions.startTick(level, false);
        session().driving().tick(driver);
        sessions.endTick(level);
    }

    /** Brings the vertices of all groups up to date. */
    public void frame() {
        session().scene().forEachSkipped(session().scene()::prepare);
    }

    public @Nullable Hit aim(Vec3 eye, Vec3 look) {
        return session()
                .aim()
                .pick(eye.x(), eye.y(), eye.z(), look.x(), look.y(), look.z(), 4.5, ClientFixture.MISS, 1);
    }

    public void attack() {
        session().mining().press();
    }

    /** Right-clicks what {@link #aim} has found. */
    public void use(Held item, IntPredicate opensByHand) {
        int state = session().aim().target().state();
        hands.mainHand = item;
        hands.door = opensByHand.test(state) ? state : -1;
        hands.log = state;
        session().using().press();
    }

    /** The cell that each quad of a group lies on top of. */
    public List<Pos> drawnCells(int id) {
        DrawnGroup group = session().scene().prepare(id);
        session().scene().select(group, 1, 0, 0, 0, ClientFixture.IDENTITY);
        List<ClientFixture.Vertex> corners = ClientFixture.emitted(group, Layer.SOLID, ClientFixture.IDENTITY);
        return IntStream.range(0, corners.size() / 4)
                .mapToObj(quad -> corners.get(4 * quad)
                        .position()
                        .plus(corners.get(4 * quad + 2).position()))
                .map(twiceMiddle -> Pos.containing(twiceMiddle.times(0.5).minus(new Vec3(0, 0.5, 0))))
                .toList();
    }

    /** The session keeps this to itself, since the game never reads cells one by one. */
    public NativeClient library() {
        try {
            Field field = Session.class.getDeclaredField("client");
            field.setAccessible(true);
            return (NativeClient) field.get(session());
        } catch (ReflectiveOperationException renamed) {
            throw new IllegalStateException(renamed);
        }
    }

    @Override
    public void close() {
        sessions.startTick(null, false);
    }

    @Override
    public boolean canSend() {
        return true;
    }

    @Override
    public void send(byte[] payload) {
        toServer.accept(payload);
    }

    @Override
    public void disconnect(String reason) {
        tell(reason);
    }

    @Override
    public void tell(String message) {
        fail("a client complains: " + message);
    }

    private Session session() {
        return sessions.in(level);
    }
}
