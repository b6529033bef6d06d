package dev.zarith.mixins;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.spongepowered.asm.mixin.MixinEnvironment.Side;

/** The check can fail: {@code src/planted} has a sound mixin, and others with one fault each. */
class PlantedFaultsTest {
    private static @Nullable Outcome outcome;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            MisspeltMethod      | could not find any targets matching 'tik'
            WrongParameters     | Invalid descriptor
            ShadowOfWrongType   | @Shadow field players was not located
            CallThatIsNotMade   | expected 1 invocation(s) but 0 succeeded
            StaticTarget        | non-static callback method
            ClientClassOnServer | ClassNotFoundException: net.minecraft.client.Minecraft
            OptionalMisspelt    | @Shadow field noSuchField was not located
            OptionalNeverCalled | nothing calls handler$
            """)
    void eachFaultIsFoundForItsOwnReason(String mixin, String reason) throws Exception {
        List<String> faults = outcome().faults().stream()
                .filter(fault -> fault.contains(mixin))
                .toList();
        assertTrue(faults.stream().anyMatch(fault -> fault.contains(reason)), faults::toString);
    }

    @Test
    void onlyTheSoundMixinApplies() throws Exception {
        assertEquals(List.of("dev.zarith.planted.Planted$Sound"), outcome().applied());
        assertEquals(
                List.of(),
                outcome().faults().stream()
                        .filter(fault -> fault.contains("Sound"))
                        .toList());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Sound               | []
            OptionalMisspelt    | [not applied to net.minecraft.world.damagesource.CombatTracker]
            OptionalNeverCalled | [hook is never called]
            ClientClassOnServer | [net.minecraft.client.Minecraft does not load]
            """)
    void theModKnowsWhichHooksDidNotApply(String mixin, String gaps) throws Exception {
        List<String> recorded = outcome().recorded();
        assertTrue(recorded.contains("Planted$" + mixin + " " + gaps), recorded::toString);
    }

    /** Not a {@code BeforeAll}, whose skip would not be printed for each test. */
    private static Outcome outcome() throws Exception {
        if (outcome == null) {
            List<String> configurations = List.of("required.mixins.json", "optional.mixins.json");
            outcome = Outcome.of(
                    Outcome.path("planted") + File.pathSeparator + Outcome.path("fabric.jar"),
                    "fabric",
                    Side.SERVER,
                    configurations);
        }
        return outcome;
    }
}
