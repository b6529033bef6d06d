package dev.zarith.reference;

import java.util.Arrays;

/** Numbers the places where quads read the world's light, so that quads which share one read it once. */
final class Points {
    /** After the three axes that a face can look along. */
    private static final int MIDDLE = 3;

    /** By cell and kind: a point's number plus one, or 0. */
    private int[] numbers = {};

    private int[] keys = new int[1024];
    private float[] places = new float[3 * keys.length];
    private int count;

    void begin(Volume volume) {
        if (numbers.length < 4 * volume.looks.length) {
            numbers = new int[4 * volume.looks.length];
        }
    }

    /** The middle of the cell that has the index {@code cell} and the grid position x, y, z. */
    int middle(int cell, int x, int y, int z) {
        int key = 4 * cell + MIDDLE;
        return numbers[key] != 0 ? numbers[key] - 1 : add(key, x + 0.5f, y + 0.5f, z + 0.5f);
    }

    /** The four corners of the plane through the middle of that cell that looks toward {@code side}. */
    void corners(Volume volume, int cell, int x, int y, int z, int side, int[] points) {
        int axis = Sides.axis(side);
        int strideU = volume.strides[Sides.across(side)];
        int strideV = volume.strides[Sides.along(side)];
        for (int corner = 0; corner < 4; corner++) {
            int u = corner & 1;
            int v = corner >> 1;
            int key = 4 * (cell + u * strideU + v * strideV) + axis;
            if (numbers[key] != 0) {
                points[corner] = numbers[key] - 1;
            } else if (axis == 0) {
                points[corner] = add(key, x + 0.5f, y + u, z + v);
            } else {
                points[corner] = axis == 1 ? add(key, x + u, y + 0.5f, z + v) : add(key, x + u, y + v, z + 0.5f);
            }
        }
    }

    /** Hands over x, y and z of each point, and starts again. */
    float[] drain() {
        for (int i = 0; i < count; i++) {
            numbers[keys[i]] = 0;
        }
        float[] drained = Arrays.copyOf(places, 3 * count);
        count = 0;
        return drained;
    }

    private int add(int key, float x, float y, float z) {
        if (count == keys.length) {
            keys = Arrays.copyOf(keys, 2 * count);
            places = Arrays.copyOf(places, 6 * count);
        }
        keys[count] = key;
        places[3 * count] = x;
        places[3 * count + 1] = y;
        places[3 * count + 2] = z;
        numbers[key] = count + 1;
        return count++;
    }
}
