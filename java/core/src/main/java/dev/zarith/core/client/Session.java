package dev.zarith.core.client;

import dev.zarith.core.bridge.BlockSource;
import dev.zarith.core.bridge.BridgeException;
import dev.zarith.core.bridge.NativeClient;
import dev.zarith.core.bridge.frame.GroupView;
import dev.zarith.core.client.port.ClientPorts;
import dev.zarith.core.client.port.ConnectionPort;
import dev.zarith.core.client.port.DrivingPort;
import dev.zarith.core.client.view.Ambience;
import dev.zarith.core.client.view.Cracks;
import dev.zarith.core.client.view.Fittings;
import dev.zarith.core.client.view.Ropes;
import dev.zarith.core.client.view.Waterlines;
import dev.zarith.core.constants.Status;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.riding.ClientRiders;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The groups of one level on one connection. */
public final class Session {
    private final ConnectionPort connection;
    private final ThrottledLog problems;
    private final WorldLight light;
    private final NativeClient client;
    /** For all that the game calls and that does not catch failures itself. */
    private final NativeClient forgiving;

    private final WorldLight.Stale stale;
    private final Scene scene;
    private final Scenery scenery;
    private final Aim aim;
    private final Mining mining;
    private final Using using;
    private final Picking picking;
    private final Ambience ambience;
    private final Waterlines waterlines;
    private final Cracks cracks;
    private final Fittings fittings;
    private final Ropes ropes;
    private final Fires fires;
    private final Driving driving;
    private final DriveSounds sounds;
    private final ClientRiders riders;
    private boolean isRefused;
    private boolean isPaused;

    Session(ClientPorts ports, ClientConfig config, ThrottledLog problems) {
        this.problems = problems;
        connection = ports.connection();
        light = new WorldLight(ports.light());
        BlockSource blocks = new GuardedBlocks(ports.blocks(), problems);
        client = new NativeClient(blocks, light);
        forgiving = client.forgiving(failed -> problems.report("The library refused a call", failed));
        stale = client::invalidateLight;
        scene = new Scene(client, ports.graphics(), config, problems);
        scenery = new Scenery(forgiving, ports);
        aim = new Aim(client, scene, ports.player(), problems);
        Runnable send = () -> {
            ports.player().sendSelectedSlot();
            flush();
        };
        mining =
                new Mining(forgiving, aim, ports.player(), new MiningEffects(forgiving, blocks, ports.effects()), send);
        riders = new ClientRiders(client, ports.riding(), this::flush);
        driving = new Driving(forgiving);
        sounds = new DriveSounds(forgiving.driving(), aim, ports.effects());
        picking = new Picking(aim, ports.player());
        ambience = new Ambience(forgiving.ambience(), scene::hasGroups, light::at);
        waterlines = new Waterlines(forgiving.ambience(), blocks, ports);
        cracks = new Cracks(forgiving.ambience());
        fittings = new Fittings(forgiving, ports.fittings(), aim::eye, problems::report);
        ropes = new Ropes(forgiving, light::at);
        fires = new Fires(forgiving, aim, ports.effects());
        using = new Using(forgiving, aim, mining, driving, ropes, ports.player(), send);
    }

    public Scene scene() {
        return scene;
    }

    public ClientRiders riders() {
        return riders;
    }

    public Scenery scenery() {
        return scenery;
    }

    public Picking picking() {
        return picking;
    }

    public Ambience ambience() {
        return ambience;
    }

    public Waterlines waterlines() {
        return waterlines;
    }

    public Cracks cracks() {
        return cracks;
    }

    public Fittings fittings() {
        return fittings;
    }

    public Ropes ropes() {
        return ropes;
    }

    public Fires fires() {
        return fires;
    }

    public Aim aim() {
        return aim;
    }

    public Mining mining() {
        return mining;
    }

    public Driving driving() {
        return driving;
    }

    public Using using() {
        return using;
    }

    /** A group as it is drawn {@code partialTick} after the last tick, good until the next call. */
    public @Nullable GroupView view(int group, double partialTick) {
        return forgiving.view(group, partialTick);
    }

    /** Where a passenger of a group sits at the end of this tick, once the server has said so. */
    public @Nullable Vec3 seat(int group, int entity) {
        return forgiving.seat(group, entity);
    }

    /** The state of the block at a position of a group's grid, if there is one. */
    public @Nullable Integer stateAt(int group, Pos position) {
        return forgiving.stateAt(group, position);
    }

    /** Where a group's blocks are in its grid. */
    public List<Pos> positions(int group) {
        return forgiving.positions(group);
    }

    /** Says that the light or a block has changed in a section of the world. */
    public void sectionChanged(int x, int y, int z) {
        light.changed(x, y, z, stale);
    }

    /** Reads the driver's keys. Call it at the end of each tick that has a player, before the session's own end. */
    public void drive(DrivingPort player) {
        if (!isPaused) {
            driving.tick(player);
        }
    }

    void startTick(boolean paused) {
        isPaused = paused;
        aim.startTick();
        try {
            // The options menu pauses the game, which still shows behind it.
            scene.followOptions();
            if (!paused) {
                light.trim(stale);
                client.tick();
                riders.startTick();
                scene.tick();
                fires.tick();
                waterlines.tick();
                cracks.tick();
                ropes.tick();
                fittings.tick();
                sounds.tick();
                scenery.tick();
                using.tick();
            }
        } catch (BridgeException failed) {
            problems.report("A client tick failed", failed.toString());
        }
    }

    void endTick() {
        aim.endTick();
        riders.endTick();
        mining.share(cracks);
        flush();
    }

    void receive(byte[] payload) {
        if (isRefused) {
            return;
        }
        try {
            scene.groupsMayHaveChanged();
            scenery.received();
            client.receive(payload);
        } catch (BridgeException refused) {
            if (refused.kind() == Status.VERSION_MISMATCH) {
                isRefused = true;
                connection.disconnect(String.valueOf(refused.getMessage()));
            } else {
                problems.report("A packet was dropped", String.valueOf(refused.getMessage()));
            }
        }
    }

    void close() {
        scene.close();
        scenery.close();
        fittings.close();
        client.close();
    }

    /** Until the server listens, the greeting waits in the library. */
    private void flush() {
        if (connection.canSend()) {
            forgiving.drainOutgoing().forEach(connection::send);
        }
    }
}
