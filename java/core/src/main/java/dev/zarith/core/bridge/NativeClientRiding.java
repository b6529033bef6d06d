package dev.zarith.core.bridge;

import dev.zarith.core.block.BlockFacts;
import dev.zarith.core.bridge.Riding.Body;
import dev.zarith.core.bridge.Riding.Carried;
import dev.zarith.core.bridge.Riding.Changes;
import dev.zarith.core.bridge.Riding.Terrain;
import dev.zarith.core.bridge.Riding.Walked;
import dev.zarith.core.bytes.ByteReader;
import dev.zarith.core.math.Vec3;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** The part of a {@link NativeClient} that moves entities on groups as they are drawn. */
public final class NativeClientRiding {
    private final NativeObject client;
    private final IntFunction<BlockFacts> facts;
    private final Riding riding;

    NativeClientRiding(NativeObject client, IntFunction<BlockFacts> facts) {
        this.client = client;
        this.facts = facts;
        riding = new Riding(client, this::supplyFacts);
    }

    /** Call it after each tick. */
    public Survey survey() {
        ByteReader in = client.ask(ClientRideOp.SURVEY);
        return new Survey(
                Changes.read(in),
                in.bool(),
                in.list(_ -> new DrawnRider(in.i32(), Vec3.read(in), Vec3.read(in), Vec3.read(in), Vec3.read(in))));
    }

    /** The server hears of the local player's place, pushes and landings. */
    public Walked walk(boolean isPlayer, Body body, Vec3 motion, Terrain terrain) {
        return Walked.read(riding.ask(ClientRideOp.WALK, out -> motion.write(body.write(out.bool(isPlayer))), terrain));
    }

    /** Null if nothing moves it. */
    public @Nullable Carried carry(Body body, Terrain terrain) {
        return Carried.read(riding.ask(ClientRideOp.CARRY, body::write, terrain));
    }

    /** Tells the server that the local player rides nothing, for one who is no longer walked. */
    public void disembark() {
        client.ask(ClientRideOp.DISEMBARK);
    }

    private void supplyFacts(int[] states) {
        BlockFacts.writeAll(states, facts, client.request());
        client.call(ClientRideOp.SUPPLY_FACTS);
    }

    /** What has changed in a tick, whether the player waits for their group, and who rides the moving ones. */
    public record Survey(Changes changes, boolean isBoarding, List<DrawnRider> riders) {}

    /**
     * Where an entity's feet are drawn in this tick.
     *
     * @param carried where the group alone takes {@code from}; the rest of the way is the entity's own walking
     * @param goal where it is heading
     */
    public record DrawnRider(int entity, Vec3 from, Vec3 carried, Vec3 to, Vec3 goal) {}
}
