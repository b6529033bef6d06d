package dev.zarith.reference;

import dev.zarith.core.block.BlockFacts;
import dev.zarith.core.block.BlockModel;
import dev.zarith.core.block.FluidLook;
import dev.zarith.core.block.ModelQuad;
import dev.zarith.core.bytes.ByteReader;
import dev.zarith.core.constants.Layer;
import dev.zarith.core.math.GridBox;
import java.util.List;

/** Reads facts and models, which the mod only ever writes. */
public final class Decoding {
    private static final int ABSENT_BYTE = 255;

    private Decoding() {}

    public static BlockFacts facts(ByteReader in) {
        return new BlockFacts(
                in.string(),
                in.u16(),
                in.u8(),
                in.u8(),
                in.u8(),
                in.u8(),
                in.u8(),
                in.u8(),
                in.f32(),
                in.f32(),
                in.list(GridBox::read),
                in.list(GridBox::read),
                in.list(GridBox::read));
    }

    public static BlockModel model(ByteReader in) {
        return new BlockModel(in.bool(), in.bool(), in.optional(Decoding::fluid), in.list(Decoding::quad));
    }

    private static FluidLook fluid(ByteReader in) {
        return new FluidLook(rect(in), rect(in), in.choice(Layer.ALL), in.bool());
    }

    private static FluidLook.UvRect rect(ByteReader in) {
        return new FluidLook.UvRect(in.f32(), in.f32(), in.f32(), in.f32());
    }

    private static ModelQuad quad(ByteReader in) {
        List<ModelQuad.Corner> corners = List.of(corner(in), corner(in), corner(in), corner(in));
        return new ModelQuad(
                corners, in.u8(), orNone(in.u8()), in.choice(Layer.ALL), orNone(in.u8()), in.bool(), in.u8());
    }

    private static ModelQuad.Corner corner(ByteReader in) {
        return new ModelQuad.Corner(in.f32(), in.f32(), in.f32(), in.f32(), in.f32());
    }

    private static int orNone(int value) {
        return value == ABSENT_BYTE ? ModelQuad.NONE : value;
    }
}
