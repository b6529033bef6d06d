package dev.zarith.core.server.storage;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.bridge.NativeLibrary;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.LevelFixture;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.standin.block.BlockStates;
import dev.zarith.standin.block.Containers;
import dev.zarith.standin.block.Stack;
import dev.zarith.standin.server.StageAdapter;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SavingTest extends LevelFixture {
    private static final Map<Pos, String> CART = Map.of(at(0, 0, 0), "grass", at(-1, 0, 3), "chest[facing=east]{gold}");
    private static final Pose POSE = new Pose(new Vec3(20.25, 70, -3), heading(30));

    private Vec3 place;

    @Test
    void aGroupSurvivesAGameThatNumbersItsStatesAnew() {
        byte[] save = saved(CART);
        startAnew();
        ServerGroup group = load(place, save);
        assertEquals(CART, level.contents(group));
        assertEquals(POSE.origin(), group.pose().origin());
        assertEquals(POSE.rotation().y(), group.pose().rotation().y(), 1e-12);
    }

    @Test
    void anOlderSaveGoesThroughTheDataFixersOnce() {
        byte[] save = saved(CART);
        for (int run = 0; run < 2; run++) {
            startAnew();
            BlockStates newer = level.states();
            newer.dataVersion++;
            newer.renamed.putAll(
                    Map.of("minecraft:grass", "minecraft:short_grass", "minecraft:short_grass", "minecraft:hay"));
            newer.dataFixer = data -> Containers.add(data, new Stack("fixed", 1));
            ServerGroup group = load(place, save);
            assertEquals(
                    Map.of(at(0, 0, 0), "short_grass", at(-1, 0, 3), "chest[facing=east]{gold,fixed}"),
                    level.contents(group));
            save = group.save();
        }
    }

    @Test
    void blocksOfARemovedModComeBackWithIt() {
        Map<Pos, String> armed = Map.of(
                at(0, 0, 0),
                "stone",
                at(1, 0, 0),
                "pirates:cannon[armed=true]{shot}",
                at(2, 0, 0),
                "pirates:sail",
                at(3, 0, 0),
                "magenta_concrete");
        level.states().mods.add("pirates");
        byte[] save = saved(armed);

        startAnew();
        ServerGroup group = load(place, save);
        assertEquals("magenta_concrete{shot}", describe(group.block(at(1, 0, 0))));
        assertRefused("the pirates:cannon at", player.aimAt(group)::disassemble);
        player.mine(group, at(2, 0, 0));
        assertEquals(1, level.effects.size(), "a stand-in drops nothing");
        save = group.save();

        startAnew();
        level.states().mods.add("pirates");
        Map<Pos, String> expected = new HashMap<>(armed);
        expected.remove(at(2, 0, 0));
        assertEquals(expected, level.contents(load(place, save)));
    }

    @Test
    void aDamagedSaveIsKeptAndReportedAndOthersLoad() {
        byte[] save = saved(CART);
        byte[] damaged = save.clone();
        damaged[40] ^= 1;
        ServerGroup broken = assertKept(damaged, "its checksum does not match");
        assertEquals(CART, level.contents(load(place, save)));

        player.commands().clear(broken.id());
        assertArrayEquals(
                damaged,
                assertDoesNotThrow(() -> level.groups()
                        .journal()
                        .read(level.groups().journal().entries().getFirst())
                        .getFirst()
                        .save()));
        assertRefused("checksum", player.commands()::restore);
    }

    @Test
    void aSaveOfANewerGameIsKept() {
        byte[] save = saved(CART);
        level.states().dataVersion--;
        assertKept(save, "newer Minecraft (data version 4790; this one has 4789)");
    }

    @Test
    void aSaveThatADataFixerChokesOnIsKept() {
        byte[] save = saved(CART);
        level.states().dataVersion++;
        level.states().dataFixer = _ -> {
            throw new IllegalArgumentException("no such item");
        };
        assertKept(save, "no such item");
    }

    @Test
    void withoutALibraryGroupsAreSavedBackUnchanged() {
        byte[] save = saved(CART);
        startWithoutLibrary("no library for this toaster");
        player.upload();
        assertKept(save, "toaster");
        level.put(Pos.ZERO, "stone");
        assertRefused("toaster", () -> player.commands().assemble(Pos.ZERO, Pos.ZERO));
        assertEquals(0, player.commands().selftest(new StageAdapter(level)));
        assertTrue(player.chat.stream().anyMatch(line -> line.matches("!FAILED, library.*toaster.*")));
    }

    @Test
    void savingStillWorksAfterTheEntityOrTheLevelHasGone() {
        long handles = NativeLibrary.openHandles();
        ServerGroup unloaded = level.spawn(POSE, CART);
        ServerGroup closed = level.spawn(POSE, CART);
        Vec3 position = closed.entity().position();
        unloaded.removed(false);
        game.close();
        assertEquals(handles - 1, NativeLibrary.openHandles());
        startAnew();
        assertEquals(CART, level.contents(load(position, unloaded.save())));
        assertEquals(CART, level.contents(load(position, closed.save())));
    }

    private byte[] saved(Map<Pos, String> contents) {
        ServerGroup group = level.spawn(POSE, contents);
        place = group.entity().position();
        return unload(group);
    }

    private ServerGroup assertKept(byte[] save, String reason) {
        ServerGroup group = load(place, save.clone());
        game.tick(3);
        assertSame(group, only());
        assertFalse(group.isActive());
        assertThrows(IllegalStateException.class, () -> group.removeBlock(Pos.ZERO));
        assertArrayEquals(save, group.save());
        player.commands().fleet().list(1);
        assertSaid(reason);
        return group;
    }
}
