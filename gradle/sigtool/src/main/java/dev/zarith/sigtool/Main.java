package dev.zarith.sigtool;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.zip.ZipFile;

/** The command line that Gradle calls. Each list is joined like a class path. */
public final class Main {
    private static final String USAGE = """
            usage: sigtool stubs  TABLES_AND_JARS LIBRARY_JARS OUTPUT_FOLDER
                   sigtool select TABLES_AND_JARS CLASS_AND_SOURCE_FOLDERS OUTPUT_FOLDER""";

    private Main() {}

    public static void main(String[] arguments) {
        try {
            switch (arguments.length == 4 ? arguments[0] : "") {
                case "stubs" ->
                    new Stubs(Api.read(paths(arguments[1])))
                            .write(Path.of(arguments[3]), classesIn(paths(arguments[2]))::contains);
                case "select" ->
                    Usage.select(Api.read(paths(arguments[1])), paths(arguments[2]))
                            .writeTables(Path.of(arguments[3]));
                default -> fail(USAGE);
            }
        } catch (IOException e) {
            fail("sigtool: " + e);
        }
    }

    private static void fail(String message) {
        System.err.println(message);
        System.exit(1);
    }

    private static List<Path> paths(String list) {
        return Arrays.stream(list.split(File.pathSeparator, -1)).map(Path::of).toList();
    }

    private static Set<String> classesIn(List<Path> jars) throws IOException {
        Set<String> names = new HashSet<>();
        for (Path jar : jars) {
            try (ZipFile zip = new ZipFile(jar.toFile())) {
                zip.stream().forEach(entry -> names.add(entry.getName().replaceFirst("\\.class$", "")));
            }
        }
        return names;
    }
}
