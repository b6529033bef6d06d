package dev.zarith.reference;

import dev.zarith.core.block.ModelQuad;

/** Reads a {@link Flood} at faces, by the game's rules. Results are packed {@link Light}. */
final class OwnLight {
    /** For each face, the neighbour that the game puts in the place of a diagonal cell it cannot see. */
    private static final int[] STAND_INS = {Sides.WEST, Sides.EAST, Sides.UP, Sides.WEST, Sides.UP, Sides.DOWN};

    private final Flood flood;
    private final Volume volume;

    OwnLight(Flood flood, Volume volume) {
        this.flood = flood;
        this.volume = volume;
    }

    int flat(int cell) {
        return Light.pack(levels(cell) * Light.LEVEL);
    }

    int fluid(int cell) {
        long own = levels(cell);
        long above = levels(cell + volume.steps[Sides.UP]);
        long brighter = Light.of(
                Math.max(Light.block(own), Light.block(above)),
                Math.max(Light.sky(own), Light.sky(above)),
                Math.max(Light.open(own), Light.open(above)),
                0);
        return Light.pack(brighter * Light.LEVEL);
    }

    /** Writes the four corners of a smoothly lit quad of the block in {@code cell}. */
    void smooth(int cell, Stamp stamp, int[] corners) {
        int out = volume.steps[stamp.side];
        int base = stamp.litFrom == ModelQuad.NONE ? cell : cell + out;
        // To a face above the lowest layer, the cells beneath that layer are ground.
        int ground = ~flood.traits[base] & Flood.BENEATH;
        int middle = base == cell && stopsLight(cell + out, ground) ? cell : cell + out;
        long centre = levels(middle);
        boolean isLit = Light.block(centre) > 2 || Light.sky(centre) > 2;
        long forZero = isLit ? centre : Light.of(0, 0, Light.open(centre), 0);

        int u = volume.strides[Sides.across(stamp.side)];
        int v = volume.strides[Sides.along(stamp.side)];
        long own = centre | darkening(base);
        long lowU = sample(base - u, ground, forZero) | darkening(base - u);
        long highU = sample(base + u, ground, forZero) | darkening(base + u);
        long lowV = sample(base - v, ground, forZero) | darkening(base - v);
        long highV = sample(base + v, ground, forZero) | darkening(base + v);
        for (int corner = 0; corner < 4; corner++) {
            int s = (corner & 1) == 0 ? -u : u;
            int t = corner < 2 ? -v : v;
            int lights = base + s + t;
            int darkens = lights;
            if (stopsLight(base + s + out, ground) && stopsLight(base + t + out, ground)) {
                lights = base + volume.steps[STAND_INS[stamp.side]];
                // The ground may not be there, so it leaves darkening alone.
                darkens = isSolid(base + s + out) && isSolid(base + t + out) ? lights : darkens;
            }
            long diagonal = sample(lights, ground, forZero) | darkening(darkens);
            long sum = own + (s < 0 ? lowU : highU) + (t < 0 ? lowV : highV) + diagonal;
            int quarter = Light.LEVEL / 4;
            corners[corner] = Light.pack(Light.of(
                    Light.block(sum) * quarter,
                    Light.sky(sum) * quarter,
                    Light.open(sum) * quarter,
                    Light.darkening(sum) * Light.DARKEST / 4));
        }
    }

    private long sample(int cell, int ground, long forZero) {
        long levels = (flood.traits[cell] & ground) != 0 ? 0 : levels(cell);
        // A lane that holds 1 to 15 carries into its fifth bit.
        long nonZero = ((levels + 0xF_000F_000FL) >>> 4) & 0x1_0001_0001L;
        return levels | (forZero & ~(nonZero * 15));
    }

    private long levels(int cell) {
        return Light.of(flood.block[cell], flood.sky[cell], flood.exposure[cell], 0);
    }

    private long darkening(int cell) {
        return Light.of(0, 0, 0, (flood.traits[cell] & Look.DARKENS) / Look.DARKENS);
    }

    private boolean stopsLight(int cell, int ground) {
        return (flood.traits[cell] & ground) != 0 || isSolid(cell);
    }

    private boolean isSolid(int cell) {
        return (flood.traits[cell] & Look.SOLID) == Look.SOLID;
    }
}
