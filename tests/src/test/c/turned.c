/* Prints every vertex of a jumble of blocks, turned about all axes in uneven light, so that platforms can be compared. */

#include "host.h"

enum { SIDE = 24, HEIGHT = 12 };

static uint32_t next(uint32_t *seed) {
    *seed = *seed * 1664525 + 1013904223;
    return *seed >> 24;
}

static void noise(const uint8_t section[12], uint8_t light[LIGHT_BYTES]) {
    uint32_t seed = 0;
    for (int i = 0; i < 12; i++) seed = seed * 31 + section[i];
    for (int i = 0; i < LIGHT_BYTES; i++) light[i] = (uint8_t)next(&seed);
    /* Unlit cells take a path of their own, so only some sections have any. */
    for (int i = 0; i < 4096 && section[0] % 2; i++) light[i] |= 0x11;
}

static void print(const Vertex *vertex) {
    const float *at = vertex->position;
    const uint8_t *colour = vertex->colour;
    printf("at %.9g %.9g %.9g uv %.9g %.9g colour %d %d %d %d light %d %d\n", at[0], at[1], at[2], vertex->uv[0],
           vertex->uv[1], colour[0], colour[1], colour[2], colour[3], vertex->light[0], vertex->light[1]);
}

int main(void) {
    static uint32_t blocks[4 * SIDE * SIDE * HEIGHT];
    uint32_t seed = 1;
    size_t count = 0;
    for (uint32_t cell = 0; cell < SIDE * SIDE * HEIGHT; cell++) {
        uint32_t roll = next(&seed), state = roll < 1 ? LAMP : roll < 12 ? SLAB : STONE;
        uint32_t block[] = {cell % SIDE, cell / SIDE / SIDE, cell / SIDE % SIDE, state};
        if (roll < 48) memcpy(blocks + 4 * count++, block, sizeof block);
    }
    uint64_t server = open_server(), client = open_object(ZARITH_LIBRARY_NEW_CLIENT);
    put_u32(3);
    call(ZARITH_DRAWING_SET_THREADS, client);
    spawn(server, (double[]){-8.3, 72.6, 5.1, 0.1, 0.5, 0.5, 0.7}, blocks, count);
    send_group(server, client);
    fill(client, noise);
    draw(client, print);
    return 0;
}
