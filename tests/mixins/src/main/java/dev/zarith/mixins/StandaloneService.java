package dev.zarith.mixins;

import static java.util.Objects.requireNonNull;

import com.llamalad7.mixinextras.MixinExtrasBootstrap;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;
import org.spongepowered.asm.launch.MixinBootstrap;
import org.spongepowered.asm.launch.platform.container.ContainerHandleVirtual;
import org.spongepowered.asm.launch.platform.container.IContainerHandle;
import org.spongepowered.asm.logging.ILogger;
import org.spongepowered.asm.mixin.MixinEnvironment;
import org.spongepowered.asm.mixin.MixinEnvironment.Phase;
import org.spongepowered.asm.mixin.transformer.IMixinTransformerFactory;
import org.spongepowered.asm.service.IClassBytecodeProvider;
import org.spongepowered.asm.service.IClassProvider;
import org.spongepowered.asm.service.IClassTracker;
import org.spongepowered.asm.service.IMixinAuditTrail;
import org.spongepowered.asm.service.IMixinServiceBootstrap;
import org.spongepowered.asm.service.ITransformerProvider;
import org.spongepowered.asm.service.MixinService;
import org.spongepowered.asm.service.MixinServiceAbstract;
import org.spongepowered.asm.util.IConsumer;

/** What a mod loader is to Mixin. Mixin makes the one instance, so a JVM can start it only once. */
public final class StandaloneService extends MixinServiceAbstract implements IClassProvider, IClassBytecodeProvider {
    private final List<String> warnings = new ArrayList<>();
    private @Nullable GameLoader game;
    private @Nullable IConsumer<Phase> phases;

    /** Mixin insists on one. */
    public static final class Bootstrap implements IMixinServiceBootstrap {
        @Override
        public String getName() {
            return "standalone";
        }

        @Override
        public String getServiceClassName() {
            return StandaloneService.class.getName();
        }

        @Override
        public void bootstrap() {}
    }

    static StandaloneService start(GameLoader game, MixinEnvironment.Side side) {
        System.setProperty("mixin.service", StandaloneService.class.getName());
        System.setProperty("mixin.bootstrapService", Bootstrap.class.getName());
        StandaloneService service = (StandaloneService) MixinService.getService();
        service.game = game;
        MixinBootstrap.init();
        MixinEnvironment.getDefaultEnvironment().setSide(side);
        requireNonNull(service.phases).accept(Phase.DEFAULT);
        game.transformWith(service.getInternal(IMixinTransformerFactory.class).createTransformer());
        MixinExtrasBootstrap.init();
        return service;
    }

    List<String> warnings() {
        return warnings;
    }

    @Override
    @SuppressWarnings("deprecation") // Nothing else lets a loader end Mixin's start-up phase.
    public void wire(Phase phase, IConsumer<Phase> consumer) {
        super.wire(phase, consumer);
        phases = consumer;
    }

    @Override
    protected ILogger createLogger(String name) {
        return new WarningLog(name, warnings::add);
    }

    @Override
    public ClassNode getClassNode(String name, boolean transformed, int readerFlags)
            throws ClassNotFoundException, IOException {
        byte[] bytes = game().original(name);
        if (bytes == null) {
            throw new ClassNotFoundException(name);
        }
        ClassNode type = new ClassNode();
        new ClassReader(bytes).accept(type, readerFlags);
        return type;
    }

    @Override
    public ClassNode getClassNode(String name, boolean transformed) throws ClassNotFoundException, IOException {
        return getClassNode(name, transformed, 0);
    }

    @Override
    public ClassNode getClassNode(String name) throws ClassNotFoundException, IOException {
        return getClassNode(name, true);
    }

    @Override
    public Class<?> findClass(String name, boolean initialise) throws ClassNotFoundException {
        return Class.forName(name, initialise, game());
    }

    @Override
    public Class<?> findClass(String name) throws ClassNotFoundException {
        return findClass(name, false);
    }

    @Override
    public Class<?> findAgentClass(String name, boolean initialise) throws ClassNotFoundException {
        return findClass(name, initialise);
    }

    @Override
    public @Nullable InputStream getResourceAsStream(String name) {
        return game().getResourceAsStream(name);
    }

    @Override
    @Deprecated
    public URL[] getClassPath() {
        return game().getURLs();
    }

    @Override
    public String getName() {
        return "standalone";
    }

    @Override
    public boolean isValid() {
        return true;
    }

    @Override
    public IClassProvider getClassProvider() {
        return this;
    }

    @Override
    public IClassBytecodeProvider getBytecodeProvider() {
        return this;
    }

    @Override
    public @Nullable ITransformerProvider getTransformerProvider() {
        return null;
    }

    @Override
    public @Nullable IClassTracker getClassTracker() {
        return null;
    }

    @Override
    public @Nullable IMixinAuditTrail getAuditTrail() {
        return null;
    }

    @Override
    public Collection<String> getPlatformAgents() {
        return List.of();
    }

    @Override
    public IContainerHandle getPrimaryContainer() {
        return new ContainerHandleVirtual(getName());
    }

    private GameLoader game() {
        return requireNonNull(game);
    }
}
