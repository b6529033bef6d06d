package dev.zarith.core.server.mods;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.LevelFixture;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.level.GroupEvent;
import dev.zarith.core.server.mods.ModBlockPort.Aboard;
import dev.zarith.core.server.port.PlayerPort;
import dev.zarith.scene.Scene;
import dev.zarith.scene.Scenes;
import dev.zarith.standin.server.Level;
import dev.zarith.standin.server.Snowball;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The example's cannon, on a raft that Ann has launched. She stands behind it, and it points along the grid's +z. */
class CannonTest {
    private static final Pos CANNON = new Pos(3, 1, 4);

    @RegisterExtension
    final Scenes scenes = new Scenes();

    private final List<String> clicks = new ArrayList<>();
    private final List<Snowball> balls = new ArrayList<>();
    private Scene scene;
    private Mod mod;
    private ServerGroup raft;
    private Vec3 clicked;

    @BeforeEach
    void launch() {
        scene = scenes.play("world flat");
        mod = new Mod(scene.game());
        mod.listeners.add(this::fire);
        scene.play("""
                /fill -2 64 -2 2 64 2 oak_planks
                /setblock 0 65 1 lectern[facing=north]
                /setblock 1 65 2 dispenser[facing=south]
                join Ann
                /tp 0.5 65 -0.5
                /give compass
                look 0.5 65.5 1.5
                use
                wait 10
                use
                wait 10
                pin 1 37
                release 1
                stand 1 3.5 1.05 1.5
                wait 20
                /give gunpowder
                look 1 3.25 1.75 4
                """);
        raft = scene.group(1);
    }

    @Test
    void aClickOnItsBackFiresOnceAndTheHitNamesTheBlock() {
        // The wall's grid is turned a quarter further, so that the ball meets its west side, 6 blocks ahead.
        Pose pose = new Pose(raft.pose().toWorld(new Vec3(6, 0, 11)), LevelFixture.heading(37 + 90));
        ServerGroup wall = level().spawn(pose, LevelFixture.solid(Pos.ZERO, new Pos(0, 3, 4), "stone"));
        List<List<Object>> hits = new ArrayList<>();
        List<Double> depths = new ArrayList<>();
        level().groups().events().tellTo(List.of(event -> {
            var hit = ((GroupEvent.Struck) event).hit();
            hits.add(List.of(hit.projectile(), hit.group(), hit.cell(), hit.side()));
            depths.add(pose.toLocal(hit.point()).x());
            new ModValue(hit.group(), null, "lifts:hits").set(new byte[] {(byte) hits.size()});
        }));
        scene.play("use\nwait 10\nuse\nwait 10");
        assertEquals(List.of("Ann 3 1 4 NORTH", "Ann 3 1 4 NORTH"), clicks);
        assertEquals(
                0, raft.pose().toLocal(clicked).minus(new Vec3(3.25, 1.75, 4)).length(), 0.05);
        assertEquals(List.of(List.of(balls.getFirst(), wall, new Pos(0, 1, 2), Side.WEST)), hits);
        assertEquals(0, depths.getFirst(), 0.01);
        assertArrayEquals(new byte[] {1}, new ModValue(wall, null, "lifts:hits").get());
        assertEquals(1, balls.size(), "it takes two seconds to load");
        scene.play("wait 20\nuse\nwait 10");
        assertEquals(2, hits.size());
    }

    @Test
    void aClickThatItPassesOnOrThatSneaksPastPlacesOrOpens() {
        scene.play("/give stone\nlook 1 3.5 2 4.5\nuse\nwait 20");
        assertEquals(List.of("Ann 3 1 4 UP"), clicks);
        assertTrue(scene.game().player("Ann").onServer().menu != null);
        int blocks = raft.blockCount();
        scene.play("keys sneak\nwait 10\nlook 1 3.5 1.5 4\nuse\nwait 10");
        assertEquals(List.of(1, blocks + 1), List.of(clicks.size(), raft.blockCount()));
    }

    @Test
    void aStrangerCannotFireALockedShipNorOneInAClaim() {
        scene.play("stand 1 0.5 1.05 0.5\njoin Bob\nstand 1 3.5 1.05 1.5\nwait 20\nlook 1 3.5 1.5 4\nuse\nwait 5");
        assertEquals(List.of(), clicks);
        scene.play("as Ann\nlook 1 0.5 0.9 1.5\n/zarith unlock\nas Bob");
        scene.game().setup.claims.claim("Cem", new Pos(-9, 60, -9), new Pos(9, 70, 9));
        scene.play("use\nwait 5");
        assertEquals(List.of(), clicks);
        scene.game().setup.claims.allowsBreak = (_, _) -> true;
        scene.play("use\nwait 5");
        assertEquals(List.of("Bob 3 1 4 NORTH"), clicks);
    }

    @Test
    void aDoorIsHeardToo() {
        raft.setBlock(CANNON, level().states().parse("oak_door[facing=south]"));
        scene.play("wait 5\nuse\nwait 5");
        assertEquals(List.of("Ann 3 1 4 NORTH"), clicks);
        assertEquals(
                "false", level().states().get(raft.block(CANNON).state()).name().get("open"));
    }

    @Test
    void aListenerMayThrowOrEndTheGroup() {
        mod.listeners.addFirst((_, _, _, _) -> {
            throw new ArithmeticException("no powder");
        });
        List<String> log = Mod.errorsOf(() -> scene.play("use\nwait 5\nuse\nwait 5"));
        assertEquals(1, log.size(), log::toString);
        assertTrue(log.getFirst().matches("A mod's onUse threw.*minecraft:dispenser at 3 1 4.*no powder"));

        mod.listeners.set(0, (_, block, _, _) -> {
            block.group().discard();
            return false;
        });
        assertEquals(List.of(), Mod.errorsOf(() -> scene.play("use\nwait 5")));
        assertEquals(List.of(List.of(), List.of()), List.of(clicks, level().groupEntities()));
    }

    private boolean fire(PlayerPort player, Aboard block, Side side, Vec3 point) {
        clicks.add(player.name() + " " + block.position() + " " + side);
        clicked = point;
        ServerGroup group = block.group();
        Side ahead = group.host().states().facing(block.state());
        if (side != ahead.opposite()) {
            return false;
        }
        ModValue loadedAt = new ModValue(group, block.position(), "lifts:loaded_at");
        long now = level().gameTime();
        if (loadedAt.get() == null || now >= ByteBuffer.wrap(loadedAt.get()).getLong()) {
            loadedAt.set(ByteBuffer.allocate(8).putLong(now + 40).array());
            Vec3 muzzle = group.pose().centreOf(block.position().beside(ahead));
            Vec3 aim = muzzle.minus(group.pose().centreOf(block.position()));
            balls.add(level().add(new Snowball(level()), muzzle));
            balls.getLast().velocity = aim.times(3);
            group.body().applyImpulse(aim.times(-6000), muzzle);
        }
        return true;
    }

    private Level level() {
        return scene.game().level();
    }
}
