package dev.zarith.core.server.level;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.bridge.Traps;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.PhysicsFixture;
import dev.zarith.core.server.Puppet;
import dev.zarith.core.server.group.GroupFeature;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.standin.server.GroupEntity;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Real panics in the middle of a server's work. */
class RecoveryTest extends PhysicsFixture {
    private static final Map<Pos, String> BEAM =
            Map.of(at(0, 0, 0), "stone", at(1, 0, 0), "stone", at(2, 0, 0), "oak_planks", at(3, 0, 0), "barrel{rum}");

    private static final byte FULL_POSE = 4;
    private static final byte POSE_BATCH = 14;

    @RegisterExtension
    final Traps traps = new Traps();

    private boolean isSaveBroken;

    @Test
    void aFallGoesOnFromTheLastTick() {
        ServerGroup crate = crate(0, 90, 0);
        game.tick(20);
        double height = bottom(crate);
        double speed = velocity(crate).y();
        traps.once("step", () -> game.tick(1));
        assertEquals(height, bottom(crate));
        assertEquals(speed, velocity(crate).y(), 0.5);
        settle();
        assertEquals(GROUND, bottom(crate), 0.01);
        assertEquals(1, traps.log.size());
        assertTrue(traps.log.getFirst().matches("ERROR .* panicked at .*step\\.rs:\\d+.*"), traps.log.getFirst());
    }

    @Test
    void aPanicInsideRapierBringsNoMinedBlockBack() {
        // Rapier calls back only for contacts with partial blocks.
        level.fill(at(-1, 63, -1), at(4, 63, 1), "oak_slab");
        ServerGroup beam = beam();
        beam.save();
        player.mine(beam, at(3, 0, 0));
        traps.once("contact", this::settle);
        assertEquals(3, beam.blockCount());
        assertEquals(1, drops("spill barrel{rum}"));
        assertEquals(GROUND - 0.5, bottom(beam), 0.01);
    }

    @Test
    void aGroupThatKeepsPanickingIsFrozenAloneUntilPhysicsResumes() {
        ServerGroup cursed = crate(0, 70, 0);
        ServerGroup sound = crate(5, 70, 0);
        traps.arm("forces on group " + cursed.id(), Traps.ALWAYS);
        for (int tick = 0; tick < 100; tick++) {
            cursed.body().applyForce(new Vec3(1, 0, 0), null);
            game.tick(1);
        }
        assertEquals(Traps.ALWAYS - 3, traps.disarm());
        assertEquals(1, traps.linesWith("group " + cursed.id() + " at [0, 70, 0] is frozen"), traps.log::toString);
        assertEquals(70, bottom(cursed));
        assertEquals(GROUND, bottom(sound), 0.01);
        assertEquals(sound.body().mass(), cursed.body().mass());

        player.commands().pause();
        game.tick(1);
        player.commands().resume();
        game.tick(1);
        settle();
        assertEquals(GROUND, bottom(cursed), 0.01);
    }

    @Test
    void aGroupThatCannotBeShapedLoadsFrozenAndKeepsItsSave() {
        ServerGroup crate = crate(0, 70, 0);
        game.tick(1);
        Vec3 place = crate.entity().position();
        byte[] save = unload(crate);
        traps.arm("shape of group " + (crate.id() + 1), Traps.ALWAYS);
        ServerGroup frozen = load(place, save);
        game.tick(40);
        assertEquals(70, bottom(frozen), 0.1);
        assertEquals(1, traps.linesWith("is frozen"));

        ServerGroup again = load(place, unload(frozen));
        settle();
        assertEquals(GROUND, bottom(again), 0.01);
    }

    @Test
    void aPanicThatNoGroupExplainsFreezesTheLevelAndEnds() {
        ServerGroup beam = beam();
        crate(5, 70, 0);
        traps.arm("step", Traps.ALWAYS);
        game.tick(300);
        player.mine(beam, at(3, 0, 0));
        game.tick(300);
        assertEquals(Traps.ALWAYS - 6, traps.disarm());
        assertEquals(1, traps.linesWith("all groups of a level are frozen"));
        Puppet late = join();
        game.tick(1);
        assertEquals(3, late.client.view(beam.id(), 0).blocks());
    }

    @Test
    void aPanicInEveryTickFloodsNeitherTheLogNorThePlayers() {
        beam();
        int[] spawns = {0};
        player.divert(payload -> spawns[0] += payload[0] == 3 ? 1 : 0);
        traps.arm("poses", Traps.ALWAYS);
        game.tick(1000);
        // The first five, and the 8th to the 512th.
        assertEquals(5 + 7, traps.linesWith("panicked"));
        // At once, and after 20, 40, 80, 160 and 320 more ticks.
        assertEquals(6, spawns[0]);
    }

    @Test
    void aViewerWhoMustWaitForAResendStillFollowsAMovingGroup() {
        ServerGroup beam = beam();
        beam.body().setSimulated(false);
        List<Byte> types = new ArrayList<>();
        player.divert(payload -> types.add(payload[0]));
        for (int tick = 0; tick < 15; tick++) {
            beam.setPose(Pose.at(2 + tick * tick / 100.0, 70, 2));
            types.clear();
            if (tick == 5 || tick == 10) {
                traps.once("poses", () -> game.tick(1));
            } else {
                game.tick(1);
            }
            if (tick > 10) {
                // A move would build on the one that was lost.
                assertEquals(List.of(tick == 11 ? FULL_POSE : POSE_BATCH), types);
            }
        }
    }

    @Test
    void aViewerWhoMustWaitForAResendStillHearsOfAStillGroup() {
        ServerGroup beam = beam();
        beam.body().setSimulated(false);
        traps.once("poses", () -> game.tick(1));
        game.tick(3);
        beam.setSolid(false);
        traps.once("poses", () -> game.tick(1));
        List<Byte> types = new ArrayList<>();
        player.divert(payload -> types.add(payload[0]));
        game.tick(3);
        assertEquals(List.of(FULL_POSE), types);
    }

    @Test
    void anEditStandsAndViewersCatchUp() {
        ServerGroup beam = beam();
        Puppet witness = join();
        game.tick(1);
        traps.once("edit", () -> player.mine(beam, at(3, 0, 0)));
        assertEquals(4, witness.client.view(beam.id(), 0).blocks());
        game.tick(1);
        assertEquals(3, witness.client.view(beam.id(), 0).blocks());
        assertEquals(3, beam.blockCount());
        assertEquals(1, drops("spill barrel{rum}"));
    }

    @Test
    void aSplitHappensWhollyOrNotAtAll() {
        ServerGroup beam = beam();
        beam.removeBlock(at(2, 0, 0));
        Map<Pos, String> cut = level.contents(beam);
        traps.once("split", () -> game.tick(1));
        assertEquals(cut, level.contents(only()));

        beam.setBlock(at(2, 0, 0), parse("oak_planks"));
        beam.removeBlock(at(2, 0, 0));
        traps.once("edit", () -> game.tick(1));
        assertEquals(
                List.of(solid(at(0, 0, 0), at(1, 0, 0), "stone"), Map.of(at(3, 0, 0), "barrel{rum}")),
                level.groups().all().stream().map(level::contents).toList());
    }

    @Test
    void aSaveThatPanicsKeepsThePreviousOneAndLocksTheGroup() {
        ServerGroup beam = beam();
        byte[] good = beam.save();
        beam.setPose(Pose.at(0, 65, 0));
        traps.arm("save", Traps.ALWAYS);
        assertArrayEquals(good, beam.save());
        player.mine(beam, at(3, 0, 0));
        assertRefused("cannot be saved", player.commands()::clear);
        level.put(at(5, 70, 5), "stone");
        assertRefused("cannot be saved", () -> player.commands().assemble(at(5, 70, 5), at(5, 70, 5)));
        assertEquals(BEAM, level.contents(beam));

        traps.disarm();
        assertFalse(Arrays.equals(good, beam.save()));
        player.mine(beam, at(0, 0, 0));
        assertEquals(3, beam.blockCount());
    }

    @Test
    void aGroupThatCannotBeSavedGivesUpNothingThatARestartWouldBringBack() {
        ServerGroup beam = beam();
        game.server().saveAndFlush();
        traps.arm("save", Traps.ALWAYS);
        beam.save();
        Vec3 start = beam.pose().origin();
        blast(new Vec3(3.5, GROUND + 0.5, -1)).detonate();
        assertFalse(beam.removeBlock(at(1, 0, 0)));
        game.tick(20);
        assertEquals(BEAM, level.contents(only()));
        assertEquals(0, drops("spill"));
        assertEquals(start, beam.pose().origin());
    }

    @Test
    void aFailedSaveIsTriedAgainAndReachesTheStore() {
        ServerGroup beam = beam();
        game.server().saveAndFlush();
        player.mine(beam, at(3, 0, 0));
        traps.arm("save", Traps.ALWAYS);
        game.tick(110);
        assertTrue(beam.hasSaveFailed());
        traps.disarm();
        game.tick(210);
        assertFalse(beam.hasSaveFailed());
        game.crash();
        level = game.level();
        game.tick(20);
        assertEquals(3, only().blockCount());
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aPieceIsNotSavedBesideTheLastSaveOfTheGroupThatHadIt(boolean crashes) {
        cutABeamThatThenCannotBeSaved();
        game.tick(110);
        assertFalse(level.groups().all().getLast().removeBlock(at(3, 0, 0)));
        assertEquals(List.of(BEAM), afterRestart(crashes));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aGroupWhoseModThrowsAtSavingIsHeldAndNothingIsDoubled(boolean splits) {
        ServerGroup beam = new GroupEntity(level) {
            @Override
            protected void saveFields(Map<String, Object> fields) {
                if (isSaveBroken) {
                    throw new IllegalStateException("broken");
                }
                super.saveFields(fields);
            }
        }.spawn(Pose.at(0, GROUND, 0), BEAM);
        beam.body().setSimulated(true);
        game.server().saveAndFlush();
        isSaveBroken = true;
        beam.removeBlock(at(splits ? 2 : 3, 0, 0));
        game.tick(110);
        assertEquals(splits ? 2 : 1, level.groups().all().size());
        assertFalse(beam.removeBlock(Pos.ZERO));
        assertEquals(List.of(BEAM), afterRestart(true));
    }

    @Test
    void aPieceOfAPieceIsNotSavedEither() {
        ServerGroup rod = simulate(Pose.at(0, GROUND, 0), solid(Pos.ZERO, at(9, 0, 0), "stone"));
        game.server().saveAndFlush();
        rod.removeBlock(at(6, 0, 0));
        game.tick(2);
        level.groups().all().getLast().removeBlock(at(8, 0, 0));
        game.tick(2);
        assertEquals(3, level.groups().all().size());
        failToSave(rod);
        game.tick(110);
        assertEquals(List.of(solid(Pos.ZERO, at(9, 0, 0), "stone")), afterRestart(true));
    }

    @Test
    void suchAPieceIsNotDisassembled() {
        cutABeamThatThenCannotBeSaved();
        assertRefused("cannot be saved", player.aimAt(level.groups().all().getLast())::disassemble);
    }

    @Test
    void suchAPieceIsSavedAlongWithTheDisassemblyOfTheRest() {
        ServerGroup beam = cutABeamThatThenCannotBeSaved();
        game.tick(110);
        assertTrue(player.aimAt(beam).disassemble() > 0, player::said);
        assertEquals(List.of(Map.of(at(3, 0, 0), "barrel{rum}")), afterRestart(true));
    }

    @Test
    void suchAPieceIsSavedOnceTheRestIs() {
        cutABeamThatThenCannotBeSaved();
        game.tick(110);
        isSaveBroken = false;
        game.tick(210);
        assertEquals(
                List.of(1, 2),
                afterRestart(true).stream().map(Map::size).sorted().toList());
    }

    @Test
    void suchAPieceEndsWhenTheRestUnloads() {
        reload(cutABeamThatThenCannotBeSaved());
        game.tick(20);
        assertEquals(List.of(BEAM), contents());
        assertEquals(List.of(BEAM), afterRestart(false));
    }

    @Test
    void suchAPieceGoesToTheJournalIfItUnloadsAlone() {
        ServerGroup beam = cutABeamThatThenCannotBeSaved();
        unload(level.groups().all().getLast());
        game.tick(20);
        assertEquals(beam, only());
        player.commands().restore(level.suggestions().journalEntries().getFirst());
        assertEquals(List.of(1, 2), contents().stream().map(Map::size).sorted().toList());
    }

    private ServerGroup cutABeamThatThenCannotBeSaved() {
        ServerGroup beam = beam();
        game.server().saveAndFlush();
        beam.removeBlock(at(2, 0, 0));
        game.tick(2);
        assertEquals(2, level.groups().all().size());
        failToSave(beam);
        return beam;
    }

    /** A trap would fail the saves of all groups. */
    private void failToSave(ServerGroup broken) {
        isSaveBroken = true;
        level.groups().add(new GroupFeature() {
            @Override
            public void saving(ServerGroup group) {
                if (isSaveBroken && group.equals(broken)) {
                    throw new IllegalStateException("broken");
                }
            }
        });
    }

    private List<Map<Pos, String>> afterRestart(boolean crashes) {
        if (crashes) {
            game.crash();
        } else {
            game.restart();
        }
        level = game.level();
        game.tick(20);
        return contents();
    }

    private List<Map<Pos, String>> contents() {
        return level.groups().all().stream().map(level::contents).toList();
    }

    private ServerGroup beam() {
        ServerGroup beam = simulate(Pose.at(0, GROUND, 0), BEAM);
        player.moveEye(new Vec3(2, 66, 0.5));
        game.tick(2);
        return beam;
    }

    private long drops(String start) {
        return level.effects.stream().filter(effect -> effect.startsWith(start)).count();
    }
}
