package dev.zarith.standin.client;

import dev.zarith.core.bridge.frame.DrawList;
import dev.zarith.core.client.DrawnGroup;
import dev.zarith.core.client.port.FittingsPort;
import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Pose;
import dev.zarith.core.math.Vec3;
import dev.zarith.standin.block.SignTexts;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A client's block entities aboard, and its editor of signs. */
public final class Furnishings implements FittingsPort {
    /** They may throw, as a mod's block entity and its renderer can. */
    public Runnable whenMade = () -> {};

    public Consumer<Piece> whenDrawn = _ -> {};

    /** Null while no editor is open. */
    public @Nullable Editor editor;
    /** The blocks that the last {@link #draw} showed without their renderers. */
    public final Set<Pos> distant = new HashSet<>();

    public boolean editsFront;
    /** What the editor showed when it opened. */
    public List<String> editedLines = List.of();

    private final Client client;

    Furnishings(Client client) {
        this.client = client;
    }

    /** A frame's special blocks of one group, by grid position, as the player's eye has them. */
    public Map<Pos, Drawn> draw(int id) {
        Map<Pos, Drawn> drawn = new HashMap<>();
        DrawList list = client.frame().stream()
                .filter(group -> group.id() == id)
                .map(DrawnGroup::list)
                .findAny()
                .orElseGet(DrawList::new);
        distant.clear();
        client.session().fittings().draw(id, list, toEye(id), 1, new Painter() {
            @Override
            public void plain(int state, int x, int y, int z, int light) {
                drawn.put(new Pos(x, y, z), new Drawn(null, 0));
            }

            @Override
            public void distant(int state, int x, int y, int z, int light) {
                distant.add(new Pos(x, y, z));
            }

            @Override
            public void fitted(Fitting fitting, int x, int y, int z, int light, float openness, float distance) {
                whenDrawn.accept((Piece) fitting);
                drawn.put(new Pos(x, y, z), new Drawn((Piece) fitting, openness));
            }
        });
        return drawn;
    }

    /** Closes the editor with these lines. */
    public void type(String... lines) {
        Objects.requireNonNull(editor, "no editor is open").finish(List.of(lines));
        editor = null;
    }

    @Override
    public @Nullable Fitting make(int state, Pos position, byte[] tag) {
        whenMade.run();
        return client.level().source.states().get(state).isFitting() ? new Piece(state, tag) : null;
    }

    @Override
    public void editSign(int state, byte[] tag, boolean isFront, Vec3 place, Editor opened) {
        // A screen that is replaced answers with what it has.
        if (editor != null) {
            type("", "", "", "");
        }
        editor = opened;
        editsFront = isFront;
        editedLines = SignTexts.lines(tag, isFront, SignTexts.RAW);
    }

    private float[] toEye(int id) {
        Pose pose = Objects.requireNonNullElse(client.drawnPose(id), Pose.at(0, 0, 0));
        List<Vec3> columns = List.of(
                pose.rotation().apply(new Vec3(1, 0, 0)),
                pose.rotation().apply(new Vec3(0, 1, 0)),
                pose.rotation().apply(new Vec3(0, 0, 1)),
                pose.origin().minus(client.player().eye()));
        float[] matrix = new float[16];
        for (int column = 0; column < 4; column++) {
            matrix[4 * column] = (float) columns.get(column).x();
            matrix[4 * column + 1] = (float) columns.get(column).y();
            matrix[4 * column + 2] = (float) columns.get(column).z();
        }
        return matrix;
    }

    /** A block that is drawn plain has no piece. */
    public record Drawn(@Nullable Piece piece, float openness) {}

    /** One block entity. */
    public static final class Piece implements Fitting {
        public final int state;
        public final byte[] tag;
        /** Its block events, as {@code 1 4}. */
        public final List<String> events = new ArrayList<>();

        Piece(int state, byte[] tag) {
            this.state = state;
            this.tag = tag;
        }

        @Override
        public void tick() {}

        @Override
        public void act(int action, int parameter) {
            events.add(action + " " + parameter);
        }
    }
}
