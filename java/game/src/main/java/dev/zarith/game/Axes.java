package dev.zarith.game;

import dev.zarith.core.server.port.FirePort.Cue;
import dev.zarith.core.server.port.StatePort.Axed;
import java.util.Map;
import net.minecraft.world.item.AxeItem;
import net.minecraft.world.item.HoneycombItem;
import net.minecraft.world.item.Item;
import net.minecraft.world.item.ToolMaterial;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.WeatheringCopper;
import net.minecraft.world.level.block.state.BlockState;
import org.jspecify.annotations.Nullable;

/** What an axe makes of a block, on either side. It is never made: it extends the axe to read its protected table. */
public final class Axes extends AxeItem {
    @SuppressWarnings("UnusedMethod") // A subclass must have a constructor.
    private Axes(ToolMaterial material, Item.Properties properties) {
        super(material, 0, 0, properties);
    }

    public static @Nullable Axed axed(BlockState state) {
        Block block = state.getBlock();
        Axed axed = becomes(state, STRIPPABLES.get(block), Cue.STRIP);
        if (axed == null) {
            axed = becomes(state, WeatheringCopper.getPrevious(block).orElse(null), Cue.SCRAPE);
        }
        // Guava is not on the compile path, so its BiMap is read as the plain map that it also is.
        Map<?, ?> unwaxed = (Map<?, ?>) HoneycombItem.WAX_OFF_BY_BLOCK.get();
        return axed != null ? axed : becomes(state, (Block) unwaxed.get(block), Cue.UNWAX);
    }

    private static @Nullable Axed becomes(BlockState state, @Nullable Block next, Cue cue) {
        return next == null ? null : new Axed(Block.getId(next.withPropertiesOf(state)), cue);
    }
}
