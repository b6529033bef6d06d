package dev.zarith.core.bridge;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.bytes.ByteWriter;
import dev.zarith.core.math.Pose;
import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Wrong calls straight at the JNI export. After each test the same objects must still work. */
class FaultTest {
    private final NativeObject server = new NativeObject(BridgeOp.NEW_SERVER);
    private final NativeObject client = new NativeObject(BridgeOp.NEW_CLIENT);
    private final ByteBuffer request = ByteWriter.allocate(256);
    private final ByteBuffer reply = ByteWriter.allocate(256);

    /** Runs every test of this class again, for a JVM that checks JNI calls. */
    public static void main(String[] args) throws ReflectiveOperationException {
        int ran = 0;
        for (Method method : FaultTest.class.getDeclaredMethods()) {
            if (method.isAnnotationPresent(Test.class) && !method.getName().equals("jniChecksFindNothing")) {
                FaultTest test = new FaultTest();
                method.invoke(test);
                test.theNextCallWorks();
                ran++;
            }
        }
        System.out.print("ran " + ran);
    }

    @AfterEach
    void theNextCallWorks() {
        assertArrayEquals(new int[0], server.ask(ServerOp.GROUPS).ints());
        assertArrayEquals(new int[0], client.ask(ClientOp.TICK).ints());
        server.close();
        client.close();
    }

    @Test
    void jniChecksFindNothing() throws IOException, InterruptedException {
        String output = Fixtures.runJava(FaultTest.class, "", "-Dzarith.library=" + Fixtures.LIBRARY);
        assertTrue(output.matches("ran [1-9]\\d*"), output);
    }

    @Test
    void zeroStaleAndMadeUpHandlesFindNothing() {
        NativeObject closed = new NativeObject(BridgeOp.NEW_SERVER);
        long stale = closed.handle();
        closed.close();
        try (NativeObject heir = new NativeObject(BridgeOp.NEW_SERVER)) {
            assertEquals((int) stale, (int) heir.handle(), "the slot is used again");
            for (long handle : new long[] {0, -1, stale, heir.handle() ^ (1L << 32)}) {
                for (Op op : opsOnHandles()) {
                    Fixtures.assertBadCall("is closed, or was never given out", () -> call(op, handle));
                }
            }
        }
        closed.close();
        Fixtures.assertBadCall("is closed", () -> closed.ask(ServerOp.GROUPS));
    }

    @Test
    void aHandleOfTheOtherKindIsRefused() {
        for (Op op : ServerOp.values()) {
            Fixtures.assertBadCall("needs a server, and the handle is a client's", () -> call(op, client.handle()));
        }
        for (Op op : ClientOp.values()) {
            Fixtures.assertBadCall("needs a client, and the handle is a server's", () -> call(op, server.handle()));
        }
        Fixtures.assertBadCall("there is no operation 0", () -> Bridge.call(0, 0, request, 0, reply, null));
    }

    @Test
    void anotherThreadIsRefused() {
        CompletableFuture.runAsync(
                        () -> {
                            for (Op op : opsOnHandles()) {
                                Fixtures.assertBadCall("belongs to another thread", () -> call(op, server.handle()));
                            }
                            Fixtures.assertBadCall("not to 'stranger'", server::close);
                        },
                        task -> new Thread(task, "stranger").start())
                .join();
    }

    @Test
    void badBuffersAreNamed() {
        ByteBuffer heap = ByteBuffer.allocate(256);
        assertRefused("the request buffer is null", null, 0, reply, null);
        assertRefused("the reply buffer is null", request, 0, null, null);
        assertRefused("the request buffer is not direct", heap, 0, reply, null);
        assertRefused("the reply buffer is not direct", request, 0, heap, null);
        assertRefused("the vertex buffer is not direct", request, 0, reply, heap);
        assertRefused("the request buffer holds 256 bytes, not 257", request, 257, reply, null);
        assertRefused("the request buffer holds 256 bytes, not -1", request, -1, reply, null);
        assertRefused("the reply buffer holds 255 bytes, and needs 256", request, 0, reply.slice(0, 255), null);
        assertRefused("the reply buffer holds 0 bytes", request, 0, ByteWriter.allocate(0), null);
        assertRefused("the request and reply buffers overlap", reply, 4, reply, null);
        assertRefused("the request and vertex buffers overlap", request, 4, reply, request);
        assertRefused("the reply and vertex buffers overlap", request, 0, reply, reply.slice(255, 1));
        Fixtures.assertBadCall("the vertex buffer is not aligned", () -> {
            client.request().i32(1).bool(false);
            client.call(ClientOp.FILL, ByteWriter.allocate(256).slice(1, 224));
        });
    }

    @Test
    void badRequestsAreNamed() {
        Fixtures.assertBadCall("cut short in the group", () -> server.ask(ServerOp.DESPAWN));
        server.request().i32(1).u8(0);
        Fixtures.assertBadCall("1 bytes are left over", () -> server.call(ServerOp.DESPAWN));
        Pose.at(0, Double.NaN, 0).write(server.request().i32(1));
        Fixtures.assertBadCall("bad origin: NaN is not a finite number", () -> server.call(ServerOp.SET_POSE));
    }

    /** All bits set is a NaN, a huge count and no flag at once. */
    @Test
    void noOperationPanicsOnNonsense() {
        for (int filler : new int[] {0, 1, 0xFF}) {
            for (int i = 0; i < request.capacity(); i++) {
                request.put(i, (byte) filler);
            }
            try (NativeObject aServer = new NativeObject(BridgeOp.NEW_SERVER);
                    NativeObject aClient = new NativeObject(BridgeOp.NEW_CLIENT)) {
                opsOnObjects().forEach(op -> tryEveryLength(op, op instanceof ClientOp ? aClient : aServer));
            }
        }
    }

    @Test
    void aPanicIsThrownAndLoggedWithItsPlace() {
        List<String> lines = logOf(() -> {
            server.request().string("on purpose");
            Fixtures.assertFails(
                    BridgeException.Panic.class, "panicked: on purpose", () -> server.call(BridgeOp.PANIC));
        });
        assertEquals(1, lines.size());
        assertTrue(lines.getFirst().matches("(?s)ERROR .*call\\.rs:\\d+.*on purpose"), lines.getFirst());
    }

    @Test
    void aLogLineArrivesAsItWasWritten() {
        String line = "ship {0} %s \u0000 \uD83D\uDEA2";
        assertEquals(List.of("INFO " + line), logOf(() -> log(line)));
    }

    @Test
    void aLogSinkCannotReenterABusyObject() {
        List<String> refusals = new ArrayList<>();
        var last = NativeLog.redirect((_, _) ->
                refusals.add(assertThrows(BridgeException.class, () -> call(BridgeOp.CLOSE, server.handle()))
                        .getMessage()));
        try {
            server.request().string("busy");
            assertThrows(BridgeException.Panic.class, () -> server.call(BridgeOp.PANIC));
        } finally {
            NativeLog.redirect(last);
        }
        assertTrue(refusals.getFirst().endsWith("is in the middle of another call"), refusals.getFirst());
    }

    private void tryEveryLength(Op op, NativeObject object) {
        for (int length = 0; length <= 100; length++) {
            try {
                Bridge.call(op.number(), object.handle(), request, length, reply, null);
            } catch (BridgeException refusal) {
                assertFalse(refusal instanceof BridgeException.Panic, op + ": " + refusal.getMessage());
            }
        }
    }

    private void log(String line) {
        server.request().string(line);
        server.call(BridgeOp.LOG);
    }

    private static List<String> logOf(Runnable work) {
        List<String> lines = new ArrayList<>();
        var last = NativeLog.redirect((level, line) -> lines.add(level + " " + line));
        try {
            work.run();
        } finally {
            NativeLog.redirect(last);
        }
        return lines;
    }

    private static List<Op> opsOnObjects() {
        return Fixtures.operations().stream()
                .filter(op -> !(op instanceof BridgeOp))
                .toList();
    }

    private static List<Op> opsOnHandles() {
        List<Op> ops = new ArrayList<>(List.of(BridgeOp.CLOSE, BridgeOp.TAKE_REPLY, BridgeOp.PANIC));
        ops.addAll(opsOnObjects());
        return ops;
    }

    private void call(Op op, long handle) {
        Bridge.call(op.number(), handle, request, 0, reply, null);
    }

    private void assertRefused(String words, ByteBuffer in, int length, ByteBuffer out, ByteBuffer vertices) {
        Fixtures.assertBadCall(
                words, () -> Bridge.call(ServerOp.GROUPS.number(), server.handle(), in, length, out, vertices));
    }
}
