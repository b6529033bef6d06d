package dev.zarith.core.server.attached;

import dev.zarith.core.bridge.generated.AttachedCalls.Attached;
import dev.zarith.core.bridge.generated.AttachedCalls.KeptEntity;
import dev.zarith.core.bridge.generated.AttachedCalls.Tick;
import dev.zarith.core.bridge.generated.BuildsCalls.Landed;
import dev.zarith.core.bridge.generated.BuildsCalls.Landing;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.Protection;
import dev.zarith.core.server.attached.KeptEntities.Revived;
import dev.zarith.core.server.group.GroupHost;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.port.PlayerPort;
import dev.zarith.core.server.store.Belongings;
import dev.zarith.core.server.store.Belongings.Arriving;
import dev.zarith.core.text.Refusal;
import dev.zarith.core.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Moves a group's scheduled ticks and entities into the world, along with its blocks. */
public final class Unpacking {
    private final GroupHost host;
    private final KeptEntities kept;
    private final Landing landing;

    private final List<Tick> ticks;
    private final List<Arriving> entities = new ArrayList<>();

    /** Changes nothing. */
    public Unpacking(GroupHost host, ServerGroup group, Landing landing, @Nullable PlayerPort actor) throws Refusal {
        this.host = host;
        this.landing = landing;
        kept = new KeptEntities(host);
        Attached attached = host.server().attached().attachedTo(group.id());
        ticks = attached.ticks().stream()
                .map(tick -> Ticks.moved(tick, Landings.toWorld(landing, tick.position())))
                .toList();
        for (KeptEntity entity : attached.entities()) {
            Vec3 place = Landings.toWorld(landing, entity.place());
            Pos cell = Pos.containing(place);
            Revived revived = kept.revive(entity);
            if (revived == null) {
                throw Text.UNKNOWN_ENTITY.refusal(cell);
            }
            kept.requireLoaded(cell);
            Protection.require(actor, cell, host.states().vanilla("stone"));
            entities.add(new Arriving(
                    UUID.randomUUID(), kept.current(place, List.of(), revived.data()), landing.quarterTurns()));
        }
    }

    public Belongings belongings() {
        return new Belongings(ticks, List.of(), entities);
    }

    /** Call it once the blocks are there. */
    public void place() {
        ticks.forEach(host.level().attached()::schedule);
        IntPredicate isOn = Ticks.onStates(host);
        Ticks.unstick(
                host,
                landing.blocks().stream()
                        .filter(landed -> isOn.test(landed.block().state()))
                        .map(Landed::world)
                        .toList());
        entities.forEach(entity -> kept.admit(entity, entity.entity().data()));
    }
}
