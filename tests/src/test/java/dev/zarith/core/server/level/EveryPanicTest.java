package dev.zarith.core.server.level;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.bridge.Traps;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.PhysicsFixture;
import dev.zarith.core.server.command.Commands;
import dev.zarith.core.server.group.BlockEdit;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.standin.server.GroupEntity;
import dev.zarith.standin.server.Mob;
import dev.zarith.standin.server.StageAdapter;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A busy level in which one operation always panics. Nothing may be thrown at the game, and no gold lost or won. */
class EveryPanicTest extends PhysicsFixture {
    private static final String GOLD = "gold_block";

    @RegisterExtension
    final Traps traps = new Traps();

    static Stream<Named<String>> operations() {
        return Traps.operations(true);
    }

    @ParameterizedTest
    @MethodSource("operations")
    void theLevelGoesOn(String place) {
        play(place);
    }

    @Test
    void withNoPanicEachStepTakesEffect() {
        play("nowhere");
        assertEquals(List.of(1, 1L, 1L), List.of(player.gear.consumed.size(), drops("harvest"), drops("shatter")));
        assertEquals(GOLD, level.at(at(-8, 64, -8)));
        assertTrue(player.chat.stream().noneMatch(line -> line.startsWith("!")), player.chat::toString);
    }

    private void play(String place) {
        level.fire.spreads = true;
        Map<Pos, String> blocks = new HashMap<>(solid(at(0, 0, 0), at(4, 0, 0), GOLD));
        blocks.put(at(0, 0, 1), "oak_planks");
        ServerGroup beam = simulate(Pose.at(0, GROUND, 0), blocks);
        ServerGroup target = level.spawn(Pose.at(0, 100, 0), Map.of(Pos.ZERO, GOLD, at(20, 0, 0), "stone"));
        simulate(Pose.at(20, GROUND, 20), Map.of(Pos.ZERO, "obsidian"));
        level.put(at(-8, 64, -8), GOLD);
        Mob mob = statue(new Vec3(0.5, 65, 0.5));
        Runnable pass = () -> game.tick(3);
        player.moveEye(new Vec3(2, 66, 0.5));
        game.tick(2);
        long gold = gold();
        level.groups().all().forEach(ServerGroup::save);
        int mined = new BlockEdit(beam).find(at(2, 0, 0)).cell();
        int end = new BlockEdit(beam).find(Pos.ZERO).cell();
        level.groups().reloadFacts();
        mob.isStill = false;
        shoot(new Vec3(4.5, 64.5, -4), new Vec3(0, 0, 3));

        traps.arm(place, Traps.ALWAYS);
        player.client.breakBlock(beam.id(), mined);
        player.upload();
        player.gear.hold(GOLD);
        player.client.placeBlock(beam.id(), end, Side.WEST, new Vec3(0, 0.5, 0.5), false);
        player.upload();
        level.put(at(6, 64, 0), "glass");
        pass.run();
        blast(new Vec3(0.5, 101.2, 0.5)).detonate();
        blast(new Vec3(19.5, 64.5, 20.5)).detonate();
        callTheApi(target);
        level.groups().isSheltered(Pos.ZERO);
        level.groups().server().fire().ignite(beam.id(), at(0, 1, 1), null);
        pass.run();
        runCommands();
        pass.run();
        join().entity.hasMod = false;
        pass.run();
        game.server().autosave();

        traps.disarm();
        game.tick(1);
        assertEquals(gold + player.gear.consumed.size(), gold() + drops("harvest") + drops("shatter"));
    }

    private void callTheApi(ServerGroup group) {
        group.setBlock(at(21, 0, 0), parse("barrel{rum}"));
        group.block(at(21, 0, 0));
        group.removeBlock(at(21, 0, 0));
        group.setPose(group.renderPose(0.5));
        group.setSolid(false);
        group.seating().defaultSeat();
        group.body().mass();
        group.body().velocity();
        group.body().isAsleep();
        GroupEntity.of(group).name = "Bounty";
        GroupEntity.of(group).mount(player.entity.port());
    }

    private void runCommands() {
        Commands commands = player.commands();
        player.moveEye(new Vec3(-7.5, 67, -7.5));
        player.look(new Vec3(0, -1, 0));
        commands.assemble(at(-8, 64, -8), at(-8, 64, -8));
        commands.save("nugget");
        commands.disassemble();
        player.moveEye(new Vec3(-7.5, 80, 7.5));
        commands.car(false, null);
        commands.selftest(new StageAdapter(level));
        commands.drag();
        commands.fleet().list(1);
        commands.stats();
        commands.pause();
    }

    private long gold() {
        Stream<String> aboard = level.groups().all().stream().flatMap(group -> level.contents(group).values().stream());
        return Stream.concat(aboard, level.snapshot().values().stream())
                .filter(GOLD::equals)
                .count();
    }

    private long drops(String way) {
        return level.effects.stream()
                .filter(effect -> effect.startsWith(way + " " + GOLD))
                .count();
    }
}
