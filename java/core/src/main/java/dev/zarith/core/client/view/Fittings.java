package dev.zarith.core.client.view;

import dev.zarith.core.bridge.NativeClient;
import dev.zarith.core.bridge.frame.DrawList;
import dev.zarith.core.bridge.generated.client.FittingsCalls.Look;
import dev.zarith.core.bridge.generated.client.FittingsCalls.LookNews;
import dev.zarith.core.client.port.FittingsPort;
import dev.zarith.core.client.port.FittingsPort.Fitting;
import dev.zarith.core.client.port.FittingsPort.Painter;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Vec3;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The block entities of the special blocks that frames draw: signs, banners, heads, chests and the like. One is made
 * when it is first seen, and dropped when it has not been for a while. A state that throws is plain from then on.
 */
public final class Fittings {
    /** How far the game draws block entities. */
    public static final int RANGE = 64;

    private static final int MADE_PER_TICK = 64;
    private static final int UNSEEN_TICKS = 100;
    /** How far the lid of a chest or a shulker box moves in a tick. */
    private static final float LID_STEP = 0.1f;

    private static final Look NO_LOOK = new Look(false, new byte[0]);

    private final NativeClient client;
    private final FittingsPort port;
    private final Supplier<Vec3> eye;
    private final BiConsumer<String, Object> problems;
    private final Map<Key, Shown> shown = new HashMap<>();
    /** Reused for every look-up, so that a frame allocates nothing. */
    private final Key probe = new Key();

    private final BitSet plainStates = new BitSet();
    private int made;
    /** Only the newest editor may answer: the one that it replaces would use up the answer with its old text. */
    private int editors;

    public Fittings(NativeClient client, FittingsPort port, Supplier<Vec3> eye, BiConsumer<String, Object> problems) {
        this.client = client;
        this.port = port;
        this.eye = eye;
        this.problems = problems;
    }

    /** {@code toEye} is a 4 x 4 matrix in columns, from the group's grid to any frame whose origin is the eye. */
    public void draw(int group, DrawList list, float[] toEye, float partialTick, Painter painter) {
        for (int block = 0; block < list.specialCount(); block++) {
            int x = list.specialX(block);
            int y = list.specialY(block);
            int z = list.specialZ(block);
            float distance = distance(toEye, x + 0.5f, y + 0.5f, z + 0.5f);
            int state = list.specialState(block);
            if (distance >= RANGE) {
                painter.distant(state, x, y, z, list.specialLight(block));
                continue;
            }
            Shown one = plainStates.get(state) ? null : find(probe.at(group, x, y, z), state);
            try {
                if (one != null) {
                    float openness = one.lastLid + (one.lid - one.lastLid) * partialTick;
                    painter.fitted(one.fitting, x, y, z, list.specialLight(block), openness, distance);
                    continue;
                }
            } catch (RuntimeException | LinkageError thrown) {
                giveUp(state, thrown);
            }
            painter.plain(state, x, y, z, list.specialLight(block));
        }
    }

    /** The state of the block that a passenger lies or sits in, if the client has that. */
    public @Nullable Integer stateAtSeat(int group, int entity) {
        return client.fittings().stateAtSeat(group, entity);
    }

    public void tick() {
        made = 0;
        List<LookNews> all = client.fittings().takeLookNews();
        for (int index = 0; index < all.size(); index++) {
            hear(all.get(index));
        }
        if (!shown.isEmpty()) {
            shown.values().removeIf(one -> !tick(one));
        }
    }

    public void close() {
        editors++;
    }

    /** Returns whether to keep it. */
    private boolean tick(Shown one) {
        one.lastLid = one.lid;
        one.lid = Math.clamp(one.lid + (one.look.isOpen() ? LID_STEP : -LID_STEP), 0, 1);
        return ++one.unseen <= UNSEEN_TICKS && tell(one, Fitting::tick);
    }

    private void hear(LookNews news) {
        switch (news) {
            case LookNews.All _ -> shown.values().forEach(one -> one.isStale = true);
            case LookNews.Changed(int group, Pos at) -> {
                Shown one = shown.get(probe.at(group, at.x(), at.y(), at.z()));
                if (one != null) {
                    one.isStale = true;
                }
            }
            case LookNews.Event(int group, Pos at, int action, int parameter) -> {
                Shown one = shown.get(probe.at(group, at.x(), at.y(), at.z()));
                if (one != null) {
                    tell(one, fitting -> fitting.act(action, parameter));
                }
            }
            case LookNews.EditSign sign -> {
                try {
                    int number = ++editors;
                    new SignEditor(client, sign, eye, () -> editors != number).open(port);
                } catch (RuntimeException | LinkageError thrown) {
                    problems.accept("A sign's editor did not open", thrown);
                }
            }
        }
    }

    /** Once the tick's share is made, a block keeps its old look, or waits for its first. */
    private @Nullable Shown find(Key key, int state) {
        Shown one = shown.get(key);
        if ((one == null || one.isStale || one.state != state) && made < MADE_PER_TICK) {
            made++;
            one = renew(key, state, one);
        }
        if (one != null) {
            one.unseen = 0;
        }
        return one == null || one.state != state ? null : one;
    }

    private @Nullable Shown renew(Key key, int state, @Nullable Shown old) {
        Pos position = new Pos(key.x, key.y, key.z);
        try {
            Look sent = client.fittings().look(key.group, position);
            Look look = sent == null ? NO_LOOK : sent;
            boolean isSame = old != null && old.state == state && Arrays.equals(old.look.tag(), look.tag());
            Fitting fitting = old != null && isSame ? old.fitting : port.make(state, position, look.tag());
            if (fitting == null) {
                plainStates.set(state);
                return null;
            }
            Shown one = new Shown(state, look, fitting);
            one.lid = old == null ? (look.isOpen() ? 1 : 0) : old.lid;
            one.lastLid = old == null ? one.lid : old.lastLid;
            shown.put(new Key().at(key.group, key.x, key.y, key.z), one);
            return one;
        } catch (RuntimeException | LinkageError thrown) {
            giveUp(state, thrown);
            return null;
        }
    }

    /** Returns false if its state is plain by now. */
    private boolean tell(Shown one, Consumer<Fitting> what) {
        try {
            if (!plainStates.get(one.state)) {
                what.accept(one.fitting);
            }
        } catch (RuntimeException | LinkageError thrown) {
            giveUp(one.state, thrown);
        }
        return !plainStates.get(one.state);
    }

    private void giveUp(int state, Throwable thrown) {
        plainStates.set(state);
        problems.accept("A block entity failed, and blocks like it are drawn plain", "state " + state + ": " + thrown);
    }

    private static float distance(float[] matrix, float x, float y, float z) {
        float squared = 0;
        for (int row = 0; row < 3; row++) {
            float part = matrix[row] * x + matrix[4 + row] * y + matrix[8 + row] * z + matrix[12 + row];
            squared += part * part;
        }
        return (float) Math.sqrt(squared);
    }

    private static final class Shown {
        final int state;
        final Look look;
        final Fitting fitting;
        boolean isStale;
        int unseen;
        float lid;
        float lastLid;

        Shown(int state, Look look, Fitting fitting) {
            this.state = state;
            this.look = look;
            this.fitting = fitting;
        }
    }

    /** One that is in the map never changes. */
    private static final class Key {
        int group;
        int x;
        int y;
        int z;

        Key at(int nextGroup, int nextX, int nextY, int nextZ) {
            group = nextGroup;
            x = nextX;
            y = nextY;
            z = nextZ;
            return this;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Key key && group == key.group && x == key.x && y == key.y && z == key.z;
        }

        @Override
        public int hashCode() {
            return ((group * 8191 + x) * 8191 + y) * 8191 + z;
        }
    }
}
