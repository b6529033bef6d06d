package dev.zarith.core.server.rights;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.zarith.core.bridge.generated.RightsCalls.Deed;
import dev.zarith.core.bridge.generated.VehiclesCalls.Plan;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.server.Puppet;
import dev.zarith.core.server.command.Commands;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.physics.Crushing;
import dev.zarith.core.server.store.GroupRecord;
import dev.zarith.core.server.vehicle.ServerVehicle;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.IntSupplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a lock keeps a stranger from doing by hand. Each deed is also tried by someone who may do it. */
class LocksTest extends RightsFixture {
    private static final String NETHER = "minecraft:the_nether";

    static List<String> deeds() {
        return List.of("mine", "place", "open", "light", "strip", "steer", "dock", "push", "carry", "refit");
    }

    @ParameterizedTest
    @MethodSource("deeds")
    void aStrangerCannotAndTheOwnerCan(String deed) {
        ServerGroup ship = annsShip();
        assertFalse(does(eve, ship, deed));
        assertTrue(does(ann, ship, deed));
    }

    @ParameterizedTest
    @MethodSource("deeds")
    void theCrewCan(String deed) {
        ServerGroup ship = annsShip();
        assertEquals(1, orders(ann, ship).share("eve"));
        assertTrue(does(eve, ship, deed));
    }

    @ParameterizedTest
    @ValueSource(strings = {"unlock", "operator", "node", "setting", "ownerless"})
    void aLockOpens(String way) throws IOException {
        ServerGroup ship = annsShip();
        assertFalse(does(eve, ship, "mine"));
        assertTold(eve, "Ann has locked this ship");
        switch (way) {
            case "unlock" -> orders(ann, ship).lock(false);
            case "operator" -> eve.gear.isOperator = true;
            case "node" -> eve.gear.permissions.put("zarith.bypass_locks", true);
            case "ownerless" -> ship.body().setOwner(null);
            default -> {
                Files.writeString(folder.resolve("config/zarith-server.properties"), "locks=false");
                level.groups().settings().reload(problem -> {});
            }
        }
        assertTrue(does(eve, ship, "mine"));
    }

    @Test
    void whatIsNoVehicleHasNoLock() {
        ServerGroup crate = crate(0, GROUND, 0);
        crate.body().setOwner(ann.entity.uuid());
        settle();
        assertTrue(push(eve, crate) > 1);
    }

    @Test
    void aStrangerMaySitAsAPassenger() {
        ServerGroup ship = annsShip();
        approach(eve, ship);
        eve.use(ship, BENCH);
        game.tick(20);
        assertEquals(ship.entity(), eve.entity.mount());
        assertEquals(List.of(), eve.chat);
    }

    @Test
    void aDriverWhoIsStruckOffTheCrewLosesTheHelm() {
        ServerGroup ship = annsShip();
        orders(ann, ship).share("Eve");
        assertTrue(does(eve, ship, "steer"));
        assertEquals(1, orders(ann, ship).unshare("Eve"));
        game.tick(10);
        assertNull(eve.entity.mount());
    }

    @ParameterizedTest
    @CsvSource({"false, false, false", "true, true, false", "true, false, true"})
    void aPassengerInheritsTheWheelOfACarOnlyIfTheyMayMoveIt(boolean isUnlocked, boolean isClaimed, boolean inherits) {
        ServerGroup car = simulate(Pose.at(0, GROUND, 0), solid(Pos.ZERO, at(2, 0, 4), "oak_planks"));
        car.body().setOwner(ann.entity.uuid());
        int wheels = level.states().number("coal_block");
        new ServerVehicle(car)
                .fit(new Plan(
                        new Vec3(1.5, 1, 1.5),
                        Side.SOUTH,
                        wheels,
                        Map.of(),
                        null,
                        Map.of(),
                        List.of(new Vec3(1.5, 1, 3.5))));
        for (Puppet who : List.of(ann, eve)) {
            approach(who, car);
            who.use(car, at(1, 0, 1));
        }
        game.tick(20);
        assertEquals(2, car.entity().passengers().size());
        car.membership().title().setUnlocked(isUnlocked);
        if (isClaimed) {
            claims.claim("Ann", at(-8, 0, -8), at(8, 128, 8));
        }
        ann.entity.dismount();
        game.tick(1);
        assertEquals(inherits, eve.entity.mount() != null);
    }

    @Test
    void piecesKeepTheLockAndTheCrewEvenWithNoHelm() {
        ServerGroup ship = annsShip();
        Puppet bob = guest("Bob");
        orders(ann, ship).share("Bob");
        List.of(at(3, 0, 1), at(4, 0, 1), at(5, 0, 1)).forEach(cell -> ship.setBlock(cell, parse("oak_planks")));
        game.tick(1);
        ship.removeBlock(at(3, 0, 1));
        ship.removeBlock(HELM);
        settle();
        assertEquals(2, level.groupEntities().size());
        for (ServerGroup saved : level.groups().all()) {
            ServerGroup part = reload(saved);
            Pos cell = part.blockCount() == 2 ? at(5, 0, 1) : PLANK;
            approach(eve, part);
            eve.mine(part, cell);
            assertNotNull(part.block(cell));
            approach(bob, part);
            bob.mine(part, cell);
            assertNull(part.block(cell));
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void nameCrewAndLockOutlastAStopAndACrash(boolean crashes) {
        ServerGroup before = annsShip();
        game.server().saveAndFlush();
        UUID bob = guest("Bob").entity.uuid();
        orders(ann, before).name("Möwe");
        orders(ann, before).share("Bob");
        game.tick(3);
        ServerGroup ship = comeBack(crashes);
        assertFalse(does(eve, ship, "mine"));
        assertTrue(does(guest("Bob"), ship, "mine"));
        GroupRecord record = level.groups().store().records().getFirst();
        assertEquals(List.of("Möwe", List.of(bob), true), List.of(record.name(), record.crew(), record.isShip()));

        orders(ann, ship).lock(false);
        game.tick(3);
        ServerGroup unlocked = comeBack(crashes);
        assertTrue(does(eve, unlocked, "open"));
    }

    @Test
    void aVehicleThatWasSavedWithoutADeedIsLockedToItsOwner() {
        ServerGroup old = annsShip();
        level.groups().server().rights().setDeed(old.id(), new Deed(false, false, false, List.of()));
        assertFalse(new String(old.save(), StandardCharsets.ISO_8859_1).contains("DEED"));
        ServerGroup ship = reload(old);
        assertFalse(does(eve, ship, "steer"));
        assertTrue(does(ann, ship, "steer"));
        new ServerVehicle(ship).remove();
        assertFalse(does(eve, reload(ship), "mine"));
    }

    @Test
    void inAStrangersClaimTheOwnerBoardsAndSteersButDoesNotBuild() {
        ServerGroup ship = annsShip();
        claims.claim("Eve", at(-20, 0, -20), at(20, 100, 20));
        assertEquals(
                List.of("open", "push", "steer"),
                Stream.of("mine", "place", "light", "dock", "open", "push", "steer")
                        .filter(deed -> does(ann, ship, deed))
                        .toList());
    }

    @ParameterizedTest
    @ValueSource(strings = {"steer", "dock", "push", "carry", "refit"})
    void aClaimOnOneCornerKeepsAnUnlockedShipFromBeingTaken(String deed) {
        ServerGroup ship = annsShip();
        orders(ann, ship).lock(false);
        claims.claim("Ann", at(2, 0, 2), at(20, 100, 20));
        assertFalse(does(eve, ship, deed));
        claims.allowsBreak = (_, _) -> true;
        game.tick(100);
        assertTrue(does(eve, ship, deed));
    }

    @ParameterizedTest
    @ValueSource(strings = {"steer", "push", "carry", "refit"})
    void aClaimOfOneBlockKeepsAnUnlockedShipFromBeingTaken(String deed) {
        ServerGroup ship = annsShip();
        orders(ann, ship).lock(false);
        claims.claim("Ann", at(1, 64, 2), at(1, 64, 2));
        assertFalse(does(eve, ship, deed));
    }

    @ParameterizedTest
    @ValueSource(strings = {"place", "light", "dock"})
    void thePlaceEventIsAsked(String deed) {
        ServerGroup ship = annsShip();
        claims.allowsPlace = (_, _) -> false;
        assertFalse(does(ann, ship, deed));
        claims.allowsPlace = (_, _) -> true;
        assertTrue(does(ann, ship, deed));
    }

    @Test
    void commandsThatAStrangerWasGrantedRespectTheLock() {
        ServerGroup ship = annsShip();
        Commands commands = eve.aimAt(ship);
        for (IntSupplier command : List.<IntSupplier>of(
                commands::disassemble, commands::clear, commands::helm, () -> commands.save("loot"))) {
            assertEquals(0, command.getAsInt());
            assertTold(eve, "Ann has locked");
        }
        eve.gear.isOperator = true;
        assertEquals(1, commands.clear());
    }

    @ParameterizedTest
    @ValueSource(strings = {"lock", "claim", "claim abroad"})
    void aStrangerWhoWasGrantedFetchAndFreezeCannotReachPastAGuard(String guard) {
        ServerGroup ship = annsShip();
        orders(ann, ship).name("Gull");
        if (!guard.equals("lock")) {
            orders(ann, ship).lock(false);
            claims.claim("Ann", at(2, 0, 2), at(10, 100, 10));
        }
        String reason = guard.equals("lock") ? "Ann has locked" : "may not change";
        eve.entity.teleportTo(guard.endsWith("abroad") ? game.server().level(NETHER) : level, new Vec3(-20, 64, -20));
        game.tick(20);
        assertEquals(0, eve.commands().fleet().fetch("Gull"));
        assertTold(eve, reason);
        assertEquals(0, eve.commands().fleet().setFrozen("Gull", true));
        assertTold(eve, reason);

        assertEquals(1, ann.commands().fleet().setFrozen("Gull", true));
        assertEquals(0, eve.commands().fleet().setFrozen("Gull", false));
        eve.gear.isOperator = true;
        assertEquals(1, eve.commands().fleet().setFrozen("Gull", false));
    }

    @Test
    void onlyThoseWhoMayUnfreezeAShipTakeItFromWhereItIsFrozen() {
        ServerGroup ship = annsShip();
        level.groups().server().physics().setFrozen(ship.id(), true);
        assertEquals(0, orders(eve, ship).evict());
        assertTold(eve, "has frozen");
        assertEquals(0, ann.aimAt(ship).fleet().fetch("" + ship.id()));
        assertTold(ann, "has frozen");
        assertEquals(0, ann.aimAt(ship).disassemble());
        eve.moveEye(new Vec3(30, 70, 30));
        assertFalse(does(ann, ship, "dock"));

        ann.gear.permissions.put("zarith.command.unfreeze", true);
        assertTrue(does(ann, ship, "dock"));
    }

    @Test
    void aShipDoesNotBreakIceWithTheRightsOfAPassenger() {
        ServerGroup ship = annsShip();
        approach(eve, ship);
        eve.use(ship, BENCH);
        game.tick(2);
        assertEquals(ship.entity(), eve.entity.mount());
        Pos claimed = at(5, 64, 0);
        Pos free = at(6, 64, 0);
        level.fill(claimed, free, "ice");
        claims.claim("Eve", claimed, claimed);
        Stream.of(claimed, free).forEach(cell -> Crushing.crush(level.groups(), ship.id(), cell));
        assertEquals(List.of("ice", "air"), List.of(level.at(claimed), level.at(free)));
    }

    /** Tries it by the packets that a client sends, and says whether it has had its effect. */
    private boolean does(Puppet who, ServerGroup ship, String deed) {
        if (deed.equals("strip")) {
            ship.setBlock(PLANK, parse("oak_log"));
        } else if (deed.equals("refit")) {
            ship.removeBlock(HELM);
            game.tick(20);
            ship.setBlock(at(1, 1, 0), parse("lectern"));
            // As after a launch, so that the helm counts as lost and not as the first.
            level.groups().server().floating().trim(ship.id(), at(1, 1, 0), null);
        }
        who.gear.hold("air");
        who.entity.connection.input(Set.of(), false);
        approach(who, ship);
        Map<Pos, String> before = level.contents(ship);
        switch (deed) {
            case "mine" -> {
                who.mine(ship, PLANK);
                // Until the client has taken back a break that the server ignored.
                for (int tick = 0; tick < 60; tick++) {
                    game.tick(1);
                    who.client.tick();
                }
            }
            case "place" -> who.place("stone", ship, at(0, 0, 1), Side.WEST, 0.5);
            case "open" -> who.use(ship, HATCH);
            case "strip" -> who.useTool("iron_axe", false, ship, PLANK, Side.UP);
            case "light" -> {
                who.useTool("flint_and_steel", false, ship, PLANK, Side.UP);
                return !level.groups().server().fire().spots(ship.id()).isEmpty();
            }
            case "steer" -> {
                who.use(ship, HELM);
                game.tick(2);
                return ship.entity().equals(who.entity.mount());
            }
            case "dock" -> {
                who.sneak();
                who.useTool("compass", false, ship, HELM, Side.UP);
                return !ship.isActive();
            }
            case "refit" -> {
                who.useTool("compass", false, ship, at(1, 1, 0), Side.UP);
                return new ServerVehicle(ship).helm() != null;
            }
            case "push" -> {
                // Light enough for one player, as it is afloat.
                ship.body().setGravityScale(0.05);
                return push(who, ship) > 0.2;
            }
            default -> {
                level.groups().dragging().set(who.entity.port(), true);
                who.use(ship, at(0, 0, 1));
                return who.client.release(false);
            }
        }
        return !before.equals(level.contents(ship));
    }
}
