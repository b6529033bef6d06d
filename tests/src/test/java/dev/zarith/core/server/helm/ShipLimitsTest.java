package dev.zarith.core.server.helm;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;

import dev.zarith.core.math.Pos;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.vehicle.ServerVehicle;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ShipLimitsTest extends HelmFixture {
    private static final String FULL = "Ann has 1 ship(s), and this server allows 1";

    private ServerGroup first;

    @BeforeEach
    void launchOne() throws IOException {
        raftIn("flat");
        configure("ships_per_player = 1\nmax_launch_blocks = " + (RAFT + 1));
        first = launch();
        scene.play("wait 60");
    }

    @Test
    void aShipCountsWhileItIsUnloadedAndItsOwnerCanFindIt() {
        scene.play("/zarith name Gull");
        raftAt(2000);
        scene.play("wait 100\nsave\ncrash\n/give compass\nlook 2000.5 65.5 1.5");
        assertEquals(List.of(), level().groupEntities());
        assertRefused(FULL);
        assertHas(told("/zarith ships"), "\"Gull\" (Ann): 26 block(s) at 0 ");
        assertHas(told("/zarith fetch Gull"), "is for operators");

        ann().gear.isOperator = true;
        assertHas(click(), "is ready");
    }

    @Test
    void dockingMakesRoom() {
        assertHas(dock(), "26");
        raftAt(20);
        launch();
    }

    @Test
    void aHullWithNoHelmStillCountsAndGetsOneBack() {
        Pos helm = new ServerVehicle(first).helm();
        String lectern = level().contents(first).get(helm);
        first.removeBlock(helm);
        scene.play("wait 110\ncrash\n/give compass");
        raftAt(20);
        click();
        assertHas(click(), FULL);

        ServerGroup hull = level().groups().all().getFirst();
        hull.setBlock(helm, level().states().parse(lectern));
        scene.play("wait 60\n/tp 0.5 65.2 -0.5\nwait 20\nlook 0.5 65.5 1.5");
        click();
        assertNotNull(new ServerVehicle(hull).helm());
    }

    @Test
    void aGroupThatNeverHadAHelmGetsNonePastTheLimit() {
        raftAt(20);
        ann().gear.isOperator = true;
        scene.play("/zarith assemble 18 64 -2 22 65 2\nwait 40\n/tp 20.5 65.2 -0.5\nwait 20\nlook 20.5 65.5 1.5");
        ann().gear.isOperator = false;
        assertHas(click(), FULL);
        assertNull(new ServerVehicle(level().groups().all().getLast()).helm());
    }

    @Test
    void aGiftIsRefusedPastTheLimit() {
        scene.play("join Bob");
        raftAt(20);
        scene.play("/give compass\nuse\nwait 10\nuse\nwait 70\n/zarith give Ann\nas Ann");
        assertEquals(2, level().groupEntities().size());
        assertHas(told("/zarith accept"), FULL);
    }

    @Test
    void aShipGrowsOnlyToTheLimit() {
        scene.play("/give oak_planks\nlook 1.5 65 -1.5\nuse\nwait 10");
        assertEquals(RAFT + 1, first.blockCount());
        assertHas(told("look -1.5 65 -1.5\nuse\nwait 10"), "at most 27 blocks");
        assertEquals(RAFT + 1, first.blockCount());
    }

    private void raftAt(int x) {
        scene.play("/fill %d 64 -2 %d 64 2 oak_planks".formatted(x - 2, x + 2));
        scene.play("/setblock %d 65 1 lectern[facing=north]".formatted(x));
        scene.play("/tp %d.5 65 -0.5\nwait 60\nlook %d.5 65.5 1.5".formatted(x, x));
    }
}
