#version 330

// Makes a group's vertices from packed quads and pages of the world's light. It uses nothing of the game's.
// docs/dev/rendering.md has the layouts. Light counts 16 to a level.

layout(std140) uniform ZarithGroup {
    // From the grid to the world less the eye.
    mat4 Placement;
    // In x, the quad that index 0 belongs to.
    ivec4 BaseQuad;
    // From the grid to cells from the corner of the page table, with whole numbers at their middles.
    mat4 ToTable;
    // In 256ths: for down, north, west and unshaded; and for up, south and east.
    vec4 LowShades;
    vec4 HighShades;
    // What a section along each axis adds to an index into the table, and where the tints start in it.
    ivec4 TableLayout;
};

uniform sampler2D ZarithQuads;
uniform sampler2D ZarithTemplates;
uniform sampler2D ZarithTable;
uniform sampler2D ZarithPages;

const float FULL_LIGHT = 240.0;
const float LIGHT_LEVEL = 16.0;
const float DARKEST = 204.0;
// A face with less than this share of lit cells before it, out of 255, is all but buried and fades out.
const float LEAST_LIT = 32.0;

struct GroupVertex {
    // In the grid.
    vec3 position;
    vec2 uv;
    // Tint, face shade and the darkening of corners.
    vec3 colour;
    // Block and sky light.
    vec2 light;
};

// The light before the middle of a face, as if its unlit cells were not there.
struct FaceLight {
    vec2 levels;
    // None up to level 2, where the game lets unlit cells count as dark.
    float trust;
};

vec4 group_bytes(sampler2D words, int index) {
    return roundEven(255.0 * texelFetch(words, ivec2(index & 4095, index >> 12), 0));
}

uint group_word(sampler2D words, int index) {
    uvec4 bytes = uvec4(group_bytes(words, index));
    return bytes.x | bytes.y << 8 | bytes.z << 16 | bytes.w << 24;
}

float group_float(int index) {
    return uintBitsToFloat(group_word(ZarithTemplates, index));
}

// The unit vector of a direction, or none for number 6.
vec3 group_step(int direction) {
    return vec3(equal(ivec3(direction >> 1), ivec3(2, 0, 1))) * float((direction & 1) * 2 - 1);
}

// Where the page that holds a cell of the table has it, in texels. The next layer is 17 texels along.
ivec2 group_texel(ivec3 cell) {
    ivec3 offsets = (cell >> 4) * TableLayout.xyz;
    ivec2 tile = ivec2(group_bytes(ZarithTable, offsets.x + offsets.y + offsets.z).xy);
    ivec3 inPage = cell & 15;
    return tile * ivec2(289, 17) + ivec2(17 * inPage.y + inPage.x, inPage.z);
}

// Block light, the share of lit cells, sky light and darkening, between the eight cells around a place in the table.
vec4 group_world(vec3 place) {
    ivec3 cell = ivec3(place);
    vec3 share = place - vec3(cell);
    vec2 texel = vec2(group_texel(cell)) + share.xz + 0.5;
    vec2 scale = 1.0 / vec2(2048.0, 4096.0);
    vec4 below = textureLod(ZarithPages, texel * scale, 0.0);
    vec4 above = textureLod(ZarithPages, (texel + vec2(17.0, 0.0)) * scale, 0.0);
    return 255.0 * mix(below, above, share.y);
}

FaceLight group_face(vec4 world) {
    vec2 levels = min(vec2(FULL_LIGHT), world.xz * 255.0 / max(world.y, LEAST_LIT));
    return FaceLight(levels, clamp(max(levels.x, levels.y) / LIGHT_LEVEL - 2.0, 0.0, 1.0));
}

// Unlit cells, which are mostly solid, count as the cell before the face.
vec4 group_fill(vec4 world, FaceLight face) {
    world.xz = min(vec2(FULL_LIGHT), world.xz + face.levels * face.trust * (1.0 - world.y / 255.0));
    return world;
}

#ifndef SIMPLE_LIGHT
vec4 group_blend(vec4 from, vec4 to, float share) {
    return floor(from + (to - from) * share + 0.5);
}

vec4 group_row(ivec2 texel, float share) {
    vec4 from = roundEven(255.0 * texelFetch(ZarithPages, texel, 0));
    return group_blend(from, roundEven(255.0 * texelFetch(ZarithPages, texel + ivec2(1, 0), 0)), share);
}

// The same as group_world, rounded as the library rounds it. The light before a face that is nearly buried is
// multiplied by up to 8, which would show how each graphics card filters.
vec4 group_world_exactly(vec3 place) {
    ivec3 fine = ivec3(256.0 * place + 0.5);
    vec3 share = vec3(fine & 255) / 256.0;
    ivec2 low = group_texel(fine >> 8);
    ivec2 high = low + ivec2(17, 0);
    vec4 below = group_blend(group_row(low, share.x), group_row(low + ivec2(0, 1), share.x), share.z);
    vec4 above = group_blend(group_row(high, share.x), group_row(high + ivec2(0, 1), share.x), share.z);
    return group_blend(below, above, share.y);
}

// Between two walls the game ignores the diagonal cell, if they are two deep or it has no light.
// u and v lead from the middle of the face toward the corner, and n away from the face.
vec2 group_seal(vec4 world, FaceLight face, vec3 middle, vec3 u, vec3 v, vec3 n) {
    vec2 sealed = face.levels * (6.0 + 10.0 * face.trust) / 16.0;
    vec2 gap = abs(world.xz - sealed);
    if (world.y > 254.5 || world.w < 0.5 || max(gap.x, gap.y) <= LIGHT_LEVEL / 2.0) {
        return world.xz;
    }
    // The two walls, the two cells beyond them, and the diagonal one. It mostly ends at the first.
    float near = DARKEST;
    float deep = DARKEST;
    vec4 cell;
    int turn = 0;
    do {
        cell = group_world(middle + (turn == 4 ? u + v : ((turn & 1) == 0 ? u : v) + n * float(turn >> 1)));
        near = turn < 2 ? min(near, cell.w) : near;
        deep = turn < 4 ? min(deep, cell.w) : deep;
        turn = near < 0.5 ? 5 : turn + 1;
    } while (turn < 5);
    vec2 share = max(vec2(deep), near * face.trust * max(vec2(0.0), 1.0 - cell.xz / LIGHT_LEVEL));
    return mix(world.xz, sealed, share / DARKEST);
}
#endif

// Block light, sky light and darkening. A corner's own has block light, exposure, sky light and darkening.
vec3 group_combine(vec4 world, vec4 own, vec2 least) {
    vec2 light = vec2(max(own.x, min(world.x, own.y)), world.z - (FULL_LIGHT - own.z));
    return vec3(max(light, least), min(DARKEST, world.w + own.w));
}

GroupVertex group_vertex(int vertexId) {
    int quad = 6 * (BaseQuad.x + (vertexId >> 2));
    uint low = group_word(ZarithQuads, quad);
    uint high = group_word(ZarithQuads, quad + 1);
    vec3 cell = vec3(low & 8191u, low >> 13 & 8191u, low >> 26 | (high & 127u) << 6) - 4096.0;
    int model = 26 * int(high >> 7);
    int own = model + 2 + 6 * (vertexId & 3);
    // Its side, the direction of the cell that lights it, its shade, and whether it is smooth.
    ivec4 kind = ivec4(group_bytes(ZarithTemplates, model));
    // The least block and sky light, and the number of its tint.
    vec4 extras = group_bytes(ZarithTemplates, model + 1);
    vec4 weights = group_bytes(ZarithTemplates, own + 5) / 128.0;

    float isSmooth = float(kind.w);
    mat3 rotation = mat3(ToTable);
    vec3 middle = (ToTable * vec4(cell + 0.5 + group_step(kind.y), 1.0)).xyz;
    vec3 u = isSmooth * (kind.x >= 4 ? rotation[2] : rotation[0]);
    vec3 v = isSmooth * (kind.x >= 2 ? rotation[1] : rotation[2]);
    const vec4 ALONG_U = vec4(-1.0, 1.0, 1.0, -1.0);
    const vec4 ALONG_V = vec4(-1.0, -1.0, 1.0, 1.0);
#ifdef SIMPLE_LIGHT
    vec4 world = group_world(middle + 0.5 * (u * dot(weights, ALONG_U) + v * dot(weights, ALONG_V)));
    world = group_fill(world, group_face(world));
#else
    vec3 n = rotation * group_step(kind.x);
    FaceLight face = group_face(group_world_exactly(middle));
#endif

    // Only the corners that have a weight: for most vertices, one.
    vec3 light = vec3(0.0);
    do {
        int corner = weights.x > 0.0 ? 0 : weights.y > 0.0 ? 1 : weights.z > 0.0 ? 2 : 3;
        vec4 chosen = vec4(equal(ivec4(corner), ivec4(0, 1, 2, 3)));
#ifndef SIMPLE_LIGHT
        vec3 towardU = u * dot(chosen, ALONG_U);
        vec3 towardV = v * dot(chosen, ALONG_V);
        vec4 world = group_fill(group_world(middle + 0.5 * (towardU + towardV)), face);
        if (kind.w != 0) {
            world.xz = group_seal(world, face, middle, towardU, towardV, n);
        }
#endif
        light += dot(weights, chosen) * group_combine(world, group_bytes(ZarithQuads, quad + 2 + corner), extras.xy);
        weights *= 1.0 - chosen;
    } while (dot(weights, vec4(1.0)) > 0.0);

    vec4 shades = (kind.z & 1) == 0 ? LowShades : HighShades;
    float shade = dot(shades, vec4(equal(ivec4(kind.z >> 1), ivec4(0, 1, 2, 3))));
    vec3 tint = group_bytes(ZarithTable, TableLayout.w + int(extras.z + 256.0 * extras.w)).xyz;
    return GroupVertex(
        cell + vec3(group_float(own), group_float(own + 1), group_float(own + 2)),
        vec2(group_float(own + 3), group_float(own + 4)),
        floor(tint * shade / 256.0) / 255.0 * (1.0 - isSmooth * light.z / 256.0),
        light.xy);
}
