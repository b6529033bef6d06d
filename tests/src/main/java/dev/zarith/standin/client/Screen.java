package dev.zarith.standin.client;

import dev.zarith.core.bridge.generated.ArrowsCalls.ArrowPose;
import dev.zarith.core.client.port.ConnectionPort;
import dev.zarith.core.client.port.DrivingPort;
import dev.zarith.core.client.port.EffectsPort;
import dev.zarith.core.client.port.SceneryPort;
import dev.zarith.core.client.port.Shade;
import dev.zarith.core.constants.FluidIds;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.text.Message;
import dev.zarith.standin.block.BlockState;
import dev.zarith.standin.entity.Entity;
import dev.zarith.standin.entity.Key;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Notes all that Zarith shows, plays, logs and sends at a client. */
public final class Screen implements ConnectionPort, EffectsPort, SceneryPort, DrivingPort {
    public final List<String> chat = new ArrayList<>();
    public final List<String> log = new ArrayList<>();

    /** Each line above the hotbar, with {@code cleared} for its end. */
    public final List<String> dashboard = new ArrayList<>();

    public final List<Vec3> hitSounds = new ArrayList<>();
    public final List<Vec3> breakSounds = new ArrayList<>();
    public final List<Vec3> chips = new ArrayList<>();
    public final List<Vec3> debris = new ArrayList<>();
    public final List<Vec3> smoke = new ArrayList<>();
    public int crackles;

    /** The names of the other sounds that were played. */
    public final List<String> sounds = new ArrayList<>();

    /** The sections of terrain that were to be meshed again, and the arrows that were placed and launched. */
    public final List<Pos> rebuilt = new ArrayList<>();

    public final Map<Integer, ArrowPose> placedArrows = new HashMap<>();
    public final Map<Integer, Vec3> launchedArrows = new HashMap<>();
    public Runnable whenRebuilding = () -> {};

    /** Sees each of Zarith's payloads as it is sent. */
    public Consumer<byte[]> onSend = _ -> {};

    /** Takes the place of the connection for Zarith's payloads, as another loader would. */
    public @Nullable Consumer<byte[]> toServer;

    public boolean serverListens = true;

    /** The presses of the key that shifts up, less those of the one that shifts down, that are still to be read. */
    public int shifts;

    /** Why Zarith has ended the connection, or the empty string. */
    public String disconnected = "";

    private final Client client;

    Screen(Client client) {
        this.client = client;
    }

    /** What the game's light engine gives for a cell that stores {@code level}. */
    public int skyLight(int level, int x, int y, int z) {
        Shade shade = Shade.of(this);
        return shade == null ? level : shade.skyLight(level, x, y, z);
    }

    @Override
    public boolean canSend() {
        return serverListens;
    }

    @Override
    public void send(byte[] payload) {
        onSend.accept(payload);
        if (toServer == null) {
            client.send(server -> server.payload(payload));
        } else {
            toServer.accept(payload);
        }
    }

    @Override
    public void disconnect(String reason) {
        disconnected = reason;
    }

    @Override
    public void tell(String message) {
        chat.add(message);
    }

    @Override
    public void playHitSound(int state, Vec3 place) {
        hitSounds.add(place);
    }

    @Override
    public void playBreakSound(int state, Vec3 place) {
        breakSounds.add(place);
        client.buttons.blocksBroken++;
    }

    @Override
    public void addChip(int state, Vec3 place) {
        chips.add(place);
    }

    @Override
    public void addDebris(int state, Vec3 place, Vec3 outward) {
        debris.add(place);
    }

    @Override
    public void addSmoke(Vec3 place) {
        smoke.add(place);
    }

    @Override
    public void playCrackle(Vec3 place) {
        crackles++;
    }

    @Override
    public void playSound(String name, Vec3 place, float volume, float pitch) {
        sounds.add(name);
    }

    @Override
    public void show(Shade shade) {
        Shade.publish(this, shade);
    }

    @Override
    public void rebuild(int x, int y, int z) {
        rebuilt.add(new Pos(x, y, z));
        whenRebuilding.run();
    }

    @Override
    public void placeArrow(int arrow, ArrowPose pose) {
        placedArrows.put(arrow, pose);
        Entity entity = client.level().find(arrow);
        if (entity != null) {
            entity.place(pose.point());
        }
    }

    @Override
    public void launchArrow(int arrow, Vec3 motion) {
        launchedArrows.put(arrow, motion);
    }

    @Override
    public double waterHeight(int x, int y, int z) {
        BlockState state = client.level().blockAt(x, y, z);
        return state.facts().fluid() == FluidIds.WATER ? state.fluidHeight() : 0;
    }

    @Override
    public int water() {
        return client.level().source.states().number("water");
    }

    @Override
    public int seatedGroup() {
        Entity vehicle = client.player().mount();
        return vehicle == null ? NO_GROUP : vehicle.id();
    }

    @Override
    public List<Integer> awakePassengers() {
        Entity vehicle = client.player().mount();
        return vehicle == null
                ? List.of()
                : vehicle.riders().stream()
                        .map(Entity::id)
                        .filter(id -> !client.sleepers.contains(id))
                        .toList();
    }

    @Override
    public int id() {
        return client.player().id();
    }

    @Override
    public boolean isDown(DriveKey key) {
        return client.player().keys.contains(key == DriveKey.BACKWARD ? Key.BACK : Key.valueOf(key.name()));
    }

    @Override
    public int takeShifts() {
        int taken = shifts;
        shifts = 0;
        return taken;
    }

    @Override
    public void turn(float degrees) {
        client.player().turn(degrees);
    }

    @Override
    public void showDashboard(@Nullable Message line) {
        dashboard.add(line == null ? "cleared" : line.toString());
    }
}
