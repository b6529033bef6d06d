package dev.zarith.reference;

import java.util.Arrays;

/** Spreads a group's own light through its cells: its lamps, the sky above it, and how exposed each cell is. */
final class Flood {
    /** A trait of the cells beneath the group's lowest layer, where it is taken to stand on ground. */
    static final int BENEATH = 1 << 12;

    private static final byte BRIGHTEST = 15;

    /** The traits of each cell's look. */
    short[] traits = {};

    byte[] block = {};
    byte[] sky = {};
    byte[] exposure = {};

    private final Looks looks;
    private int[] queue = {};
    private int[] lamps = {};

    Flood(Looks looks) {
        this.looks = looks;
    }

    /** {@code up} is the side of the grid that faces the sky. */
    void run(Volume volume, int up) {
        int cells = volume.looks.length;
        if (traits.length < cells) {
            traits = new short[cells];
            block = new byte[cells];
            sky = new byte[cells];
            exposure = new byte[cells];
            queue = new int[cells];
            lamps = new int[cells];
        }
        int lampCount = 0;
        for (int cell = 0; cell < cells; cell++) {
            traits[cell] = looks.traits[volume.looks[cell]];
            if ((traits[cell] & Look.EMITS) != 0) {
                lamps[lampCount++] = cell;
            }
        }
        markBeneath(volume, Sides.opposite(up));
        wallIn(volume);
        shineLamps(volume, lampCount);

        Arrays.fill(sky, 0, cells, (byte) 0);
        lookOut(volume, sky, up);
        System.arraycopy(sky, 0, exposure, 0, cells);
        for (int side = 0; side < Sides.COUNT; side++) {
            if (side != up) {
                lookOut(volume, exposure, side);
            }
        }
        spreadFromOutside(volume, sky);
        spreadFromOutside(volume, exposure);
    }

    private void markBeneath(Volume volume, int down) {
        int axis = Sides.axis(down);
        int u = Sides.across(down);
        int v = Sides.along(down);
        int first = Sides.sign(down) < 0 ? 0 : volume.size[axis] - Volume.MARGIN;
        for (int depth = first; depth < first + Volume.MARGIN; depth++) {
            for (int j = 0; j < volume.size[v]; j++) {
                for (int i = 0; i < volume.size[u]; i++) {
                    traits[depth * volume.strides[axis] + i * volume.strides[u] + j * volume.strides[v]] = BENEATH;
                }
            }
        }
    }

    /** Makes the outermost cells opaque. No face reads them. */
    private void wallIn(Volume volume) {
        int[] size = volume.size;
        for (int y = 0; y < size[1]; y++) {
            for (int z = 0; z < size[2]; z++) {
                int row = volume.cell(0, y, z);
                boolean isOuter = y == 0 || z == 0 || y == size[1] - 1 || z == size[2] - 1;
                for (int x = 0; x < size[0]; x += isOuter ? 1 : size[0] - 1) {
                    traits[row + x] = Look.OPAQUE | Look.DIMS;
                }
            }
        }
    }

    /** The brightest go first, so no cell is lit twice. */
    private void shineLamps(Volume volume, int lampCount) {
        Arrays.fill(block, 0, volume.looks.length, (byte) 0);
        int start = 0;
        int end = 0;
        for (int level = BRIGHTEST; level > 0; level--) {
            for (int i = 0; i < lampCount; i++) {
                int cell = lamps[i];
                if (block[cell] < level && looks.all[volume.looks[cell]].facts.lightEmission() == level) {
                    block[cell] = (byte) level;
                    queue[end++] = cell;
                }
            }
            int next = spreadOnce(volume, block, start, end, level - 1);
            start = end;
            end = next;
        }
    }

    /** Gives full light to the cells that see out of the grid toward {@code side}. */
    private void lookOut(Volume volume, byte[] levels, int side) {
        int axis = Sides.axis(side);
        int u = Sides.across(side);
        int v = Sides.along(side);
        int inward = Sides.opposite(side);
        int step = volume.steps[inward];
        int first = (Sides.sign(side) > 0 ? volume.size[axis] - 2 : 1) * volume.strides[axis];
        for (int j = 1; j < volume.size[v] - 1; j++) {
            for (int i = 1; i < volume.size[u] - 1; i++) {
                int cell = first + i * volume.strides[u] + j * volume.strides[v];
                levels[cell] = BRIGHTEST;
                while ((traits[cell + step] & Look.DIMS) == 0 && isOpen(volume, cell, inward)) {
                    cell += step;
                    levels[cell] = BRIGHTEST;
                }
            }
        }
    }

    private void spreadFromOutside(Volume volume, byte[] levels) {
        int end = 0;
        for (int cell = 0; cell < volume.looks.length; cell++) {
            if (levels[cell] == 0 && (traits[cell] & Look.OPAQUE) == 0 && bordersOutside(volume, levels, cell)) {
                levels[cell] = BRIGHTEST - 1;
                queue[end++] = cell;
            }
        }
        int start = 0;
        for (int level = BRIGHTEST - 2; level > 0; level--) {
            int next = spreadOnce(volume, levels, start, end, level);
            start = end;
            end = next;
        }
    }

    private boolean bordersOutside(Volume volume, byte[] levels, int cell) {
        for (int side = 0; side < Sides.COUNT; side++) {
            int from = cell - volume.steps[side];
            if (levels[from] == BRIGHTEST && isOpen(volume, from, side)) {
                return true;
            }
        }
        return false;
    }

    /** Raises the neighbours of a stretch of the queue to {@code level}, queues them, and returns the new end. */
    private int spreadOnce(Volume volume, byte[] levels, int start, int end, int level) {
        int next = end;
        for (int i = start; i < end; i++) {
            int cell = queue[i];
            for (int side = 0; side < Sides.COUNT; side++) {
                int to = cell + volume.steps[side];
                if (levels[to] < level && (traits[to] & Look.OPAQUE) == 0 && isOpen(volume, cell, side)) {
                    levels[to] = (byte) level;
                    queue[next++] = to;
                }
            }
        }
        return next;
    }

    private boolean isOpen(Volume volume, int from, int side) {
        int to = from + volume.steps[side];
        if ((traits[from] & ~traits[to] & BENEATH) != 0) {
            return false;
        }
        return ((traits[from] | traits[to]) & Look.SHAPED) == 0
                || !looks.isClosed(volume.looks[from], volume.looks[to], side);
    }
}
