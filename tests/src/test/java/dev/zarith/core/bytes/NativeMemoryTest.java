package dev.zarith.core.bytes;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.ByteBuffer;
import org.junit.jupiter.api.Test;

class NativeMemoryTest {
    @Test
    void aBufferThatAsksForLargePagesHoldsWhatIsWritten() {
        int bytes = 33 << 20;
        try (NativeMemory memory = new NativeMemory(bytes)) {
            ByteBuffer buffer = memory.buffer();
            for (int at = 0; at < bytes; at += 1 << 20) {
                buffer.putInt(at, at);
            }
            for (int at = 0; at < bytes; at += 1 << 20) {
                assertEquals(at, buffer.getInt(at));
            }
        }
    }
}
