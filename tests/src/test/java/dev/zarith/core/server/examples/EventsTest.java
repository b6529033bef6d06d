package dev.zarith.core.server.examples;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.PhysicsFixture;
import dev.zarith.core.server.command.Conversions;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.level.GroupEvent;
import dev.zarith.core.server.level.ModAccess;
import dev.zarith.core.server.storage.Journal;
import dev.zarith.core.text.Refusal;
import dev.zarith.standin.server.GroupEntity;
import dev.zarith.standin.world.SavedEntity;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EventsTest extends PhysicsFixture {
    private static final Pos FROM = at(2, 64, 3);
    private static final Pos TO = at(5, 64, 3);

    private final List<GroupEvent> heard = new ArrayList<>();
    private final List<Consumer<GroupEvent>> listeners = new ArrayList<>();

    @BeforeEach
    void listen() {
        listeners.add(heard::add);
        level.groups().events().tellTo(listeners);
        level.fill(FROM, TO, "oak_planks");
        level.put(TO, "gold_block");
    }

    @ParameterizedTest
    @ValueSource(ints = {10, 100, 170, 260})
    void aLaunchAndADockingSayWhereTheGridIsInTheWorld(int degrees) {
        player.commands().assemble(FROM, TO);
        ServerGroup group = only();
        assertHeard(new GroupEvent.Launched(group, FROM, player.entity.port()));

        group.teleport(new Pose(new Vec3(0.2, 64, -3.1), heading(degrees)));
        player.aimAt(group).disassemble();
        game.tick(3);
        GroupEvent.Docked docked = (GroupEvent.Docked) heard.getFirst();
        assertEquals(List.of(docked, new GroupEvent.Removed(group)), heard);
        assertEquals(Math.round(degrees / 90f), docked.quarterTurns());
        // The game's BlockPos.rotate of (3, 0, 0), for each of its clockwise turns.
        Pos gold = List.of(at(3, 0, 0), at(0, 0, 3), at(-3, 0, 0), at(0, 0, -3)).get(docked.quarterTurns());
        assertEquals("gold_block", level.at(docked.origin().plus(gold)));
    }

    @Test
    void aHelmLaunchesAndDocksOnce() {
        Pos helm = at(3, 65, 3);
        level.groups().simulation().setPaused(true);
        level.fill(at(-12, 63, -12), at(12, 63, 12), "air");
        level.put(helm, "lectern");
        player.gear.hold("compass");
        player.moveEye(new Vec3(3.5, 66, 1));
        for (int click = 0; click < 2; click++) {
            level.groups().input().useInWorld(player.entity.port(), helm, false);
            game.tick(10);
        }
        ServerGroup ship = only();
        assertHeard(new GroupEvent.Launched(ship, FROM, player.entity.port()));
        game.tick(60);
        player.sneak();
        game.tick(1);
        level.groups().helms().useAboard(player.entity.port(), ship, helm.minus(FROM));
        game.tick(3);
        assertEquals(
                List.of(GroupEvent.Docked.class, GroupEvent.Removed.class),
                heard.stream().map(Object::getClass).toList());
    }

    @ParameterizedTest
    @ValueSource(strings = {"kill", "clear", "void", "mined", "mined and killed", "dissolved"})
    void eachEndIsOneRemoval(String how) {
        ServerGroup group = crate(-5, GROUND, -5);
        game.tick(1);
        switch (how) {
            case "kill" -> group.entity().discard();
            case "clear" -> player.commands().clear();
            case "void" -> group.teleport(Pose.at(0, -200, 0));
            case "dissolved" -> new ModAccess(group, () -> true).discard();
            default -> group.removeBlock(Pos.ZERO);
        }
        if (how.endsWith("killed")) {
            group.entity().discard();
        }
        assertHeard(new GroupEvent.Removed(group));
    }

    @Test
    void unloadingTravelAndStaleCopiesAreNoRemoval() {
        GroupEntity entity = GroupEntity.of(reload(crate(-5, GROUND, -5)));
        SavedEntity stale = entity.save();
        assertNull(level.entities.load(stale));
        entity.travel(game.server().level("minecraft:the_nether"), new Vec3(0, 80, 0));
        assertNull(level.entities.load(stale));
        assertHeard();
        game.restart();
        assertEquals(List.of(), heard);
    }

    @Test
    void whatIsRefusedOrTakenBackIsNotHeardOf() throws IOException {
        level.entities.isVetoing = true;
        assertEquals(0, player.commands().assemble(FROM, TO));
        level.entities.isVetoing = false;
        ServerGroup killed = crate(-5, GROUND, -5);
        Path journal = Journal.pathOf("journal", level.port());
        Files.createDirectories(journal.getParent());
        Files.createFile(journal);
        assertEquals(0, player.commands().assemble(FROM, TO));
        killed.entity().discard();
        assertHeard();
        assertEquals(killed.entity().uuid(), only().entity().uuid());
    }

    @Test
    void aKillJustBeforeTheServerStopsIsHeardOf() {
        ServerGroup group = crate(-5, GROUND, -5);
        group.entity().discard();
        game.restart();
        assertEquals(List.of(new GroupEvent.Removed(group)), heard);
    }

    @Test
    void aListenerMayDockAPieceAtOnceAndOneThatThrowsHarmsNothing() throws Refusal {
        Conversions mod = new Conversions(level.groups(), null);
        listeners.addFirst(_ -> {
            throw new NoSuchMethodError("of an older version");
        });
        listeners.add(event -> {
            if (event instanceof GroupEvent.Split split) {
                assertDoesNotThrow(() -> mod.disassemble(split.pieces().getFirst()));
            }
        });
        ServerGroup beam = mod.assemble(solid(FROM, TO, "").keySet());
        assertHeard(new GroupEvent.Launched(beam, FROM, null));
        beam.removeBlock(at(2, 0, 0));
        game.tick(1);
        ServerGroup piece = ((GroupEvent.Split) heard.getFirst()).pieces().getFirst();
        assertHeard(
                new GroupEvent.Split(beam, List.of(piece)),
                new GroupEvent.Docked(piece, FROM, 0, null),
                new GroupEvent.Removed(piece));
        assertEquals("gold_block", level.at(TO));
        assertEquals(2, only().blockCount());
    }

    private void assertHeard(GroupEvent... events) {
        game.tick(3);
        assertEquals(List.of(events), heard);
        heard.clear();
    }
}
