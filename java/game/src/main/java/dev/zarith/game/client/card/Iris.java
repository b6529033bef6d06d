package dev.zarith.game.client.card;

import dev.zarith.game.Zarith;
import net.irisshaders.iris.api.v0.IrisApi;

/** Asks the mod that runs shader packs. Call it only if that is loaded. */
final class Iris {
    /** If its API has changed, it may be doing anything, so the answers are the cautious ones. */
    private static boolean isUnknown;

    private Iris() {}

    static boolean hasPack() {
        try {
            return isUnknown || IrisApi.getInstance().isShaderPackInUse();
        } catch (LinkageError changed) {
            return giveUp(changed);
        }
    }

    static boolean isShadowPass() {
        try {
            return isUnknown || IrisApi.getInstance().isRenderingShadowPass();
        } catch (LinkageError changed) {
            return giveUp(changed);
        }
    }

    private static boolean giveUp(LinkageError cause) {
        Zarith.LOG.warn("This version of Iris cannot be asked about shader packs, so groups are drawn slowly", cause);
        isUnknown = true;
        return true;
    }
}
