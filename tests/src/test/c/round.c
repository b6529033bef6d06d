/* Takes two blocks from a server, through bytes, to a client's vertices, with only the header. */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "zarith.h"

enum { GROUP = 7, PLAYER = 1, STONE = 42, LIGHT_BYTES = 4608 };

typedef struct {
    float position[3];
    uint8_t colour[4];
    float uv[2];
    uint16_t light[2];
} Vertex;

static uint8_t request[1 << 18], reply[1 << 16];
static size_t request_length, reply_length, read_at;
static Vertex *vertices;
static size_t vertex_bytes;

/* Numbers are copied as they lie in memory: every platform that Zarith runs on is little-endian. */
static void put(const void *bytes, size_t length) {
    memcpy(request + request_length, bytes, length);
    request_length += length;
}
static void put_u8(uint8_t value) { put(&value, 1); }
static void put_u32(uint32_t value) { put(&value, 4); }

static void put_count(size_t count) {
    for (; count >= 0x80; count >>= 7) put_u8((uint8_t)(count | 0x80));
    put_u8((uint8_t)count);
}

static void put_text(const char *text) {
    put_count(strlen(text));
    put(text, strlen(text));
}

static const uint8_t *take(size_t length) {
    read_at += length;
    return reply + read_at - length;
}

static uint64_t take_number(size_t length) {
    uint64_t value = 0;
    memcpy(&value, take(length), length);
    return value;
}

static size_t take_count(void) {
    uint8_t part = *take(1);
    return part < 0x80 ? part : (part & 0x7F) | take_count() << 7;
}

static void expect(ZarithStatus expected, uint32_t op, uint64_t handle) {
    ZarithStatus status = zarith_call(op, handle, request, request_length, reply, sizeof reply, &reply_length,
                                      (uint8_t *)vertices, vertex_bytes);
    request_length = read_at = 0;
    if (status != expected) {
        printf("operation %u ended with %u: %.*s\n", op, status, (int)reply_length, reply);
        exit(1);
    }
}
static void call(uint32_t op, uint64_t handle) { expect(ZARITH_STATUS_OK, op, handle); }

static uint64_t open_object(uint32_t op) {
    call(op, 0);
    return take_number(8);
}

static void put_stone_facts(void) {
    put_u32(STONE);
    put_text("stone");
    put((uint8_t[]){0, 0, 0, 0, 15, 0, 0}, 7); /* flags, fluid, emission, dampening, two odds */
    put((float[]){1.5f, 6}, 8);
    for (int shape = 0; shape < 3; shape++) {
        put_count(1);
        put((float[]){0, 0, 0, 1, 1, 1}, 24);
    }
}

static void put_cube_model(void) {
    put((uint8_t[]){1, 0, 0}, 3); /* smooth, not special, no fluid */
    put_count(6);
    for (uint8_t side = 0; side < 6; side++) {
        int axis = (int[]){1, 2, 0}[side / 2], positive = side % 2;
        for (int corner = 0; corner < 4; corner++) {
            float xyzuv[5] = {0};
            xyzuv[axis] = (float)positive;
            xyzuv[(axis + 2 - positive) % 3] = xyzuv[3] = corner == 1 || corner == 2;
            xyzuv[(axis + 1 + positive) % 3] = xyzuv[4] = corner >= 2;
            put(xyzuv, sizeof xyzuv);
        }
        put((uint8_t[]){side, side, 0, 255, 1, 0}, 6); /* facing, cull face, layer, no tint, shade, emission */
    }
}

static void spawn(uint64_t server) {
    put_count(1);
    put_stone_facts();
    call(ZARITH_SERVER_OP_SUPPLY_FACTS, server);

    put_u32(GROUP);
    put((double[]){8, 72, 8, 0, 0, 0, 1}, 56);
    put_u8(0);
    put_count(2);
    put((uint32_t[]){0, 0, 0, STONE, 1, 0, 0, STONE}, 32);
    call(ZARITH_SERVER_OP_SPAWN, server);

    put((uint32_t[]){PLAYER, GROUP}, 8);
    call(ZARITH_SERVER_OP_START_TRACKING, server);
}

static void carry(uint64_t server, uint64_t client) {
    call(ZARITH_SERVER_OP_DRAIN_OUTGOING, server);
    if (take_count() != 1) exit(2);
    take(5); /* the recipient */
    size_t length = take_count();
    put_count(length);
    put(take(length), length);
    call(ZARITH_CLIENT_OP_RECEIVE, client);
}

static void supply(uint64_t client) {
    put_u32(GROUP);
    size_t states = take_count();
    put_count(states);
    if (states > 0) {
        take(4);
        put_stone_facts();
        put_cube_model();
    }
    take(1 + 12 + 1); /* Stone skips no faces and has no tint. */
    put_count(0);
    put_count(0);
    size_t sections = take_count();
    put_count(sections);
    for (; sections > 0; sections--) {
        uint8_t noon[LIGHT_BYTES] = {0};
        memset(noon + 2048, 0xFF, 2048);
        put(take(12), 12);
        put(noon, sizeof noon);
    }
    call(ZARITH_CLIENT_OP_SUPPLY, client);
}

static void fill(uint64_t client) {
    for (;;) {
        put_u32(GROUP);
        put_u8(0); /* no time limit */
        call(ZARITH_CLIENT_OP_FILL, client);
        switch (*take(1)) {
        case 1:
            return;
        case 2:
            vertex_bytes = take_number(4) * 4 * sizeof(Vertex);
            vertices = realloc(vertices, vertex_bytes);
            break;
        case 3:
            supply(client);
            break;
        default:
            exit(3);
        }
    }
}

static void measure(uint64_t client) {
    put_u32(GROUP);
    put(&(double){0}, 8);
    put_u8(0); /* no camera */
    call(ZARITH_CLIENT_OP_DRAW, client);
    take(1 + 56); /* the pose */
    size_t sunlit = 0;
    float extent[3] = {0};
    for (size_t ranges = take_count(); ranges > 0; ranges--) {
        take(2); /* layer and facing */
        const Vertex *vertex = vertices + 4 * take_number(4);
        for (size_t left = 4 * take_number(4); left > 0; left--, vertex++) {
            sunlit += vertex->light[1] == 240; /* all but the underside */
            for (int axis = 0; axis < 3; axis++) {
                if (vertex->position[axis] > extent[axis]) extent[axis] = vertex->position[axis];
            }
        }
    }
    printf("sunlit vertices: %zu\nextent: %g %g %g\n", sunlit, extent[0], extent[1], extent[2]);
}

static void print_line(uint32_t level, const uint8_t *line, size_t length) {
    printf("log %u: %.*s\n", level, (int)length, line);
}

static void fail_in_every_way(uint64_t client) {
    put((uint8_t[]){1, 200}, 2);
    expect(ZARITH_STATUS_REFUSED, ZARITH_CLIENT_OP_RECEIVE, client);
    printf("refused: %.*s\n", (int)reply_length, reply);

    ZarithStatus status = zarith_call(ZARITH_CLIENT_OP_TICK, client, NULL, 4, reply, 14, &reply_length, NULL, 0);
    printf("status %u, cut to fit: %.*s\n", status, (int)reply_length, reply);
    status = zarith_call(ZARITH_CLIENT_OP_TICK, client, NULL, 0, NULL, 999, &reply_length, NULL, 0);
    printf("no reply buffer: %u\n", status);
    printf("no reply length: %u\n", zarith_call(ZARITH_CLIENT_OP_TICK, client, NULL, 0, reply, 999, NULL, NULL, 0));

    zarith_set_log(NULL);
    put_text("on purpose");
    expect(ZARITH_STATUS_PANIC, ZARITH_BRIDGE_OP_PANIC, client);
    printf("%.*s\n", (int)reply_length, reply);
}

int main(void) {
    zarith_set_log(print_line);
    put_text("hello from C");
    call(ZARITH_BRIDGE_OP_LOG, 0);

    uint64_t server = open_object(ZARITH_BRIDGE_OP_NEW_SERVER), client = open_object(ZARITH_BRIDGE_OP_NEW_CLIENT);
    spawn(server);
    carry(server, client);
    fail_in_every_way(client);
    fill(client);
    measure(client);

    call(ZARITH_BRIDGE_OP_CLOSE, server);
    call(ZARITH_BRIDGE_OP_CLOSE, client);
    call(ZARITH_BRIDGE_OP_COUNT_HANDLES, 0);
    printf("open handles: %u\n", (unsigned)take_number(8));
    free(vertices);
    return 0;
}
