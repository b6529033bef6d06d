package dev.zarith.core.server.blocks;

import dev.zarith.core.bridge.generated.EditsCalls.Cause;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import dev.zarith.core.server.ServerConfig;
import dev.zarith.core.server.blocks.Removal.Part;
import dev.zarith.core.server.group.Access;
import dev.zarith.core.server.group.Actor;
import dev.zarith.core.server.group.GroupFeature;
import dev.zarith.core.server.group.GroupHost;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.port.Column;
import dev.zarith.core.server.port.EntityPort;
import dev.zarith.core.server.port.StoragePort;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Crumbles the small pieces that have broken off groups and lain still for a minute. */
public final class Debris implements GroupFeature {
    private static final String PLAIN_TYPE = "zarith:block_group";
    private static final Vec3 FOOTROOM = new Vec3(0, 0.5, 0);

    private final GroupHost host;

    /** The chunks whose entities hold drops that the disk lacks. */
    private final Set<Column> unsaved = new LinkedHashSet<>();

    /** Says when the store has the end of every piece that those came from. Null until it has been asked. */
    private @Nullable CompletableFuture<Boolean> ends;

    public Debris(GroupHost host) {
        this.host = host;
    }

    /** A piece that someone restores from the journal is wanted. */
    @Override
    public void spawned(ServerGroup group) {
        host.server().physics().keepDebris(group.id());
    }

    /** The library finds a piece due. It asks again in a minute if that stays. */
    public void crumble(int id) {
        ServerGroup group = host.index().find(id);
        if (group == null || !host.setting(ServerConfig.DEBRIS_CRUMBLES) || isWanted(group)) {
            return;
        }
        host.rest(group);
        List<Pos> positions = group.positions();
        Removal removal = new Removal(host);
        positions.forEach(position -> removal.add(id, position, new Cause.Other()));
        Actor owner = Actor.of(host.level(), group.membership().title().owner());
        for (Part part : removal.run(new Crumbling(owner, positions.size()))) {
            // Drops scatter a little.
            unsaved.add(Column.of(part.there()));
            Side.AROUND.forEach(side -> unsaved.add(Column.of(part.there().beside(side))));
            ends = null;
        }
        if (group.blockCount() == 0) {
            group.discard();
        }
    }

    /** The game would save the drops minutes from now. They follow their piece's end, so none is doubled. */
    public void tick() {
        if (unsaved.isEmpty() || host.level().storage().isSavingOff()) {
            return;
        }
        if (ends == null) {
            ends = host.store().commit();
        }
        if (ends.getNow(false)) {
            StoragePort storage = host.level().storage();
            var _ = storage.saveEntities(
                    unsaved.stream().filter(storage::areEntitiesLoaded).toList());
            unsaved.clear();
        }
    }

    private boolean isWanted(ServerGroup group) {
        EntityPort entity = group.entity();
        WorldBox bounds = group.bounds();
        return !entity.type().equals(PLAIN_TYPE)
                || !entity.customName().isEmpty()
                || !entity.passengers().isEmpty()
                || group.hasSaveFailed()
                || host.level().storage().isSavingOff()
                || host.level()
                        .isOccupied(new WorldBox(bounds.min(), bounds.max().plus(FOOTROOM)));
    }

    /** Takes all of a piece or none of it. */
    private final class Crumbling implements Removal.Reason {
        private final Actor owner;
        private final int blocks;
        private boolean isAllowed;

        Crumbling(Actor owner, int blocks) {
            this.owner = owner;
            this.blocks = blocks;
        }

        @Override
        public void announce(List<Part> parts) {
            isAllowed = parts.size() == blocks
                    && parts.stream().allMatch(this::isPlain)
                    && parts.stream()
                            .allMatch(part -> new Access(part.group()).mayDamage(owner, part.there(), part.state()));
        }

        /** A container that was never filled may have no data. */
        private boolean isPlain(Part part) {
            return part.block().data() == null
                    && !host.states().game().hasBlockEntity(part.state())
                    && host.states().facts(part.state()).hardness() >= 0
                    && host.level().hasEntitiesAt(part.there());
        }

        @Override
        public boolean allows(List<Part> whole) {
            return isAllowed;
        }

        @Override
        public void show(Part part) {
            host.level().showBreak(part.state(), part.place(), null);
        }

        @Override
        public void drop(Part part, byte @Nullable [] data) {
            owner.player().dropLoot(part.state(), data, part.place());
        }
    }
}
