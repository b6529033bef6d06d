/* Drops a tilted block on to ground whose top is at y = 64, and prints where its middle comes to lie. */

#include "host.h"

static void supply_terrain(uint64_t server) {
    call(ZARITH_PHYSICS_TERRAIN_NEEDS, server);
    size_t sections = take_count();
    put_count(sections);
    for (; sections > 0; sections--) {
        int32_t section[3];
        memcpy(section, take(12), 12);
        put(section, 12);
        put_count(1);
        put_u32(section[1] < 4 ? STONE : AIR);
        put_count(0);
    }
    call(ZARITH_PHYSICS_SUPPLY_TERRAIN, server);
}

int main(void) {
    uint64_t server = open_server();
    spawn(server, (double[]){8, 68, 8, 0.1, 0.5, 0.5, 0.7}, (uint32_t[]){0, 0, 0, STONE}, 1);
    put_u32(GROUP);
    put_u8(1);
    call(ZARITH_BODIES_SET_SIMULATED, server);
    for (int64_t tick = 1; tick <= 200; tick++) {
        supply_terrain(server);
        put(&tick, 8);
        call(ZARITH_SERVER_TICK, server);
    }
    put_u32(GROUP);
    call(ZARITH_SERVER_POSE, server);
    take(1);
    double pose[7];
    memcpy(pose, take(56), 56);
    double x = pose[3], y = pose[4], z = pose[5], w = pose[6];
    printf("height: %.1f\n", pose[1] + (x * y + z * w) + (0.5 - x * x - z * z) + (y * z - x * w));
    return 0;
}
