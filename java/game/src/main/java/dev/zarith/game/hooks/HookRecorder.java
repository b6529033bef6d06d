package dev.zarith.game.hooks;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.spongepowered.asm.mixin.extensibility.IMixinConfigPlugin;
import org.spongepowered.asm.mixin.extensibility.IMixinInfo;
import org.spongepowered.asm.mixin.throwables.MixinError;

/** The plugin of our Mixin configurations. It only notes what applied, since an optional hook fails silently. */
public final class HookRecorder implements IMixinConfigPlugin {
    private static final String MERGED = "Lorg/spongepowered/asm/mixin/transformer/meta/MixinMerged;";
    /** What Mixin puts before the name of an injector's handler. */
    private static final Pattern HANDLER = Pattern.compile("[a-zA-Z]+\\$(?!lambda)[a-z]{3}\\p{XDigit}{3}\\$.+");

    private static final Set<Use> OFFERED = ConcurrentHashMap.newKeySet();
    /** Read only when asked, since MixinExtras injects after {@link #postApply}. */
    private static final Map<Use, ClassNode> APPLIED = new ConcurrentHashMap<>();

    private record Use(String mixin, String target) {}

    /** By the simple name of each mixin of this side, what of it has not taken effect. Empty if all has. */
    public static Map<String, List<String>> gaps() {
        Map<String, List<String>> gaps = new TreeMap<>();
        for (Use use : OFFERED) {
            String name = use.mixin().substring(use.mixin().lastIndexOf('.') + 1);
            gaps.computeIfAbsent(name, _ -> new ArrayList<>()).addAll(gapsOf(use));
        }
        return gaps;
    }

    private static List<String> gapsOf(Use use) {
        try {
            // Mixin acts on a class when it is loaded.
            Class.forName(use.target(), false, HookRecorder.class.getClassLoader());
        } catch (ClassNotFoundException | LinkageError | MixinError failure) {
            return List.of(use.target() + " does not load");
        }
        ClassNode target = APPLIED.get(use);
        if (target == null) {
            return List.of("not applied to " + use.target());
        }
        Set<String> called = new HashSet<>();
        target.methods.forEach(method -> method.instructions.forEach(instruction -> {
            if (instruction instanceof MethodInsnNode call) {
                called.add(call.name);
            }
        }));
        return target.methods.stream()
                .filter(method -> isHandlerOf(use.mixin(), method) && !called.contains(method.name))
                .map(method -> method.name.substring(method.name.lastIndexOf('$') + 1) + " is never called")
                .toList();
    }

    private static boolean isHandlerOf(String mixin, MethodNode method) {
        return HANDLER.matcher(method.name).matches()
                && method.visibleAnnotations != null
                && method.visibleAnnotations.stream()
                        .anyMatch(note -> note.desc.equals(MERGED) && note.values.contains(mixin));
    }

    @Override
    public boolean shouldApplyMixin(String target, String mixin) {
        OFFERED.add(new Use(mixin, target));
        return true;
    }

    @Override
    public void postApply(String target, ClassNode result, String mixin, IMixinInfo info) {
        APPLIED.put(new Use(mixin, target), result);
    }

    @Override
    public void preApply(String target, ClassNode original, String mixin, IMixinInfo info) {}

    @Override
    public void onLoad(String mixinPackage) {}

    @Override
    public void acceptTargets(Set<String> ours, Set<String> others) {}

    @Override
    public @Nullable String getRefMapperConfig() {
        return null;
    }

    @Override
    public @Nullable List<String> getMixins() {
        return null;
    }
}
