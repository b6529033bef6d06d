package dev.zarith.game.mods;

import static dev.zarith.game.Convert.toGame;

import dev.zarith.api.BlockDevice;
import dev.zarith.api.BlockUseListener;
import dev.zarith.api.GroupBlock;
import dev.zarith.api.GroupHit;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.mods.ModBlockPort;
import dev.zarith.game.Convert;
import dev.zarith.game.server.EntityAdapter;
import dev.zarith.game.server.PlayerAdapter;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import net.minecraft.world.level.block.Block;
import org.jspecify.annotations.Nullable;

/** The devices and the click listeners of all mods. */
public final class RegisteredBlocks implements ModBlockPort {
    public static final RegisteredBlocks ALL = new RegisteredBlocks();

    private final Map<Block, List<Device>> devices = new ConcurrentHashMap<>();
    private final Map<Block, List<UseListener>> listeners = new ConcurrentHashMap<>();

    private RegisteredBlocks() {}

    public void add(Block block, BlockDevice device) {
        devices.computeIfAbsent(block, _ -> new CopyOnWriteArrayList<>()).add(new Translated(device));
    }

    public void add(Block block, BlockUseListener listener) {
        UseListener translated = (player, clicked, side, point) -> listener.onUse(
                ((PlayerAdapter) player).player(),
                new GroupHit(toApi(clicked).group(), toGame(clicked.position()), toGame(side), toGame(point)));
        listeners.computeIfAbsent(block, _ -> new CopyOnWriteArrayList<>()).add(translated);
    }

    @Override
    public boolean hasDevices() {
        return !devices.isEmpty();
    }

    @Override
    public boolean hasUseListeners() {
        return !listeners.isEmpty();
    }

    @Override
    public List<Device> devicesOf(int state) {
        return devices.getOrDefault(Block.stateById(state).getBlock(), List.of());
    }

    @Override
    public List<UseListener> useListenersOf(int state) {
        return listeners.getOrDefault(Block.stateById(state).getBlock(), List.of());
    }

    private static GroupBlock toApi(Aboard block) {
        return new GroupBlock(
                EntityAdapter.entityOf(block.group()), toGame(block.position()), Block.stateById(block.state()));
    }

    private record Translated(BlockDevice device) implements Device {
        @Override
        public void arrived(Aboard block) {
            device.onArrive(toApi(block));
        }

        @Override
        public void changed(Aboard block, int before) {
            device.onChange(toApi(block), Block.stateById(before));
        }

        @Override
        public void left(Aboard block) {
            device.onLeave(toApi(block));
        }

        @Override
        public @Nullable Vec3 force(Aboard block) {
            return Optional.ofNullable(device.force(toApi(block)))
                    .map(Convert::toCore)
                    .orElse(null);
        }
    }
}
