package dev.zarith.jars;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.classfile.Annotation;
import java.lang.classfile.Attributes;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.lang.classfile.constantpool.PoolEntry;
import java.lang.classfile.constantpool.Utf8Entry;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** A built jar, with the class paths that its loader would give it. */
enum ModJar {
    FABRIC,
    NEOFORGE;

    /** Our classes that a dedicated server never loads. All others are common. */
    private static final Pattern CLIENT_CLASS =
            Pattern.compile("dev/zarith/((game|game/looks|game/mixin|fabric|neoforge)/client/.*"
                    + "|api/(BlockGroupRenderer|GroupMesh|ZarithClient)(\\$.*)?)");

    private static final Pattern CLASS_NAME = Pattern.compile("(?:com|dev|io|net|org)/[\\w/$]+");

    private final Map<String, byte[]> entries = read(paths("jar"));

    static boolean isOurClientClass(String name) {
        return CLIENT_CLASS.matcher(name).matches();
    }

    static Optional<Annotation> annotation(ClassModel model, String simpleName) {
        return Stream.concat(
                        model.findAttribute(Attributes.runtimeVisibleAnnotations()).stream()
                                .flatMap(attribute -> attribute.annotations().stream()),
                        model.findAttribute(Attributes.runtimeInvisibleAnnotations()).stream()
                                .flatMap(attribute -> attribute.annotations().stream()))
                .filter(annotation -> annotation.classSymbol().displayName().equals(simpleName))
                .findFirst();
    }

    /** Every class that one names, in its code, its signatures or the strings of its annotations. */
    static Set<String> mentions(ClassModel model) {
        Set<String> names = new TreeSet<>();
        for (PoolEntry entry : model.constantPool()) {
            if (entry instanceof Utf8Entry text) {
                CLASS_NAME.matcher(text.stringValue()).results().forEach(found -> names.add(found.group()));
            }
        }
        return names;
    }

    static Map<String, byte[]> read(List<Path> jars) {
        Map<String, byte[]> files = new TreeMap<>();
        for (Path jar : jars) {
            try (ZipFile zip = new ZipFile(jar.toFile())) {
                for (ZipEntry entry : Collections.list(zip.entries())) {
                    if (!entry.isDirectory()) {
                        files.put(entry.getName(), zip.getInputStream(entry).readAllBytes());
                    }
                }
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return files;
    }

    String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** The part is "jar", "server" for what a dedicated server has, or "client" for what a client has beyond it. */
    List<Path> paths(String part) {
        return Arrays.stream(System.getProperty("zarith." + id() + "." + part).split(File.pathSeparator))
                .map(Path::of)
                .toList();
    }

    URLClassLoader loader(String... parts) throws MalformedURLException {
        List<URL> urls = new ArrayList<>();
        for (String part : parts) {
            for (Path path : paths(part)) {
                urls.add(path.toUri().toURL());
            }
        }
        return new URLClassLoader(urls.toArray(URL[]::new), ClassLoader.getPlatformClassLoader());
    }

    Map<String, byte[]> entries() {
        return entries;
    }

    String text(String entry) {
        return new String(Objects.requireNonNull(entries.get(entry), entry + " is not in the jar"), UTF_8);
    }

    JsonObject json(String entry) {
        return JsonParser.parseString(text(entry)).getAsJsonObject();
    }

    /** By internal name. */
    Map<String, ClassModel> classes() {
        Map<String, ClassModel> classes = new TreeMap<>();
        entries.forEach((name, bytes) -> {
            if (name.endsWith(".class") && !name.endsWith("/package-info.class")) {
                classes.put(name.replace(".class", ""), ClassFile.of().parse(bytes));
            }
        });
        return classes;
    }
}
