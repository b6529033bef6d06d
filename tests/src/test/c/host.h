/* The least that a host does: it encodes calls, knows four blocks, and answers the mesher. */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "zarith.h"

enum { GROUP = 7, PLAYER = 1, LIGHT_BYTES = 4608 };
enum { AIR, STONE = 42, LAMP, SLAB };

typedef void (*LightSource)(const uint8_t section[12], uint8_t light[LIGHT_BYTES]);

typedef struct {
    float position[3];
    uint8_t colour[4];
    float uv[2];
    uint16_t light[2];
} Vertex;

static uint8_t request[1 << 20], reply[1 << 16];
static size_t request_length, reply_length, read_at;
static Vertex *vertices;
static size_t vertex_bytes;

/* Numbers are copied as they lie in memory: every platform that Zarith runs on is little-endian. */
static inline void put(const void *bytes, size_t length) {
    memcpy(request + request_length, bytes, length);
    request_length += length;
}
static inline void put_u8(uint8_t value) { put(&value, 1); }
static inline void put_u32(uint32_t value) { put(&value, 4); }

static inline void put_count(size_t count) {
    for (; count >= 0x80; count >>= 7) put_u8((uint8_t)(count | 0x80));
    put_u8((uint8_t)count);
}

static inline void put_text(const char *text) {
    put_count(strlen(text));
    put(text, strlen(text));
}

static inline const uint8_t *take(size_t length) {
    read_at += length;
    return reply + read_at - length;
}

static inline uint64_t take_number(size_t length) {
    uint64_t value = 0;
    memcpy(&value, take(length), length);
    return value;
}

static inline size_t take_count(void) {
    uint8_t part = *take(1);
    return part < 0x80 ? part : (part & 0x7F) | take_count() << 7;
}

static inline void expect(ZarithStatus expected, uint32_t op, uint64_t handle) {
    ZarithStatus status = zarith_call(op, handle, request, request_length, reply, sizeof reply, &reply_length,
                                      (uint8_t *)vertices, vertex_bytes);
    request_length = read_at = 0;
    if (status != expected) {
        printf("operation %u ended with %u: %.*s\n", op, status, (int)reply_length, reply);
        exit(1);
    }
}
static inline void call(uint32_t op, uint64_t handle) { expect(ZARITH_STATUS_OK, op, handle); }

static inline uint64_t open_object(uint32_t op) {
    call(op, 0);
    return take_number(8);
}

static inline float height(uint32_t state) { return state == SLAB ? 0.5f : 1; }

static inline void put_facts(uint32_t state) {
    put_u32(state);
    put_text(state == AIR ? "air" : "stone");
    uint8_t opaque = state == STONE || state == LAMP;
    put((uint8_t[]){2 * opaque, 0, 0, 0}, 4);                     /* flags, fluid and its level */
    put((uint8_t[]){14 * (state == LAMP), 15 * opaque, 0, 0}, 4); /* emission, dampening, odds of fire */
    put((float[]){1.5f, 6}, 8);
    for (int shape = 0; shape < 3; shape++) {
        put_count(state != AIR);
        if (state != AIR) put((float[]){0, 0, 0, 1, height(state), 1}, 24);
    }
}

static inline void put_model(uint32_t state) {
    put((uint8_t[]){1, 0, 0}, 3); /* smooth, not special, no fluid */
    put_count(6);
    for (uint8_t side = 0; side < 6; side++) {
        int axis = (int[]){1, 2, 0}[side / 2], positive = side % 2;
        for (int corner = 0; corner < 4; corner++) {
            float xyzuv[5] = {0};
            xyzuv[axis] = (float)positive;
            xyzuv[(axis + 2 - positive) % 3] = xyzuv[3] = corner == 1 || corner == 2;
            xyzuv[(axis + 1 + positive) % 3] = xyzuv[4] = corner >= 2;
            xyzuv[1] *= height(state);
            put(xyzuv, sizeof xyzuv);
        }
        uint8_t cull_face = state == SLAB && side == 1 ? 255 : side;
        put((uint8_t[]){side, cull_face, 0, 255, 1, 0}, 6); /* facing, cull face, layer, no tint, shade, emission */
    }
}

static inline uint64_t open_server(void) {
    uint64_t server = open_object(ZARITH_LIBRARY_NEW_SERVER);
    put_count(4);
    put_facts(AIR);
    for (uint32_t state = STONE; state <= SLAB; state++) put_facts(state);
    call(ZARITH_SERVER_SUPPLY_FACTS, server);
    return server;
}

/* A block is x, y, z and its state. */
static inline void spawn(uint64_t server, const double pose[7], const uint32_t *blocks, size_t count) {
    put_u32(GROUP);
    put_count(count);
    put(blocks, 16 * count);
    put(pose, 56);
    put_u8(ZARITH_GROUP_FLAGS_SOLID);
    call(ZARITH_SERVER_SPAWN, server);
}

/* The group must fit into one payload. */
static inline void send_group(uint64_t server, uint64_t client) {
    put((uint32_t[]){PLAYER, GROUP}, 8);
    call(ZARITH_SERVER_START_TRACKING, server);
    call(ZARITH_SERVER_DRAIN_OUTGOING, server);
    if (take_count() != 1) exit(2);
    take(5); /* the recipient */
    size_t length = take_count();
    put_count(length);
    put(take(length), length);
    call(ZARITH_CLIENT_RECEIVE, client);
}

static inline void supply(uint64_t client, LightSource source) {
    put_u32(GROUP);
    size_t states = take_count();
    put_count(states);
    for (; states > 0; states--) {
        uint32_t state = (uint32_t)take_number(4);
        put_facts(state);
        put_model(state);
    }
    take(1 + 12 + 1); /* These blocks skip no faces and have no tint. */
    put_count(0);
    put_count(0);
    size_t sections = take_count();
    put_count(sections);
    for (; sections > 0; sections--) {
        uint8_t light[LIGHT_BYTES] = {0};
        const uint8_t *section = take(12);
        source(section, light);
        put(section, 12);
        put(light, sizeof light);
    }
    call(ZARITH_DRAWING_SUPPLY, client);
}

static inline void fill(uint64_t client, LightSource source) {
    for (;;) {
        put_u32(GROUP);
        put((double[]){0, 0, 0}, 24);
        put(&(int32_t){-1}, 4); /* no time limit */
        call(ZARITH_DRAWING_FILL, client);
        switch (*take(1)) {
        case 1:
            return;
        case 2:
            vertex_bytes = take_number(4) * 4 * sizeof(Vertex);
            vertices = realloc(vertices, vertex_bytes);
            break;
        case 3:
            supply(client, source);
            break;
        default:
            exit(3);
        }
    }
}

static inline void draw(uint64_t client, void (*visit)(const Vertex *)) {
    put_u32(GROUP);
    put(&(double){0}, 8);
    put_u8(0); /* no camera */
    call(ZARITH_DRAWING_DRAW, client);
    for (size_t ranges = take_count(); ranges > 0; ranges--) {
        take(1); /* the layer */
        const Vertex *vertex = vertices + 4 * take_number(4);
        for (size_t left = 4 * take_number(4); left > 0; left--) visit(vertex++);
    }
}
