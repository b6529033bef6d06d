/* Takes two blocks from a server, through bytes, to a client's vertices. */

#include "host.h"

static unsigned sunlit;
static float extent[3];

static void noon(const uint8_t section[12], uint8_t light[LIGHT_BYTES]) {
    (void)section;
    memset(light + 2048, 0xFF, 2048);
}

static void measure(const Vertex *vertex) {
    sunlit += vertex->light[1] == 240; /* all but the underside */
    for (int axis = 0; axis < 3; axis++) {
        if (vertex->position[axis] > extent[axis]) extent[axis] = vertex->position[axis];
    }
}

static void print_line(uint32_t level, const uint8_t *line, size_t length) {
    printf("log %u: %.*s\n", level, (int)length, line);
}

static void fail_in_every_way(uint64_t client) {
    put((uint8_t[]){1, 200}, 2);
    expect(ZARITH_STATUS_UNREADABLE, ZARITH_CLIENT_RECEIVE, client);
    printf("refused: %.*s\n", (int)reply_length, reply);

    ZarithStatus status = zarith_call(ZARITH_DRAWING_TICK, client, NULL, 4, reply, 14, &reply_length, NULL, 0);
    printf("status %u, cut to fit: %.*s\n", status, (int)reply_length, reply);
    status = zarith_call(ZARITH_DRAWING_TICK, client, NULL, 0, NULL, 999, &reply_length, NULL, 0);
    printf("no reply buffer: %u\n", status);
    printf("no reply length: %u\n", zarith_call(ZARITH_DRAWING_TICK, client, NULL, 0, reply, 999, NULL, NULL, 0));

    zarith_set_log(NULL);
    expect(ZARITH_STATUS_PANIC, ZARITH_LIBRARY_PANIC, client);
    printf("%.*s\n", (int)reply_length, reply);
}

int main(void) {
    zarith_set_log(print_line);
    put_text("hello from C");
    call(ZARITH_LIBRARY_LOG, 0);

    uint64_t server = open_server(), client = open_object(ZARITH_LIBRARY_NEW_CLIENT);
    spawn(server, (double[]){8, 72, 8, 0, 0, 0, 1}, (uint32_t[]){0, 0, 0, STONE, 1, 0, 0, STONE}, 2);
    send_group(server, client);
    fail_in_every_way(client);
    fill(client, noon);
    draw(client, measure);
    printf("sunlit vertices: %u\nextent: %g %g %g\n", sunlit, extent[0], extent[1], extent[2]);

    call(ZARITH_LIBRARY_CLOSE, server);
    call(ZARITH_LIBRARY_CLOSE, client);
    call(ZARITH_LIBRARY_COUNT_HANDLES, 0);
    printf("open handles: %u\n", (unsigned)take_number(4));
    free(vertices);
    return 0;
}
