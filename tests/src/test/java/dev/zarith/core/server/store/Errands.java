package dev.zarith.core.server.store;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.standin.server.GroupEntity;
import dev.zarith.standin.server.Level;
import dev.zarith.standin.server.Server;
import dev.zarith.standin.server.Setup;
import dev.zarith.standin.world.ChunkPos;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;

/** A seeded run of all that moves blocks between the world, groups, chunks and dimensions. */
final class Errands {
    private static final int HUTS = 3;
    private static final int LANE = 32;

    final Set<Deed> done = EnumSet.noneOf(Deed.class);

    private final Yard yard;
    private final Random random;

    /** The corners of what stands in the overworld. */
    private final Deque<List<Pos>> standing = new ArrayDeque<>();

    /** Cells that a group has left. */
    private final Deque<Pos> vacated = new ArrayDeque<>();

    /** Barrels that were put down after the start, so that a kill may take them. */
    private final Set<String> late = new HashSet<>();

    private int lanes;

    Errands(Yard yard, long seed) {
        this.yard = yard;
        random = new Random(seed);
        yard.game.server().level(Yard.NETHER);
        for (int hut = 0; hut < HUTS; hut++) {
            Pos corner = Yard.CORNER.plus(new Pos(hut * LANE, 0, 0));
            yard.hut(corner);
            standing.add(List.of(corner, corner.plus(Yard.SIZE)));
        }
        yard.game.server().saveAndFlush();
        yard.pause();
    }

    void run(int deeds) {
        List<Deed> hand = new ArrayList<>();
        for (int left = deeds; left > 0; left--) {
            if (hand.isEmpty()) {
                hand.addAll(List.of(Deed.values()));
                Collections.shuffle(hand, random);
            }
            Deed deed = yard.groups().isEmpty() ? Deed.ASSEMBLE : hand.removeLast();
            yard.disk.writesPerTick = random.nextInt(3);
            if (perform(deed)) {
                done.add(deed);
            }
            yard.game.tick(1 + random.nextInt(3));
        }
    }

    /** Each hut is there once. So is each later barrel that has been seen on the disk, and no other twice. */
    void check(Set<String> onDisk, String where) {
        Map<String, Integer> expected = new TreeMap<>(yard.built);
        Map<String, Integer> found = yard.census();
        late.stream()
                .filter(barrel -> onDisk.contains(barrel) || found.containsKey(barrel))
                .forEach(barrel -> expected.put(barrel, 1));
        assertEquals(expected, found, where);
    }

    private boolean perform(Deed deed) {
        List<ServerGroup> groups = yard.groups();
        ServerGroup group = groups.isEmpty() ? null : groups.get(random.nextInt(groups.size()));
        Level level = group == null ? yard.level() : GroupEntity.of(group).level();
        Server server = yard.game.server();
        switch (deed) {
            case ASSEMBLE -> {
                return assemble();
            }
            case DISASSEMBLE -> {
                return disassemble(group);
            }
            case SPLIT -> {
                return groups.stream().anyMatch(whole -> whole.blockCount() == 17 && whole.removeBlock(Yard.BRIDGE));
            }
            case SAIL ->
                Yard.shift(
                        group,
                        0,
                        freeLane() - Math.round(group.entity().position().z()));
            case TRAVEL -> {
                Vec3 at = group.entity().position();
                GroupEntity.of(group)
                        .travel(
                                server.level(level.dimension.equals(Yard.NETHER) ? Setup.OVERWORLD : Yard.NETHER),
                                at.plus(new Vec3(0, 0, freeLane() - Math.round(at.z()))));
            }
            case UNLOAD -> {
                ChunkPos chunk = ChunkPos.of(group.entity().position());
                level.chunks.bar(chunk.x(), chunk.z());
                yard.game.tick(1 + random.nextInt(4));
                level.chunks.admit(chunk.x(), chunk.z());
                yard.game.tick(3);
            }
            case BUILD -> {
                return build();
            }
            case AUTOSAVE -> server.autosave();
            case WAIT -> yard.game.tick(100);
            case SAVE_OFF -> {
                server.isSavingOff = !server.isSavingOff;
                if (server.isSavingOff) {
                    perform(Deed.SAIL);
                    perform(Deed.UNLOAD);
                    server.saveAll();
                    server.isSavingOff = false;
                }
            }
        }
        return true;
    }

    private boolean assemble() {
        List<Pos> box = standing.poll();
        if (box != null) {
            Pos floor = yard.level().snapshot().keySet().stream()
                    .filter(at -> at.max(box.getFirst()).min(box.getLast()).equals(at))
                    .min(Comparator.comparingInt(Pos::y)
                            .thenComparingInt(Pos::z)
                            .thenComparingInt(Pos::x))
                    .orElseThrow();
            assertEquals("", Yard.assemble(yard.level(), box.getFirst(), box.getLast()));
            if (random.nextBoolean()) {
                Yard.shift(
                        yard.level().groups().all().getLast(),
                        0,
                        freeLane() - box.getLast().z());
                vacated.add(floor);
                build();
            }
        }
        return box != null;
    }

    private boolean disassemble(ServerGroup group) {
        WorldBox box = group.bounds();
        boolean isHome = GroupEntity.of(group).level().dimension.equals(Setup.OVERWORLD);
        assertEquals("", Yard.disassemble(group));
        if (isHome) {
            Vec3 half = Pos.ZERO.centre();
            standing.add(List.of(
                    Pos.containing(box.min().plus(half)),
                    Pos.containing(box.max().minus(half))));
        }
        return true;
    }

    /** Where a hut has stood, if one has gone, and has the game write that chunk. */
    private boolean build() {
        Pos at = vacated.isEmpty() ? new Pos(-100, 64, late.size()) : vacated.poll();
        String barrel = "barrel{late" + late.size() + "}";
        late.add(barrel);
        yard.level().put(at, barrel);
        return true;
    }

    private int freeLane() {
        return ++lanes * LANE * (random.nextBoolean() ? 1 : -1);
    }

    enum Deed {
        ASSEMBLE,
        DISASSEMBLE,
        SPLIT,
        SAIL,
        TRAVEL,
        UNLOAD,
        BUILD,
        AUTOSAVE,
        WAIT,
        SAVE_OFF
    }
}
