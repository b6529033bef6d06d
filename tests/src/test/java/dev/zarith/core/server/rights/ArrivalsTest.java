package dev.zarith.core.server.rights;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.command.Conversions;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.storage.StructureFolder;
import dev.zarith.core.text.Refusal;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Groups that a command or a mod puts somewhere, for a player who is no operator. */
class ArrivalsTest extends RightsFixture {
    private static final Map<Pos, String> BEAM = solid(Pos.ZERO, at(29, 0, 0), "oak_planks");
    private static final Pose SOUTH = Pose.at(0, GROUND, 10);

    @BeforeEach
    void demote() {
        player.gear.isOperator = false;
    }

    @Test
    void aModLoadsNoBlockIntoAClaimHoweverSmallNorWhereNoneCanBeAsked() throws Refusal {
        byte[] file = fileOf("beam", BEAM);
        // Block 27 has its middle at (27.5 cos 30 - 0.5 sin 30, 10 + 27.5 sin 30 + 0.5 cos 30).
        claims.claim("Ann", at(23, 64, 24), at(23, 64, 24));
        assertRefusal("block at 23 64 24", () -> mod().load(file, new Pose(SOUTH.origin(), heading(30))));
        claims.allowsPlace = (_, cell) -> cell.x() != 3;
        assertRefusal("block at 3 64 10", () -> mod().load(file, SOUTH));
        claims.allowsPlace = (_, _) -> true;
        level.chunks.bar(1, 0);
        assertRefusal("not loaded", () -> mod().load(file, SOUTH));
        player.gear.isOperator = true;
        assertEquals(BEAM, level.contents(mod().load(file, SOUTH)));
    }

    @Test
    void aFileGivesNothingThatThePlayerCouldNotLaunch() throws Refusal {
        byte[] bedrock = fileOf("bedrock", Map.of(Pos.ZERO, "bedrock"));
        byte[] beam = fileOf("beam", BEAM);
        assertRefusal("bedrock at 0 64 10", () -> mod().load(bedrock, SOUTH));
        player.become("adventure");
        assertRefusal("you may not change", () -> mod().load(beam, SOUTH));
        assertEquals(
                1, new Conversions(level.groups(), null).load(bedrock, SOUTH).blockCount());
        assertEquals(1, groupsInTheLibrary());
    }

    @Test
    void noCommandTakesTheEndOfAGroupIntoAClaimOrOutOfOne() throws Refusal {
        fileOf("beam", BEAM);
        ServerGroup beam = level.spawn(Pose.at(-15, GROUND, -10), BEAM);
        player.moveEye(new Vec3(0.5, GROUND + 1.62, 0.5));
        player.look(new Vec3(0, 0, 1));
        claims.claim("Ann", at(12, 0, 0), at(40, 99, 40));
        assertRefused("may not change", () -> player.commands().load("beam"));
        assertRefused("may not change", () -> player.commands().fleet().fetch("" + beam.id()));

        claims.claim("Ann", at(12, 0, -40), at(40, 99, 0));
        assertRefused("may not change", player.commands()::clear);
        assertEquals(1, ann.commands().clear());
        game.tick(1);
        assertRefused("may not change", player.commands()::restore);
        assertEquals(1, ann.commands().restore());
    }

    @Test
    void aModDocksOverNoBystanderAndNoOtherGroup() throws Refusal {
        ServerGroup beam = level.spawn(Pose.at(0, GROUND, 10.4), BEAM);
        ServerGroup other = level.spawn(Pose.at(7, GROUND, 9.6), Map.of(Pos.ZERO, "stone"));
        assertRefusal("in the way at 7 64 10", () -> mod().disassemble(beam));
        other.discard();
        ann.moveEye(new Vec3(4.5, GROUND + 1.62, 10.05));
        assertRefusal("in the way at 4 64 10", () -> mod().disassemble(beam));
        ann.moveEye(new Vec3(4.5, GROUND + 1.62, 8));
        mod().disassemble(beam);
        assertEquals("oak_planks", level.at(at(4, 64, 10)));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aShipThatAModDocksKeepsItsNameAndCrew(boolean isByServer) throws Refusal {
        ServerGroup ship = annsShip();
        title(ship).rename("Gull");
        title(ship).setCrew(List.of(eve.entity.uuid()));
        new Conversions(level.groups(), isByServer ? null : ann.entity.port()).disassemble(ship);

        level.fill(at(-2, 63, -2), at(4, 63, 4), "air");
        eve.gear.hold("compass");
        for (int click = 0; click < 2; click++) {
            game.tick(10);
            level.groups().input().useInWorld(eve.entity.port(), at(1, 65, 1), false);
        }
        assertEquals("Gull", only().entity().customName());
        assertEquals(ann.entity.uuid(), title(only()).owner());
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aBlockThatAModTakesWhileItsClaimsAreAskedDoesNotLandAsWell(boolean isByCommand) {
        ServerGroup group = level.spawn(SOUTH, Map.of(Pos.ZERO, "stone", at(1, 0, 0), "gold_block"));
        claims.allowsPlace = (_, _) -> {
            group.removeBlock(at(1, 0, 0));
            return true;
        };
        if (isByCommand) {
            assertEquals(0, player.aimAt(group).disassemble());
        } else {
            assertThrows(Refusal.class, () -> mod().disassemble(group));
        }
        assertEquals(0, Collections.frequency(level.snapshot().values(), "gold_block"));
        assertEquals(Map.of(Pos.ZERO, "stone"), level.contents(only()));
    }

    private Conversions mod() {
        return new Conversions(level.groups(), player.entity.port());
    }

    /** It also stays in the server's folder. */
    private byte[] fileOf(String name, Map<Pos, String> blocks) throws Refusal {
        ServerGroup original = level.spawn(Pose.at(0, GROUND, 0), blocks);

        assertEquals(blocks.size(), ann.aimAt(original).save(name));
        original.discard();
        ann.moveEye(new Vec3(0, 100, -20));
        return new StructureFolder(level.port()).read(name);
    }

    private void assertRefusal(String words, Executable call) {
        List<Object> before = everything();
        String reason = assertThrows(Refusal.class, call).getMessage();
        assertTrue(reason.contains(words), reason);
        assertEquals(before, everything());
    }
}
