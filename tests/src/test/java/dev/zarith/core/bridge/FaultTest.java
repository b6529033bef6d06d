package dev.zarith.core.bridge;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.bridge.generated.EditsCalls;
import dev.zarith.core.bridge.generated.EditsCalls.Batch;
import dev.zarith.core.bridge.generated.EditsCalls.Edit;
import dev.zarith.core.bridge.generated.LibraryCalls;
import dev.zarith.core.bridge.generated.ServerCalls;
import dev.zarith.core.bridge.generated.client.DrawingCalls;
import dev.zarith.core.bytes.ByteWriter;
import dev.zarith.core.constants.Status;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

/** Wrong calls straight at the exports. After each refusal the same objects must still work. */
class FaultTest {
    private final NativeObject server = new NativeObject(LibraryCalls::newServer);
    private final NativeObject client = new NativeObject(LibraryCalls::newClient);
    private final ByteBuffer request = ByteWriter.allocate(512);
    private final ByteBuffer reply = ByteWriter.allocate(256);

    /** Runs every test of this class again, for a JVM that checks JNI calls. */
    public static void main(String[] args) throws ReflectiveOperationException {
        int ran = 0;
        for (Method method : FaultTest.class.getDeclaredMethods()) {
            if (method.isAnnotationPresent(Test.class) && !method.getName().equals("jniChecksFindNothing")) {
                FaultTest test = new FaultTest();
                method.invoke(test);
                test.close();
                ran++;
            }
        }
        System.out.print("ran " + ran);
    }

    @AfterEach
    void close() {
        assertTheNextCallWorks();
        server.close();
        client.close();
    }

    /** A warning of the JVM would be part of the output. */
    @Test
    void jniChecksFindNothing() throws IOException, InterruptedException {
        String output = Fixtures.runJava(FaultTest.class, "", "-Dzarith.library=" + Fixtures.LIBRARY);
        assertTrue(output.matches("ran [1-9]\\d*"), output);
    }

    @Test
    void zeroStaleAndMadeUpHandlesFindNothing() {
        NativeObject closed = new NativeObject(LibraryCalls::newServer);
        long stale = closed.handle();
        closed.close();
        try (NativeObject heir = new NativeObject(LibraryCalls::newServer)) {
            assertEquals((int) stale, (int) heir.handle(), "the slot is used again");
            for (long handle : new long[] {0, -1, stale, heir.handle() ^ (1L << 32)}) {
                for (Op op : opsOnHandles()) {
                    assertRefused("is closed, or was never given out", op, handle);
                }
            }
        }
        closed.close();
        Fixtures.assertBadCall("is closed", () -> new ServerCalls(closed).describe(1));
    }

    @Test
    void aHandleOfTheOtherKindIsRefused() {
        for (Op op : Op.ON_OBJECTS) {
            if (op.isOnClient()) {
                assertRefused("needs a client, and the handle is a server's", op, server.handle());
            } else {
                assertRefused("needs a server, and the handle is a client's", op, client.handle());
            }
        }
        assertRefused("there is no operation 0", export -> export.call(0, 0, request, 0, reply, null));
    }

    @Test
    void anotherThreadIsRefused() {
        for (Export export : Export.values()) {
            for (Op op : opsOnHandles()) {
                assertRefusedToAStranger(
                        "belongs to another thread",
                        () -> export.call(op.number(), handleFor(op), request, 0, reply, null));
            }
        }
        assertRefusedToAStranger("not to 'stranger'", server::close);
    }

    @Test
    void badBuffersAreNamed() {
        ByteBuffer heap = ByteBuffer.allocate(256);
        for (Op op : Op.ALL) {
            assertRefused("the request buffer is null", op, null, 1, reply, null);
            assertRefused("the reply buffer holds 255 bytes, and needs 256", op, request, 0, reply.slice(0, 255), null);
            assertRefused("the request and reply buffers overlap", op, reply, 4, reply, null);
            assertRefused("the request and vertex buffers overlap", op, request, 4, reply, request);
            assertRefused("the reply and vertex buffers overlap", op, request, 0, reply, reply.slice(255, 1));
            assertJniRefuses("the reply buffer is null", op, request, 0, null, null);
            assertJniRefuses("the request buffer is not direct", op, heap, 0, reply, null);
            assertJniRefuses("the reply buffer is not direct", op, request, 0, heap, null);
            assertJniRefuses("the vertex buffer is not direct", op, request, 0, reply, heap);
            assertJniRefuses("the request buffer holds 512 bytes, not 513", op, request, 513, reply, null);
            assertJniRefuses("the request buffer holds 512 bytes, not -1", op, request, -1, reply, null);
            assertJniRefuses("the reply buffer holds 0 bytes", op, request, 0, ByteWriter.allocate(0), null);
        }
        Fixtures.assertBadCall(
                "the vertex buffer is not aligned",
                () -> new DrawingCalls(client).fill(ByteWriter.allocate(256).slice(1, 224), 1, 0, 0, 0, -1));
    }

    @Test
    void badRequestsAreNamed() {
        int despawn = Op.named("SERVER_DESPAWN").number();
        server.request();
        Fixtures.assertBadCall("cut short in the group", () -> server.call(despawn, true, null));
        server.request().i32(1).u8(0);
        Fixtures.assertBadCall("1 bytes are left over", () -> server.call(despawn, true, null));

        Fixtures.assertBadCall(
                "bad origin: NaN is not a finite number",
                () -> new ServerCalls(server).setPose(1, Pose.at(0, Double.NaN, 0)));
    }

    /** In a request of ones, two bytes make a NaN exactly where they are the top of a float of either width. */
    @Test
    void aNanIsRefusedInEveryFloat() {
        for (Export export : Export.values()) {
            Map<String, Integer> refused = new TreeMap<>();
            for (Op op : Op.ON_OBJECTS) {
                fillRequest(1);
                for (int offset = 0; offset < request.capacity() - 1; offset++) {
                    request.putShort(offset, (short) 0x7FF8);
                    if (failure(export, op, request.capacity()).endsWith("NaN is not a finite number")) {
                        refused.merge(op.name(), 1, Integer::sum);
                    }
                    request.putShort(offset, (short) 0x0101);
                }
                assertTheNextCallWorks();
            }
            assertEquals(
                    Op.ON_OBJECTS.stream()
                            .filter(op -> op.floats() > 0)
                            .collect(Collectors.toMap(Op::name, Op::floats)),
                    refused);
            assertEquals(24, refused.get("RIDING_WALK"));
        }
    }

    /** All bits set is a NaN, a huge count and no flag at once. */
    @Test
    void noOperationPanicsOnNonsense() {
        for (int filler : new int[] {0, 1, 0xFF}) {
            fillRequest(filler);
            for (Op op : Op.ON_OBJECTS) {
                IntStream.rangeClosed(0, 100).forEach(length -> failure(Export.JNI, op, length));
            }
        }
    }

    @Test
    void aRefusalCarriesItsKind() {
        try (NativeServer level = new NativeServer(new Cubes()::facts)) {
            level.spawn(1, Cubes.box(1, Cubes.STONE), Pose.at(0, 0, 0), 0);
            Map<Status, Executable> calls = Map.of(
                    Status.NOT_FOUND, () -> level.setSolid(2, true),
                    Status.OVER_LIMIT,
                            () -> level.edits().apply(1, List.of(new Edit.Set(new Pos(5000, 0, 0), Cubes.STONE, null))),
                    Status.UNREADABLE, () -> level.builds().inspect(new byte[9], 1),
                    Status.NOT_SIMULATED, () -> level.bodies().setAsleep(1, true),
                    Status.BAD_VALUE, () -> level.bodies().setFriction(1, -1));
            calls.forEach((kind, call) -> assertEquals(
                    kind, assertThrows(BridgeException.Refused.class, call).kind()));
        }
    }

    @Test
    void aPanicIsThrownAndLoggedWithItsPlace() {
        List<String> lines = logOf(() -> {
            Fixtures.assertFails(BridgeException.Panic.class, "panicked: on purpose", server.library()::panic);
        });
        assertEquals(1, lines.size());
        assertTrue(lines.getFirst().matches("(?s)ERROR .*library\\.rs:\\d+.*on purpose"), lines.getFirst());
    }

    @Test
    void aLogLineArrivesAsItWasWritten() {
        String line = "ship {0} %s \u0000 \uD83D\uDEA2";
        assertEquals(List.of("INFO " + line), logOf(() -> server.library().log(line)));
    }

    @Test
    void aLogSinkCannotReenterABusyObject() {
        List<String> refusals = new ArrayList<>();
        var last = NativeLog.redirect((_, _) -> refusals.add(assertThrows(
                        BridgeException.class,
                        () -> Bridge.call(Op.named("LIBRARY_CLOSE").number(), server.handle(), request, 0, reply, null))
                .getMessage()));
        try {

            assertThrows(BridgeException.Panic.class, server.library()::panic);
        } finally {
            NativeLog.redirect(last);
        }
        assertTrue(refusals.getFirst().endsWith("is in the middle of another call"), refusals.getFirst());
    }

    /** The message of a call's failure, which must be no panic, or nothing. */
    private String failure(Export export, Op op, int length) {
        try {
            export.call(op.number(), handleFor(op), request, length, reply, null);
            return "";
        } catch (BridgeException refusal) {
            assertFalse(refusal instanceof BridgeException.Panic, () -> op + ": " + refusal.getMessage());
            return refusal.getMessage();
        }
    }

    private void fillRequest(int filler) {
        for (int i = 0; i < request.capacity(); i++) {
            request.put(i, (byte) filler);
        }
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

    private static List<Op> opsOnHandles() {
        List<Op> ops = new ArrayList<>(
                List.of(Op.named("LIBRARY_CLOSE"), Op.named("LIBRARY_TAKE_REPLY"), Op.named("LIBRARY_PANIC")));
        ops.addAll(Op.ON_OBJECTS);
        return ops;
    }

    private long handleFor(Op op) {
        return (op.isOnClient() ? client : server).handle();
    }

    private void assertTheNextCallWorks() {
        assertEquals(
                1,
                new EditsCalls(server)
                        .applyEach(List.of(new Batch(-7, List.of())))
                        .size());
        assertArrayEquals(new int[0], new DrawingCalls(client).tick().ints());
    }

    private void assertRefused(String words, Consumer<Export> call) {
        for (Export export : Export.values()) {
            Fixtures.assertBadCall(words, () -> call.accept(export));
            assertTheNextCallWorks();
        }
    }

    private void assertRefused(String words, Op op, long handle) {
        assertRefused(words, export -> export.call(op.number(), handle, request, 0, reply, null));
    }

    private void assertRefused(String words, Op op, ByteBuffer in, int length, ByteBuffer out, ByteBuffer vertices) {
        assertRefused(words, export -> export.call(op.number(), handleFor(op), in, length, out, vertices));
    }

    /** For what only JNI can know of a buffer. */
    private void assertJniRefuses(String words, Op op, ByteBuffer in, int length, ByteBuffer out, ByteBuffer vertices) {
        Fixtures.assertBadCall(words, () -> Bridge.call(op.number(), handleFor(op), in, length, out, vertices));
        assertTheNextCallWorks();
    }

    private void assertRefusedToAStranger(String words, Executable call) {
        CompletableFuture.runAsync(
                        () -> Fixtures.assertBadCall(words, call), task -> new Thread(task, "stranger").start())
                .join();
        assertTheNextCallWorks();
    }
}
