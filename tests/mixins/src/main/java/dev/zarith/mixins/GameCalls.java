package dev.zarith.mixins;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.Opcodes;

/** The table in {@code game-calls.txt}. */
final class GameCalls {
    record Call(int opcode, boolean isOnInterface, String owner, String name, String descriptor) {}

    private final Map<String, List<Call>> byCaller = new HashMap<>();

    GameCalls() throws IOException {
        try (InputStream table = requireNonNull(GameCalls.class.getResourceAsStream("game-calls.txt"))) {
            List<Call> calls = new ArrayList<>();
            for (String line : new String(table.readAllBytes(), UTF_8).lines().toList()) {
                if (line.isBlank() || line.startsWith("#")) {
                    continue;
                }
                if (line.startsWith(" ")) {
                    calls.add(parse(line.strip()));
                } else {
                    calls = byCaller.computeIfAbsent(line, _ -> new ArrayList<>());
                }
            }
        }
    }

    List<Call> in(String owner, String name, String descriptor) {
        return byCaller.getOrDefault(owner + "." + name + descriptor, List.of());
    }

    private static Call parse(String line) {
        int space = line.indexOf(' ');
        int dot = line.indexOf('.');
        int bracket = line.indexOf('(');
        String kind = line.substring(0, Math.max(space, 0));
        int opcode = switch (kind) {
            case "virtual" -> Opcodes.INVOKEVIRTUAL;
            case "interface" -> Opcodes.INVOKEINTERFACE;
            case "static", "static-interface" -> Opcodes.INVOKESTATIC;
            default -> throw new IllegalArgumentException("not a virtual, interface or static call: " + line);
        };
        return new Call(
                opcode,
                kind.endsWith("interface"),
                line.substring(space + 1, dot),
                line.substring(dot + 1, bracket),
                line.substring(bracket));
    }
}
