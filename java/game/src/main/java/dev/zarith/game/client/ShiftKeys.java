package dev.zarith.game.client;

import com.mojang.blaze3d.platform.InputConstants;
import java.util.List;
import net.minecraft.client.KeyMapping;

/** The keys that shift a manual gearbox. */
public final class ShiftKeys {
    private static final KeyMapping UP =
            new KeyMapping("key.zarith.shift_up", InputConstants.KEY_V, KeyMapping.Category.GAMEPLAY);
    private static final KeyMapping DOWN =
            new KeyMapping("key.zarith.shift_down", InputConstants.KEY_Z, KeyMapping.Category.GAMEPLAY);

    private ShiftKeys() {}

    /** For a loader to register. */
    public static List<KeyMapping> all() {
        return List.of(UP, DOWN);
    }

    static int take() {
        return presses(UP) - presses(DOWN);
    }

    private static int presses(KeyMapping key) {
        int count = 0;
        while (key.consumeClick()) {
            count++;
        }
        return count;
    }
}
