package dev.zarith.core.server.command;

import dev.zarith.core.bridge.BridgeException;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.level.LevelGroups;
import dev.zarith.core.server.port.Column;
import dev.zarith.core.server.port.EntityPort;
import dev.zarith.core.server.port.PlayerPort;
import dev.zarith.core.server.port.SenderPort;
import dev.zarith.core.text.Refusal;
import dev.zarith.core.text.Text;
import org.jspecify.annotations.Nullable;

/** Loads a group's chunk for a command, which then acts on it. Nothing has changed until it does. */
final class Loading implements LevelGroups.Task {
    private static final int PATIENCE_TICKS = 400;

    /** Those under the largest group with physics. A sparse one without can span hundreds of times as many. */
    private static final int MOST_CHUNKS = 33 * 33;

    private final LevelGroups home;
    private final SenderPort sender;
    private final @Nullable PlayerPort player;
    private final KnownGroup known;
    private final boolean needsDeck;
    private final Deed deed;
    private int ticks;

    private Loading(LevelGroups home, SenderPort sender, KnownGroup known, boolean needsDeck, Deed deed) {
        this.needsDeck = needsDeck;
        this.home = home;
        this.sender = sender;
        this.known = known;
        this.deed = deed;
        player = sender.player();
    }

    /**
     * Acts at once if the group is loaded. {@code here} is the sender's level.
     *
     * @param needsDeck whether to wait for all the chunks under it
     */
    static void then(LevelGroups here, SenderPort sender, KnownGroup known, boolean needsDeck, Deed deed)
            throws Refusal {
        LevelGroups home = here.shared().level(known.dimension());
        if (home == null) {
            throw Text.NO_DIMENSION.refusal(known.label(), known.dimension());
        }
        Loading loading = new Loading(home, sender, known, needsDeck, deed);
        if (!loading.actIfLoaded()) {
            sender.reply(Text.GROUP_LOADING.with(known.label()));
            here.await(loading);
        }
    }

    @Override
    public boolean tick() {
        try {
            // What they asked for was meant for the place where they were.
            if ((player != null && !player.isPresent()) || actIfLoaded()) {
                return true;
            } else if (++ticks < PATIENCE_TICKS) {
                return false;
            }
            sender.fail(Text.GROUP_NOT_LOADED.with(known.label()));
        } catch (Refusal refusal) {
            sender.fail(refusal.reason());
        } catch (BridgeException | IllegalArgumentException | IllegalStateException refused) {
            sender.fail(Text.LIBRARY_REFUSED.with(refused.getMessage()));
        }
        return true;
    }

    @Override
    public void abandon() {}

    private boolean actIfLoaded() throws Refusal {
        // It also keeps the chunk loaded while the store takes the outcome.
        home.level().storage().request(Column.of(known.place()));
        EntityPort entity = home.shared().store().entityOf(known.uuid(), known.dimension());
        if (entity == null || (needsDeck && !loadsDeck(home.groupOf(entity)))) {
            return false;
        }
        deed.run(home, home.groupOf(entity));
        return true;
    }

    /** The mobs and items aboard are saved in those chunks. */
    private boolean loadsDeck(ServerGroup group) {
        if (!group.isActive()) {
            return true;
        }
        Column min = Column.of(group.bounds().min());
        Column max = Column.of(group.bounds().max());
        if ((max.x() - min.x() + 1) * (max.z() - min.z() + 1) > MOST_CHUNKS) {
            return true;
        }
        boolean isLoaded = true;
        for (int x = min.x(); x <= max.x(); x++) {
            for (int z = min.z(); z <= max.z(); z++) {
                home.level().storage().request(new Column(x, z));
                isLoaded &= home.level().storage().areEntitiesLoaded(new Column(x, z));
            }
        }
        return isLoaded;
    }

    interface Deed {
        /** The group may be inactive. */
        void run(LevelGroups home, ServerGroup group) throws Refusal;
    }
}
