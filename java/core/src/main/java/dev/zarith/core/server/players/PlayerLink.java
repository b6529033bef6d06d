package dev.zarith.core.server.players;

import dev.zarith.core.bridge.BridgeException;
import dev.zarith.core.bridge.generated.ServerCalls.Outgoing;
import dev.zarith.core.bridge.generated.ServerCalls.Sender;
import dev.zarith.core.constants.Status;
import dev.zarith.core.server.group.GroupFeature;
import dev.zarith.core.server.group.GroupHost;
import dev.zarith.core.server.group.ServerGroup;
import dev.zarith.core.server.port.PlayerPort;
import dev.zarith.core.server.port.ViewerPort;
import dev.zarith.core.text.Log;
import dev.zarith.core.text.Message;
import dev.zarith.core.text.Text;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Carries payloads between one level's native server and its players. */
public final class PlayerLink implements GroupFeature {
    private final GroupHost host;
    private final Map<Integer, PlayerPort> players = new HashMap<>();
    /** Those of the players who lack the mod. */
    private final Map<Integer, ViewerPort> unmodded = new HashMap<>();
    /** Each is acted on once in a player's stay, however many packets have it. */
    private final Map<Integer, Set<Fault>> faults = new HashMap<>();

    private long payloadsSent;
    private long bytesSent;

    public PlayerLink(GroupHost host) {
        this.host = host;
    }

    /** Lets payloads reach a player who tracks nothing and has sent nothing. */
    void meet(PlayerPort player) {
        players.put(player.id(), player);
    }

    /** For a player whose payloads the library has been told to write as the game's own packets. */
    void sendGamePackets(ViewerPort viewer) {
        unmodded.put(viewer.asPlayer().id(), viewer);
    }

    @Override
    public void viewerAdded(ServerGroup group, PlayerPort player) {
        meet(player);
        host.server().startTracking(player.id(), group.id());
        flush();
    }

    @Override
    public void viewerRemoved(ServerGroup group, PlayerPort player) {
        host.server().stopTracking(player.id(), group.id());
    }

    /**
     * Returns how many intents may have come of it. Call {@link #flush} afterwards, so that the answer to a greeting
     * cannot be lost to a change of dimension.
     */
    public int receive(PlayerPort player, byte[] payload) {
        players.put(player.id(), player);
        try {
            Sender sender = new Sender(player.id(), player.eye(), player.reach(), Dragging.hasHands(player));
            Integer requests = host.server().receive(sender, payload);
            if (requests != null) {
                return requests;
            }
            if (isFirst(player.id(), Fault.FLOOD)) {
                Log.warn("Throttling " + player.uuid() + ", who is over the limit of packets per player");
            }
        } catch (BridgeException refused) {
            if (refused.kind() == Status.VERSION_MISMATCH) {
                flush();
                if (isFirst(player.id(), Fault.VERSION)) {
                    player.disconnect(Text.VERSION_MISMATCH.with(refused.getMessage()));
                }
            } else if (isFirst(player.id(), Fault.BAD_PACKET)) {
                Log.warn("Ignoring bad packets of " + player.uuid() + ": " + refused.getMessage());
            }
        }
        return 0;
    }

    /** Forgets those who have left the level, with all that they were still to get. */
    public void dropAbsentPlayers() {
        for (PlayerPort player : List.copyOf(players.values())) {
            if (!player.isPresent()) {
                players.remove(player.id());
                unmodded.remove(player.id());
                faults.remove(player.id());
                host.server().removePlayer(player.id());
            }
        }
    }

    public void flush() {
        for (Outgoing outgoing : host.server().drainOutgoing()) {
            ServerGroup group = outgoing.toTrackers() ? host.index().find(outgoing.id()) : null;
            PlayerPort player = outgoing.toTrackers() ? null : players.get(outgoing.id());
            ViewerPort viewer = outgoing.toTrackers() ? null : unmodded.get(outgoing.id());
            if (group != null) {
                group.entity().sendToTrackers(outgoing.payload());
            } else if (viewer != null) {
                sendGamePacket(viewer, outgoing);
            } else if (player != null) {
                player.send(outgoing.payload());
            }
            payloadsSent++;
            bytesSent += outgoing.payload().length;
        }
    }

    /** A packet that the game cannot read must cost that player a picture, not the server its tick. */
    private void sendGamePacket(ViewerPort viewer, Outgoing packet) {
        try {
            viewer.sendPacket(packet.payload());
        } catch (RuntimeException | LinkageError refused) {
            if (isFirst(packet.id(), Fault.GAME_PACKET)) {
                Log.warn("The game refuses packets for a player without Zarith", refused);
            }
        }
    }

    public Message stats() {
        return Text.STATS_NETWORK.with(payloadsSent, bytesSent);
    }

    private boolean isFirst(int player, Fault fault) {
        return faults.computeIfAbsent(player, _ -> EnumSet.noneOf(Fault.class)).add(fault);
    }

    private enum Fault {
        FLOOD,
        VERSION,
        BAD_PACKET,
        GAME_PACKET
    }
}
