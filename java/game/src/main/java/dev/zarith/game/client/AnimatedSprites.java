package dev.zarith.game.client;

import dev.zarith.game.Zarith;
import java.util.ArrayList;
import java.util.List;
import net.caffeinemc.mods.sodium.api.texture.SpriteUtil;
import net.minecraft.client.renderer.texture.TextureAtlasSprite;

/**
 * Sodium animates only the textures that it is told are in sight. While any group is drawn, this tells it of all that
 * groups have used, which are few. Render thread only.
 */
final class AnimatedSprites {
    private static final List<TextureAtlasSprite> USED = new ArrayList<>();

    /** Until the first call finds none. */
    private static boolean hasSodium = true;

    private static boolean isAnyDrawn;

    private AnimatedSprites() {}

    static void use(TextureAtlasSprite sprite) {
        if (hasSodium && sprite.contents().isAnimated() && !USED.contains(sprite)) {
            USED.add(sprite);
        }
    }

    static void groupDrawn() {
        isAnyDrawn = true;
    }

    static void tick() {
        try {
            for (int index = 0; hasSodium && isAnyDrawn && index < USED.size(); index++) {
                SpriteUtil.INSTANCE.markSpriteActive(USED.get(index));
            }
        } catch (NoClassDefFoundError noSodium) {
            hasSodium = false;
        } catch (RuntimeException | LinkageError thrown) {
            hasSodium = false;
            Zarith.LOG.warn("Sodium refused a texture, so those of groups may not be animated", thrown);
        }
        isAnyDrawn = false;
    }

    static void forget() {
        USED.clear();
    }
}
