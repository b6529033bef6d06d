package dev.zarith.core.riding;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.zarith.core.riding.BodyPort.Role;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RoleTest {
    @ParameterizedTest(name = "{0}")
    @CsvSource(textBlock = """
        # who,                              client, moved here, player, role
        the player at this client,          true,   true,       true,   LOCAL_PLAYER
        the boat that they row,             true,   true,       false,  OWN
        another player,                     true,   false,      true,   SHOWN
        a cow on a client,                  true,   false,      false,  SHOWN
        a cow on the server,                false,  true,       false,  OWN
        a mod's robot player on the server, false,  true,       true,   OWN
        a player on the server,             false,  false,      true,   REPLAYED
        a rowed boat on the server,         false,  false,      false,  REPLAYED
        """)
    void whoMovesAnEntity(String who, boolean isOnClient, boolean isMovedHere, boolean isPlayer, Role role) {
        assertEquals(role, Role.of(isOnClient, isMovedHere, isPlayer));
    }
}
