package dev.zarith.mixins;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.MixinEnvironment.Side;
import org.spongepowered.asm.mixin.Mixins;
import org.spongepowered.asm.mixin.transformer.meta.MixinMerged;
import org.spongepowered.asm.util.Annotations;

/**
 * {@code Apply CLIENT|SERVER CLASS_PATH CONFIGURATION...} applies the mixins of one side. It prints
 * {@code applied MIXIN} for each that took effect, and {@code fault TEXT} for all that went wrong. Then it prints
 * {@code recorded MIXIN GAPS} for each, as the mod itself would tell {@code /zarith selftest}.
 */
public final class Apply {
    /** Mixin renames an injector's handler to its kind, six characters and its own name. */
    private static final Pattern HANDLER = Pattern.compile("[a-zA-Z]+\\$(?!lambda)[a-z]{3}[0-9a-f]{3}\\$.+");

    private static final String RECORDER = "dev.zarith.game.hooks.HookRecorder";

    private final GameLoader game;
    private final StandaloneService service;

    private Apply(GameLoader game, Side side) {
        this.game = game;
        service = StandaloneService.start(game, side);
    }

    public static void main(String[] arguments) throws IOException, ReflectiveOperationException {
        Side side = Side.valueOf(arguments[0]);
        List<URL> paths = new ArrayList<>();
        for (String path : arguments[1].split(File.pathSeparator, -1)) {
            paths.add(Path.of(path).toUri().toURL());
        }
        Apply apply = new Apply(new GameLoader(paths.toArray(URL[]::new)), side);
        List<String> mixins = new ArrayList<>();
        for (String configuration : List.of(arguments).subList(2, arguments.length)) {
            Mixins.addConfiguration(configuration);
            mixins.addAll(apply.listedIn(configuration, side));
        }
        for (String mixin : mixins) {
            List<String> faults = apply.faultsOf(mixin);
            faults.forEach(fault -> print("fault", mixin + ": " + fault));
            if (faults.isEmpty()) {
                print("applied", mixin);
            }
        }
        apply.service.warnings().forEach(warning -> print("fault", warning));
        Object gaps = apply.game.loadClass(RECORDER).getMethod("gaps").invoke(null);
        ((Map<?, ?>) gaps).forEach((mixin, missing) -> print("recorded", mixin + " " + missing));
    }

    private static void print(String kind, String text) {
        System.out.println(kind + " " + text.replaceAll("\\s+", " "));
    }

    private List<String> listedIn(String configuration, Side side) throws IOException {
        try (InputStream in = requireNonNull(game.getResourceAsStream(configuration), configuration)) {
            JsonObject json =
                    JsonParser.parseString(new String(in.readAllBytes(), UTF_8)).getAsJsonObject();
            String prefix = json.get("package").getAsString() + ".";
            List<String> mixins = new ArrayList<>();
            for (String list : List.of("mixins", side == Side.CLIENT ? "client" : "server")) {
                if (json.has(list)) {
                    json.getAsJsonArray(list).forEach(name -> mixins.add(prefix + name.getAsString()));
                }
            }
            return mixins;
        }
    }

    private List<String> faultsOf(String mixin) throws IOException, ClassNotFoundException {
        List<String> faults = new ArrayList<>();
        for (String target : targetsOf(service.getClassNode(mixin))) {
            try {
                ClassNode result = new ClassNode();
                new ClassReader(game.transformed(target)).accept(result, 0);
                faults.addAll(faultsIn(result, mixin));
            } catch (ClassNotFoundException | RuntimeException | Error e) {
                Throwable cause = e;
                while (cause.getCause() != null) {
                    cause = cause.getCause();
                }
                faults.add(target + " does not load: " + cause);
            }
        }
        return faults;
    }

    private static List<String> targetsOf(ClassNode mixin) {
        AnnotationNode annotation = Annotations.getInvisible(mixin, Mixin.class);
        List<String> targets = new ArrayList<>(Annotations.<String>getValue(annotation, "targets", true));
        Annotations.<Type>getValue(annotation, "value", true).forEach(type -> targets.add(type.getClassName()));
        return targets;
    }

    private static List<String> faultsIn(ClassNode target, String mixin) {
        List<MethodNode> merged = target.methods.stream()
                .filter(method ->
                        mixin.equals(Annotations.getValue(Annotations.getVisible(method, MixinMerged.class), "mixin")))
                .toList();
        if (merged.isEmpty()) {
            return List.of("nothing was merged into " + target.name);
        }
        return merged.stream()
                .filter(method -> HANDLER.matcher(method.name).matches() && !isCalled(method, target))
                .map(method -> "nothing calls " + method.name)
                .toList();
    }

    private static boolean isCalled(MethodNode handler, ClassNode target) {
        for (MethodNode method : target.methods) {
            for (AbstractInsnNode instruction : method.instructions) {
                if (instruction instanceof MethodInsnNode call && call.name.equals(handler.name)) {
                    return true;
                }
            }
        }
        return false;
    }
}
