package dev.zarith.game.client.fittings;

import dev.zarith.core.client.port.FittingsPort.Editor;
import java.util.stream.Stream;
import net.minecraft.client.Minecraft;
import net.minecraft.client.gui.screens.Screen;
import net.minecraft.client.gui.screens.inventory.HangingSignEditScreen;
import net.minecraft.client.gui.screens.inventory.SignEditScreen;
import net.minecraft.network.chat.Component;
import net.minecraft.world.level.block.entity.HangingSignBlockEntity;
import net.minecraft.world.level.block.entity.SignBlockEntity;

/** The game's two editors, which here measure the reach to the moving sign and answer on Zarith's channel. */
record SignScreens(SignBlockEntity sign, boolean isFront, Editor editor) {
    Screen make() {
        boolean filters = Minecraft.getInstance().isTextFilteringEnabled();
        if (sign instanceof HangingSignBlockEntity) {
            return new HangingSignEditScreen(sign, isFront, filters) {
                @Override
                public void tick() {
                    closeIfAway();
                }

                @Override
                public void removed() {
                    finish(filters);
                }
            };
        }
        return new SignEditScreen(sign, isFront, filters) {
            @Override
            public void tick() {
                closeIfAway();
            }

            @Override
            public void removed() {
                finish(filters);
            }
        };
    }

    private void closeIfAway() {
        if (!editor.isAtSign()) {
            Minecraft.getInstance().setScreen(null);
        }
    }

    /** The screen has written each key into the block entity. */
    private void finish(boolean filters) {
        Minecraft.getInstance().textInputManager().stopTextInput();
        editor.finish(Stream.of(sign.getText(isFront).getMessages(filters))
                .map(Component::getString)
                .toList());
    }
}
