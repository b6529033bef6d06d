package dev.zarith.core.server.selftest;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import dev.zarith.core.riding.RidingPort;
import dev.zarith.core.server.port.AttachedPort;
import dev.zarith.core.server.port.EntityPort;
import dev.zarith.core.server.port.FirePort;
import dev.zarith.core.server.port.LevelPort;
import dev.zarith.core.server.port.Placed;
import dev.zarith.core.server.port.PlayerPort;
import dev.zarith.core.server.port.PlotPort;
import dev.zarith.core.server.port.SenderPort;
import dev.zarith.core.server.port.StagePort;
import dev.zarith.core.server.port.Tenant;
import dev.zarith.standin.server.GroupEntity;
import dev.zarith.standin.server.Level;
import dev.zarith.standin.server.StageAdapter;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Each fault of an adapter fails the step that it should, under the adapter's name, and leaves nothing behind. */
class PlantedFaultsTest {
    @TempDir
    Path folder;

    /** What a method does in place of its work. */
    private interface Wrong<P> {
        Object answer(P sound, Object[] arguments);
    }

    private record Plant(UnaryOperator<LevelPort> level, UnaryOperator<StagePort> stage) {}

    static Stream<Arguments> faultsOfTheGroup() {
        return Stream.of(
                fault("build", "LevelAdapter.readSection", inLevel("readSection", (level, a) -> {
                    level.readSection(((Pos) a[0]).beside(Side.DOWN), (int[]) a[1]);
                    return null;
                })),
                fault("assemble", "LevelAdapter.data", inLevel("data", (_, _) -> null)),
                fault("assemble", "LevelAdapter, EntityAdapter", inEntity(level -> new GroupEntity(level) {
                    @Override
                    public boolean addToLevel() {
                        return false;
                    }
                })),
                fault("compare", "BlockData, LevelAdapter.set", inLevel("setAll", (level, a) -> {
                    for (Object cell : (List<?>) a[0]) {
                        level.set(((Placed) cell).position(), ((Placed) cell).state(), null);
                    }
                    return true;
                })),
                fault(
                        "fall",
                        "LevelAdapter.readSection, EntityAdapter.moveTo",
                        inEntity(level -> new GroupEntity(level) {
                            @Override
                            public void moveTo(Vec3 position, WorldBox box) {
                                super.moveTo(isInLevel() ? feet() : position, box);
                            }
                        })),
                fault(
                        "save",
                        "BlockGroupEntity.saveWithoutId, BlockGroupEntity.load",
                        inEntity(level -> new GroupEntity(level) {
                            @Override
                            protected void saveFields(Map<String, Object> fields) {
                                fields.put(SAVE, new byte[0]);
                            }
                        })),
                fault("split", "EntityAdapter.newPiece", inEntity(level -> new GroupEntity(level) {
                    @Override
                    public EntityPort newPiece() {
                        return null;
                    }
                })),
                fault("seat", "EntityAdapter.dismountAll", inEntity(level -> new GroupEntity(level) {
                    @Override
                    public void dismountAll() {}
                })));
    }

    static Stream<Arguments> faultsBeyondTheGroup() {
        return Stream.of(
                fault(
                        "rider",
                        "BodyAdapter.place, RidingAdapter",
                        inLevel(
                                "riding",
                                (level, _) -> with(RidingPort.class, level.riding(), "ridersIn", (_, _) -> List.of()))),
                fault(
                        "fire",
                        "FireAdapter.victims",
                        inLevel(
                                "fire",
                                (level, _) -> with(FirePort.class, level.fire(), "victims", (_, _) -> List.of()))),
                fault(
                        "frame",
                        "AttachedAdapter.takeDown",
                        inLevel(
                                "attached",
                                (level, _) -> with(AttachedPort.class, level.attached(), "takeDown", (_, _) -> null))),
                fault(
                        "joint",
                        "AttachedAdapter.dropLead",
                        inLevel(
                                "attached",
                                (level, _) -> with(AttachedPort.class, level.attached(), "dropLead", (_, _) -> null))),
                fault("spill", "LevelAdapter.spill", inLevel("spill", (level, a) -> {
                    level.spill((int) a[0], (byte[]) a[1], (Vec3) a[2]);
                    return a[1];
                })),
                fault("spill", "LevelAdapter, BlockData", inLevel("playSwing", (_, _) -> {
                    throw new NoSuchMethodError("a planted one");
                })),
                fault("explosion", "ServerLevelMixin, ExplosionAdapter", inStage("explode", (_, _) -> null)),
                fault(
                        "aim",
                        "SenderAdapter.sightDistance",
                        inStage(
                                "consoleAt",
                                (stage, a) -> with(
                                        SenderPort.class,
                                        stage.consoleAt((Vec3) a[0]),
                                        "sightDistance",
                                        (_, b) -> b[0]))),
                fault("furnace", "PlotAdapter.tick, PlotLevel.setBlock", inPlots("set", (plots, a) -> {
                    plots.set((Pos) a[0], (int) a[1], null);
                    return null;
                })),
                fault("button", "PlotAdapter.visit, Visitor", inPlots("visit", (_, _) -> null)),
                fault("helm", "Tags", inFakePlayer("held")),
                fault("player", "PlayerAdapter.harvest", inFakePlayer("harvest")),
                fault("player", "PlayerAdapter.consumeHeld", inFakePlayer("consumeHeld")),
                fault("site", "StageAdapter.hold", inStage("isTicking", (_, _) -> false)),
                fault(
                        "hooks",
                        "WeatherMixin",
                        inStage(
                                "hookGaps",
                                (_, _) -> Map.of(
                                        "ArrowMixin", List.of(), "WeatherMixin", List.of("splash is never called")))));
    }

    @ParameterizedTest(name = "{0}: {1}")
    @MethodSource({"faultsOfTheGroup", "faultsBeyondTheGroup"})
    void theFirstFailureNamesTheStepAndTheSuspect(String step, String suspect, Plant plant) {
        try (SelfTestRun run = new SelfTestRun(folder, plant.level())) {
            run.start(plant.stage().apply(new StageAdapter(run.game.level())));
            run.finish();
            assertFirstFailure(step, suspect, run);
            run.assertNoTrace();
        }
    }

    @Test
    void aWrongFactFailsTheStates() {
        try (SelfTestRun run = new SelfTestRun(folder, UnaryOperator.identity())) {
            run.game.setup.states.define("oak_planks", facts -> facts.fireOdds(0, 0));
            assertEquals(0, run.start());
            assertFirstFailure("states", "FireBlockAccess", run);
        }
    }

    @Test
    void aGroupThatMeetsNoTerrainIsEndedBeforeItFallsOnAnything() {
        Pos raft = SelfTestRun.CORNER.plus(new Pos(3, 7, 3));
        Plant blind = inLevel("readSection", (level, a) -> {
            level.readSection((Pos) a[0], (int[]) a[1]);
            int air = level.state(new Pos(0, 200, 0));
            // Sound for as long as the raft is in the world, so that it gets as far as falling.
            if (level.state(raft) == air) {
                Arrays.fill((int[]) a[1], air);
            }
            return null;
        });
        try (SelfTestRun run = new SelfTestRun(folder, blind.level())) {
            run.start();
            run.finish();
            assertTrue(
                    run.failures().stream().anyMatch(line -> line.contains("passed through the site's glass")),
                    run.failures()::toString);
            run.assertNoTrace();
        }
    }

    private static void assertFirstFailure(String step, String suspect, SelfTestRun run) {
        String first = run.failures().stream().findFirst().orElse("nothing failed");
        assertTrue(first.startsWith("!FAILED, " + step + ": ") && first.endsWith(". Suspect " + suspect), first);
    }

    private static Arguments fault(String step, String suspect, Plant plant) {
        return Arguments.of(step, suspect, plant);
    }

    private static Plant inLevel(String method, Wrong<LevelPort> wrong) {
        return new Plant(level -> with(LevelPort.class, level, method, wrong), UnaryOperator.identity());
    }

    private static Plant inPlots(String method, Wrong<PlotPort> wrong) {
        return inLevel("plots", (level, a) -> with(PlotPort.class, level.plots((Tenant.Register) a[0]), method, wrong));
    }

    private static Plant inEntity(Function<Level, GroupEntity> faulty) {
        return inLevel("newEntity", (level, _) -> faulty.apply(((GroupEntity) level.newEntity()).level()));
    }

    private static Plant inStage(String method, Wrong<StagePort> wrong) {
        return new Plant(UnaryOperator.identity(), stage -> with(StagePort.class, stage, method, wrong));
    }

    /** The method does nothing. */
    @SuppressWarnings("unchecked")
    private static Plant inFakePlayer(String method) {
        return inStage("withFakePlayer", (stage, a) -> {
            Consumer<PlayerPort> action = (Consumer<PlayerPort>) a[1];
            stage.withFakePlayer(
                    (String) a[0], player -> action.accept(with(PlayerPort.class, player, method, (_, _) -> null)));
            return null;
        });
    }

    private static <P> P with(Class<P> port, P sound, String name, Wrong<P> wrong) {
        return port.cast(Proxy.newProxyInstance(
                port.getClassLoader(), new Class<?>[] {port}, (_, method, arguments) -> {
                    try {
                        return method.getName().equals(name)
                                ? wrong.answer(sound, arguments)
                                : method.invoke(sound, arguments);
                    } catch (InvocationTargetException thrown) {
                        throw thrown.getCause();
                    }
                }));
    }
}
