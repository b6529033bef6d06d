package dev.zarith.core.server.mods;

import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.level.LevelGroups;
import dev.zarith.standin.Game;
import dev.zarith.standin.block.BlockState;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.logging.Level;
import java.util.logging.Logger;

/** A mod that makes droppers devices and listens to clicks on dispensers and doors, as the example mod does. */
final class Mod implements ModBlockPort, ModBlockPort.Device {
    final List<UseListener> listeners = new ArrayList<>();
    Function<Aboard, Vec3> thrust = _ -> Vec3.ZERO;
    BiConsumer<String, Aboard> reaction = (_, _) -> {};

    private final Game game;
    private final List<String> heard = new ArrayList<>();

    /** It is there in all levels, and after a restart. */
    Mod(Game game) {
        this.game = game;
        var opener = game.setup.opener;
        game.setup.opener = (level, shared) -> {
            LevelGroups groups = opener.apply(level, shared);
            groups.modBlocks().serve(this);
            return groups;
        };
        game.level().groups().modBlocks().serve(this);
    }

    /** The errors that are logged meanwhile, each with the message of its cause. */
    static List<String> errorsOf(Runnable action) {
        List<String> lines = new ArrayList<>();
        Logger log = Logger.getLogger("Zarith");
        log.setFilter(line -> line.getLevel() != Level.SEVERE || !lines.add(line.getMessage() + line.getThrown()));
        try {
            action.run();
        } finally {
            log.setFilter(null);
        }
        return lines;
    }

    /** Since this was last asked. */
    List<String> takeHeard() {
        List<String> all = List.copyOf(heard);
        heard.clear();
        return all;
    }

    BlockState stateOf(Aboard block) {
        return game.setup.states.get(block.state());
    }

    @Override
    public boolean hasDevices() {
        return true;
    }

    @Override
    public boolean hasUseListeners() {
        return !listeners.isEmpty();
    }

    @Override
    public List<Device> devicesOf(int state) {
        return game.setup.states.get(state).path().equals("dropper") ? List.of(this) : List.of();
    }

    @Override
    public List<UseListener> useListenersOf(int state) {
        return game.setup.states.get(state).path().matches("dispenser|oak_door") ? listeners : List.of();
    }

    @Override
    public void arrived(Aboard block) {
        hear("arrive", block);
    }

    @Override
    public void changed(Aboard block, int before) {
        String was = game.setup.states.get(before).name().get("triggered");
        hear(was + " to " + stateOf(block).name().get("triggered"), block);
    }

    @Override
    public void left(Aboard block) {
        hear("leave", block);
    }

    @Override
    public Vec3 force(Aboard block) {
        return thrust.apply(block);
    }

    private void hear(String what, Aboard block) {
        heard.add(what + " " + block.position());
        reaction.accept(what, block);
    }
}
