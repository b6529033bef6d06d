package dev.zarith.reference;

import dev.zarith.core.block.ModelQuad;
import java.util.Arrays;

/** One pass over a flooded volume, which collects its visible quads. */
final class Builder {
    private final Looks looks;
    private final Volume volume;
    private final short[] traits;
    private final OwnLight light;
    private final Points points;
    private final Quads[] layers;

    private final int[] position = new int[3];
    private final int[] facePoints = new int[4];
    private final int[] faceLight = new int[4];

    Builder(Looks looks, Volume volume, Flood flood, Points points, Quads[] layers) {
        this.looks = looks;
        this.volume = volume;
        this.points = points;
        this.layers = layers;
        traits = flood.traits;
        light = new OwnLight(flood, volume);
    }

    void run() {
        points.begin(volume);
        for (int y = Volume.MARGIN; y < volume.size[1] - Volume.MARGIN; y++) {
            for (int z = Volume.MARGIN; z < volume.size[2] - Volume.MARGIN; z++) {
                position[1] = y + volume.corner[1];
                position[2] = z + volume.corner[2];
                addRow(volume.cell(0, y, z));
            }
        }
    }

    private void addRow(int row) {
        int layer = volume.strides[1];
        int line = volume.strides[2];
        for (int x = Volume.MARGIN; x < volume.size[0] - Volume.MARGIN; x++) {
            int cell = row + x;
            if (volume.looks[cell] == Looks.AIR) {
                continue;
            }
            // Each neighbour's bit for the side that it turns to this cell, moved to the bit of the side it is on.
            int low = (traits[cell - layer] & 2) | (traits[cell - line] & 8) | (traits[cell - 1] & 32);
            int high = (traits[cell + layer] & 1) | (traits[cell + line] & 4) | (traits[cell + 1] & 16);
            int covered = low >> 1 | high << 1;
            if (covered != Look.FULL_SIDES || (traits[cell] & Look.BURIABLE) == 0) {
                position[0] = x + volume.corner[0];
                addBlock(cell, covered);
            }
        }
    }

    private void addBlock(int cell, int covered) {
        int number = volume.looks[cell];
        Look look = looks.all[number];
        add(cell, look.inner);
        for (int open = ~covered & Look.FULL_SIDES; open != 0; open &= open - 1) {
            int side = Integer.numberOfTrailingZeros(open);
            boolean isDoubtful = ((look.doubtfulSides >> side) & 1) != 0;
            if (!isDoubtful || !looks.isHidden(number, volume.looks[cell + volume.steps[side]], side)) {
                add(cell, look.faces[side]);
            }
        }
        if (look.drawsFluid) {
            addFluid(cell, look, covered);
        }
    }

    private void add(int cell, Stamp[] stamps) {
        Stamp last = null;
        for (Stamp stamp : stamps) {
            // Overlays and the halves of a stair share a face, and so its light.
            if (last == null || last.side != stamp.side || last.litFrom != stamp.litFrom) {
                int base = findPoints(cell, stamp);
                if (stamp.isSmooth) {
                    light.smooth(cell, stamp, faceLight);
                } else {
                    Arrays.fill(faceLight, light.flat(base));
                }
            }
            layers[stamp.layer].add(stamp, position, facePoints, faceLight);
            last = stamp;
        }
    }

    private void addFluid(int cell, Look look, int covered) {
        int fluid = look.facts.fluid();
        // The surface lies under the top of the cell, where no block covers it.
        int walls = (covered | look.traits) & ~(1 << Sides.UP);
        int shape = -1;
        for (int side = 0; side < Sides.COUNT; side++) {
            if (((walls >> side) & 1) == 0 && !holds(cell + volume.steps[side], fluid)) {
                shape = shape < 0 ? fluidShape(cell, fluid) : shape;
                Stamp stamp = look.fluidStamp(side, shape);
                findPoints(cell, stamp);
                Arrays.fill(faceLight, light.fluid(cell));
                layers[stamp.layer].add(stamp, position, facePoints, faceLight);
            }
        }
    }

    /** A corner reaches the top if the fluid goes on upward in any of the four cells around it. */
    private int fluidShape(int cell, int fluid) {
        int line = volume.strides[2];
        int shape = 0;
        for (int corner = 0; corner < 4; corner++) {
            int last = cell + (corner & 1) + (corner >> 1) * line;
            if (rises(last, fluid)
                    || rises(last - 1, fluid)
                    || rises(last - line, fluid)
                    || rises(last - line - 1, fluid)) {
                shape |= 1 << corner;
            }
        }
        return shape;
    }

    private boolean rises(int cell, int fluid) {
        return holds(cell + volume.strides[1], fluid) && holds(cell, fluid);
    }

    private boolean holds(int cell, int fluid) {
        return looks.all[volume.looks[cell]].facts.fluid() == fluid;
    }

    /** Sets {@link #facePoints}, and returns the cell that they lie in. */
    private int findPoints(int cell, Stamp stamp) {
        int base = cell;
        int x = position[0];
        int y = position[1];
        int z = position[2];
        if (stamp.litFrom != ModelQuad.NONE) {
            base += volume.steps[stamp.litFrom];
            x += Sides.step(stamp.litFrom, 0);
            y += Sides.step(stamp.litFrom, 1);
            z += Sides.step(stamp.litFrom, 2);
        }
        if (stamp.isSmooth) {
            points.corners(volume, base, x, y, z, stamp.side, facePoints);
        } else {
            Arrays.fill(facePoints, points.middle(base, x, y, z));
        }
        return base;
    }
}
