package dev.zarith.core.bridge;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Java's operations are the header's, and a Rust test keeps the header current. */
class OpTableTest {
    @Test
    void everyOperationHasTheHeadersNameAndNumber() throws IOException {
        Map<String, Integer> java = new TreeMap<>();
        for (Op op : Fixtures.operations()) {
            String kind = op.getClass().getSimpleName().replaceAll("\\B(?=[A-Z])", "_");
            java.put(kind.toUpperCase(Locale.ROOT) + "_" + op, op.number());
        }
        assertEquals(constants("\\w+_OP_\\w+"), java);
    }

    @Test
    void everyFailureStatusHasItsException() throws IOException {
        Map<String, Class<?>> thrown = new TreeMap<>();
        constants("STATUS_\\w+")
                .forEach((name, status) ->
                        thrown.put(name, Bridge.exception(status, "").getClass()));
        thrown.remove("STATUS_OK");
        assertEquals(
                Map.of(
                        "STATUS_REFUSED",
                        BridgeException.class,
                        "STATUS_VERSION_MISMATCH",
                        BridgeException.VersionMismatch.class,
                        "STATUS_BAD_CALL",
                        BridgeException.BadCall.class,
                        "STATUS_PANIC",
                        BridgeException.Panic.class),
                thrown);
    }

    private static Map<String, Integer> constants(String names) throws IOException {
        Matcher constant = Pattern.compile("(?m)^\\s+ZARITH_(" + names + ")(?: = (\\w+))?,$")
                .matcher(Fixtures.header());
        Map<String, Integer> values = new TreeMap<>();
        for (int next = 0; constant.find(); next++) {
            next = constant.group(2) == null ? next : Integer.decode(constant.group(2));
            values.put(constant.group(1), next);
        }
        return values;
    }
}
