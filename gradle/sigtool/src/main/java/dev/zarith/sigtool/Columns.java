package dev.zarith.sigtool;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** How a table line spells lists, empty columns and its trailing {@code key=value} pairs. */
final class Columns {
    static final String EMPTY = "-";

    private Columns() {}

    static List<String> list(String column) {
        return column.equals(EMPTY) ? List.of() : List.of(column.split(",", -1));
    }

    static String spell(List<String> list) {
        return list.isEmpty() ? EMPTY : String.join(",", list);
    }

    static Map<String, String> keys(String[] columns, int first) {
        Map<String, String> keys = new LinkedHashMap<>();
        for (String pair : Arrays.copyOfRange(columns, first, columns.length)) {
            int equals = pair.indexOf('=');
            if (equals < 0) {
                throw new IllegalArgumentException("'" + pair + "' is not key=value");
            }
            keys.put(pair.substring(0, equals), pair.substring(equals + 1));
        }
        return keys;
    }

    static String line(Map<String, String> keys, String... fixed) {
        List<String> columns = new ArrayList<>(List.of(fixed));
        keys.forEach((key, value) -> columns.add(key + "=" + value));
        return String.join("\t", columns);
    }
}
