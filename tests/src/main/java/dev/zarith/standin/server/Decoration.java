package dev.zarith.standin.server;

import dev.zarith.core.math.Pos;
import dev.zarith.core.math.Side;
import dev.zarith.core.math.Vec3;
import dev.zarith.core.math.WorldBox;
import dev.zarith.standin.block.BlockState;
import dev.zarith.standin.block.Stack;
import dev.zarith.standin.entity.Boxes;
import dev.zarith.standin.entity.Entity;
import dev.zarith.standin.entity.Kind;
import dev.zarith.standin.world.SavedEntity;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import org.jspecify.annotations.Nullable;

/** An entity made of its saved tag. Item frames and paintings hang by the game's rules; any other only stands there. */
public final class Decoration extends Entity {
    static final Kind KIND = new Kind("standin:decoration", 0.5, 0.5, 10, Integer.MAX_VALUE, false, false);

    private static final int CHECK_TICKS = 100;
    private static final double DEPTH = 1 / 16.0;

    /** In the order of a painting's {@code facing}. A frame's {@code Facing} counts all six sides. */
    private static final List<Side> UPRIGHT = List.of(Side.SOUTH, Side.WEST, Side.NORTH, Side.EAST);

    /** Width and height. Any other variant is one block. */
    private static final Map<String, List<Integer>> PAINTINGS = Map.of(
            "pool", List.of(2, 1), "wanderer", List.of(1, 2), "fighters", List.of(4, 2), "skeleton", List.of(4, 3));

    public CompoundBinaryTag tag = CompoundBinaryTag.empty();

    private final Level level;

    public Decoration(Level level) {
        this(level, level.server.setup.nextUuid());
    }

    Decoration(Level level, UUID uuid) {
        super(KIND, level, level.server.setup.nextId(), uuid);
        this.level = level;
    }

    /** Hangs an item frame in a cell. */
    public static Decoration frame(Level level, Pos cell, Side facing, String item) {
        CompoundBinaryTag held = CompoundBinaryTag.builder()
                .putString("id", BlockState.fullId(item))
                .build();
        return hang(
                level,
                cell,
                facing,
                CompoundBinaryTag.builder()
                        .putString("id", "minecraft:item_frame")
                        .put("Item", held)
                        .build());
    }

    /** Hangs a painting. One of even size reaches farther up, and farther to the right of whoever looks at it. */
    public static Decoration painting(Level level, Pos cell, Side facing, String variant) {
        return hang(
                level,
                cell,
                facing,
                CompoundBinaryTag.builder()
                        .putString("id", "minecraft:painting")
                        .putString("variant", variant)
                        .build());
    }

    public String type() {
        return BlockState.path(tag.getString("id"));
    }

    /** Null unless it hangs. */
    public @Nullable Side facing() {
        if (isPainting()) {
            return UPRIGHT.get(Math.floorMod(tag.getByte("facing"), 4));
        }
        return type().endsWith("item_frame") ? Side.ALL.get(Math.floorMod(tag.getByte("Facing"), 6)) : null;
    }

    /** The cell that the game counts it in. */
    public Pos cell() {
        Side facing = facing();
        return Pos.containing(facing == null ? feet() : feet().minus(offset(facing)));
    }

    /** The item in a frame, or the variant of a painting. */
    public String content() {
        return BlockState.path(
                isPainting()
                        ? tag.getString("variant")
                        : tag.getCompound("Item").getString("id"));
    }

    /** Whether every block behind it is there. */
    public boolean isHeld() {
        Side facing = facing();
        return facing == null
                || tag.getBoolean("Fixed")
                || Boxes.cells(Boxes.grown(
                                Boxes.moved(box(), facing.step().corner().times(-0.5)), -1e-7))
                        .stream()
                        .noneMatch(wall -> level.blocks
                                .get(wall)
                                .state()
                                .facts()
                                .collision()
                                .isEmpty());
    }

    @Override
    public WorldBox box() {
        Side facing = facing();
        if (facing == null) {
            return super.box();
        }
        double width = isPainting() ? size().getFirst() : 0.75;
        double height = isPainting() ? size().getLast() : 0.75;
        Pos step = facing.step();
        Vec3 size =
                new Vec3(step.x() == 0 ? width : DEPTH, step.y() == 0 ? height : DEPTH, step.z() == 0 ? width : DEPTH);
        return WorldBox.around(feet(), size.times(0.5));
    }

    /** Such as {@code item_frame{diamond} facing south at 0 64 1}. */
    @Override
    public String toString() {
        Side facing = facing();
        return type() + (facing == null ? "" : "{" + content() + "} facing " + facing.word()) + " at " + cell();
    }

    void face(Side facing) {
        tag = isPainting()
                ? tag.putByte("facing", (byte) UPRIGHT.indexOf(facing))
                : tag.putByte("Facing", (byte) facing.index());
    }

    void dropItems() {
        List<String> items = isPainting() || content().isEmpty() ? List.of(type()) : List.of(type(), content());
        level.effects.add("drop " + String.join(" and ", items) + " at " + Pos.containing(feet()));
        items.forEach(item -> level.drop(new Stack(item, 1), feet()));
    }

    @Override
    protected void tick() {
        if (age % CHECK_TICKS == 0 && !isHeld()) {
            level.entities.remove(this, true);
            dropItems();
        }
    }

    @Override
    protected void saveFields(Map<String, Object> fields) {
        fields.put("tag", tag);
    }

    @Override
    protected void loadFields(SavedEntity saved) {
        tag = saved.field("tag", CompoundBinaryTag.class);
    }

    private static Decoration hang(Level level, Pos cell, Side facing, CompoundBinaryTag tag) {
        Decoration decoration = new Decoration(level);
        decoration.tag = tag;
        decoration.face(facing);
        return level.add(decoration, cell.centre().plus(decoration.offset(facing)));
    }

    /** From the middle of its cell to its own. */
    private Vec3 offset(Side facing) {
        Vec3 aside = facing.clockwise().opposite().step().corner().times(size().getFirst() % 2 == 0 ? 0.5 : 0);
        Vec3 up = new Vec3(0, size().getLast() % 2 == 0 ? 0.5 : 0, 0);
        return facing.step().corner().times(DEPTH / 2 - 0.5).plus(aside).plus(up);
    }

    private List<Integer> size() {
        return PAINTINGS.getOrDefault(isPainting() ? content() : "", List.of(1, 1));
    }

    private boolean isPainting() {
        return type().equals("painting");
    }
}
