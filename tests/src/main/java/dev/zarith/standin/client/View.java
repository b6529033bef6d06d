package dev.zarith.standin.client;

import dev.zarith.core.block.BlockFacts;
import dev.zarith.core.client.Session;
import dev.zarith.core.client.view.Ambience;
import dev.zarith.core.constants.FluidIds;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;
import dev.zarith.standin.block.BlockState;
import dev.zarith.standin.entity.Entity;
import dev.zarith.standin.entity.Ray;

/** What the game's camera and entity renderers find out for a frame, with Zarith's hooks where the mixins put them. */
public record View(Client client, double partialTick) {
    private static final double THIRD_PERSON = 4;

    /** Where this frame has an entity's eyes. */
    public Vec3 eyeOf(Entity entity) {
        return entity.eye().plus(entity.drawnFrom.minus(entity.feet()).times(1 - partialTick));
    }

    /** The fluid whose fog the player sees in the first person. */
    public int fog() {
        Vec3 eye = eyeOf(client.player());
        Pos cell = Pos.containing(eye);
        BlockState state = client.level().blockAt(cell);
        int fluid = state.facts().fluid();
        boolean isCovered = client.level().blockAt(cell.beside(Side.UP)).facts().fluid() == fluid;
        int inWorld = isCovered || eye.y() < cell.y() + state.fluidHeight() ? fluid : FluidIds.NONE;
        Session session = client.sessionIfAny();
        return session == null ? inWorld : session.ambience().fluidAt(eye, partialTick, inWorld);
    }

    /** How far behind the eye the third-person camera is. */
    public double cameraDistance() {
        Vec3 eye = eyeOf(client.player());
        Vec3 look = client.player().look();
        Ray.Struck wall = new Ray(eye, look.times(-1), THIRD_PERSON).cast(client.level(), BlockFacts::collision);
        double inWorld = wall == null ? THIRD_PERSON : wall.distance();
        Session session = client.sessionIfAny();
        return session == null ? inWorld : session.ambience().cameraDistance(eye, look, partialTick, inWorld);
    }

    /** The light of an entity; for the player, also that of the hand. */
    public Levels lightOf(Entity entity) {
        Vec3 probe = eyeOf(entity);
        Pos cell = Pos.containing(probe);
        Levels stored = client.light.at(cell);
        int light = Ambience.pack(
                entity.burnSeconds > 0 ? 15 : stored.block(),
                client.screen.skyLight(stored.sky(), cell.x(), cell.y(), cell.z()));
        Session session = client.sessionIfAny();
        light = session == null ? light : session.ambience().light(probe, partialTick, light);
        return new Levels(light >> 4 & 15, light >> 20 & 15);
    }

    public record Levels(int block, int sky) {}
}
