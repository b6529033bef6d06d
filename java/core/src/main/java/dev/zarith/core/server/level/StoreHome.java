package dev.zarith.core.server.level;

import dev.zarith.core.block.BlockList;
import dev.zarith.core.bridge.generated.AttachedCalls.Tick;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Rotation;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import dev.zarith.core.server.States;
import dev.zarith.core.server.attached.KeptEntities;
import dev.zarith.core.server.attached.Ticks;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.port.Block;
import dev.zarith.core.server.port.EntityPort;
import dev.zarith.core.server.port.LevelPort;
import dev.zarith.core.server.storage.Journal;
import dev.zarith.core.server.store.Belongings;
import dev.zarith.core.server.store.Home;
import dev.zarith.core.server.store.Member;
import dev.zarith.core.text.Refusal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** Gives the store what it needs of a level's groups. */
record StoreHome(LevelGroups groups, Function<EntityPort, ServerGroup> groupOf) implements Home {
    @Override
    public LevelPort level() {
        return groups.level();
    }

    @Override
    public States states() {
        return groups.states();
    }

    @Override
    public Member newMember(String type) {
        return groupOf.apply(level().storage().newEntity(type)).membership();
    }

    @Override
    public byte[] saveOf(Map<Pos, Block> blocks) throws Refusal {
        Pos min = blocks.keySet().stream().reduce(Pos::min).orElseThrow();
        Pos max = blocks.keySet().stream().reduce(Pos::max).orElseThrow();
        Pos origin = Pos.containing(new WorldBox(min.centre(), max.centre().plus(new Vec3(0.5, 0.5, 0.5))).centre());
        BlockList states = new BlockList();
        Map<Pos, byte[]> data = new HashMap<>();
        blocks.forEach((position, block) -> {
            states.add(position.minus(origin), block.state());
            data.compute(position.minus(origin), (_, _) -> block.data());
        });
        ServerGroup group = groups.newGroup();
        group.build(states, data, new Pose(origin.corner(), Rotation.NONE), ServerGroup.AS_IN_THE_WORLD);
        try {
            return group.lastSave().current();
        } finally {
            group.discard();
        }
    }

    @Override
    public String keepStrays(List<byte[]> saves) throws Refusal {
        return groups.journal().add(Journal.Cause.STRAY, saves);
    }

    @Override
    public void keepCopy(byte[] save) throws Refusal {
        groups.journal().add(Journal.Cause.ASSEMBLED, List.of(save));
    }

    @Override
    public void redone(Set<Pos> cells, List<Tick> ticks) {
        ticks.forEach(level().attached()::schedule);
        Ticks.unstick(groups, cells);
    }

    @Override
    public void settle(Belongings belongings) {
        new KeptEntities(groups).settle(belongings);
    }

    @Override
    public boolean owesCopies() {
        return groups.lost().owesCopies();
    }
}
