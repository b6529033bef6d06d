package dev.zarith.standin;

import dev.zarith.core.math.Vec3;
import dev.zarith.standin.client.Buttons;
import dev.zarith.standin.client.Client;
import dev.zarith.standin.client.LocalPlayer;
import dev.zarith.standin.entity.Gear;
import dev.zarith.standin.entity.Key;
import dev.zarith.standin.server.ServerPlayer;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A person who plays. They outlast their connections and the server's runs, with their keys, look and rights. */
public final class Player {
    private static final int MAX_MINING_TICKS = 200;

    public final String name;
    public final Gear gear = new Gear();
    public final Line line;

    /** Given each new client before it hears from the server. */
    public Consumer<Client> onConnect = _ -> {};

    private final Game game;
    private @Nullable ServerPlayer onServer;
    private @Nullable Client client;
    private Set<Key> keys = Set.of();
    private boolean isOnline;
    private double yaw;
    private double pitch;

    Player(Game game, String name) {
        this.game = game;
        this.name = name;
        line = new Line(game, name.hashCode());
    }

    public boolean isOnline() {
        return isOnline && !onServer().isRemoved();
    }

    /** Of their last connection. */
    public ServerPlayer onServer() {
        return Objects.requireNonNull(onServer, "they have never joined");
    }

    /** Of their last connection. */
    public Client client() {
        return Objects.requireNonNull(client, "they have never joined");
    }

    /** Their body as their own client has it. */
    public LocalPlayer body() {
        return client().player();
    }

    /** Logs in where they were last saved, with a new client. */
    public Player join() {
        if (isOnline()) {
            throw new IllegalStateException(name + " is online already");
        }
        hangUp();
        client = new Client(game.setup.folder.resolve("clients").resolve(name), game.setup.states, gear, line.up::send);
        client.keys = keys;
        onConnect.accept(client);
        onServer = game.server().logIn(name, gear, line.down::send);
        isOnline = true;
        onServer.face(yaw, pitch);
        game.deliver();
        return this;
    }

    /** Whatever is on the way is lost. */
    public void leave() {
        game.server().logOut(onServer());
        hangUp();
    }

    /** Holds these until the next call. */
    public void keys(Key... held) {
        keys = Set.copyOf(List.of(held));
        client().keys = keys;
        report();
    }

    public void lookAt(Vec3 point) {
        body().lookAt(point);
        report();
    }

    public void face(double nextYaw, double nextPitch) {
        client().face(nextYaw, nextPitch);
        report();
    }

    /** As {@code /tp} does. */
    public void teleport(Vec3 feet) {
        onServer().teleportTo(onServer().level(), feet);
        game.deliver();
    }

    /** One right click. */
    public void use() {
        client().buttons.use();
        game.deliver();
    }

    /** Holds the attack button until a block breaks or for 200 ticks. Returns whether their client broke one. */
    public boolean mine() {
        return mine(() -> game.tick(1));
    }

    /** As {@link #mine()}, with what makes a tick pass. */
    public boolean mine(Runnable tick) {
        Buttons buttons = client().buttons;
        int before = buttons.blocksBroken;
        buttons.pressAttack();
        for (int ticks = 0; ticks < MAX_MINING_TICKS && buttons.blocksBroken == before && isOnline(); ticks++) {
            tick.run();
        }
        buttons.releaseAttack();
        game.deliver();
        return buttons.blocksBroken > before;
    }

    /** Returns whether the server got anything. */
    boolean deliverUp() {
        return isOnline() && line.up.deliver(onServer().connection);
    }

    /** Returns whether the client got anything. A connection that either side has ended ends here. */
    boolean deliverDown() {
        boolean any = isOnline() && line.down.deliver(client());
        if (isOnline && (onServer().isRemoved() || !client().screen.disconnected.isEmpty())) {
            leave();
        }
        return any;
    }

    /** Ends the client, without a word to the server. */
    void hangUp() {
        if (isOnline) {
            isOnline = false;
            if (client().isInLevel()) {
                yaw = body().yaw;
                pitch = body().pitch;
            }
            client().close();
            line.up.clear();
            line.down.clear();
        }
    }

    private void report() {
        body().reportNow();
        game.deliver();
    }
}
