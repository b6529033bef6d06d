package dev.zarith.core.bridge;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.List;
import java.util.regex.Pattern;

/** An operation as the C header lists it. {@code handle} is any, server or client. */
record Op(String name, int number, String handle, String request) {
    static final List<Op> ALL = read();
    static final List<Op> ON_OBJECTS =
            ALL.stream().filter(op -> !op.handle.equals("any")).toList();

    static Op named(String name) {
        return ALL.stream().filter(op -> op.name.equals(name)).findAny().orElseThrow();
    }

    boolean isOnClient() {
        return handle.equals("client");
    }

    /** The floats in its request, with one item in each list, each optional part, and case 1 of each choice. */
    int floats() {
        return Pattern.compile("(?:(\\d+) )?f(?:32|64)\\b")
                .matcher(request.replaceAll("\\b(?!1 )\\d+ [A-Z]\\w* \\([^()]*\\)", ""))
                .results()
                .mapToInt(found -> found.group(1) == null ? 1 : Integer.parseInt(found.group(1)))
                .sum();
    }

    private static List<Op> read() {
        try {
            return Pattern.compile("// Handle: (\\w+)\\R// Request: (.*)\\R.*\\R#define ZARITH_(\\w+) 0x(\\w+)u")
                    .matcher(Files.readString(Fixtures.INCLUDE.resolve("zarith.h")))
                    .results()
                    .map(it -> new Op(it.group(3), Integer.parseUnsignedInt(it.group(4), 16), it.group(1), it.group(2)))
                    .toList();
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }
}
