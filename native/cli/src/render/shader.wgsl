// Colours stay gamma-encoded throughout, as they do in the game.

@group(0) @binding(0) var textures: texture_2d_array<f32>;
@group(0) @binding(1) var texel_sampler: sampler;
@group(0) @binding(2) var<storage> slots: array<u32>;

struct Vertex {
    @location(0) position: vec3f,
    @location(1) colour: vec4f,
    @location(2) uv: vec2f,
    @location(3) light: vec2u,
}

// The columns of a mesh's matrix from its grid to clip space.
struct Placement {
    @location(4) x: vec4f,
    @location(5) y: vec4f,
    @location(6) z: vec4f,
    @location(7) w: vec4f,
}

struct Surface {
    // Invariant, so that an overlay gets exactly the depth of the face under it.
    @builtin(position) @invariant clip: vec4f,
    // Shading each sample smooths the edges of texels and cutouts as well as those of quads.
    @location(0) @interpolate(perspective, sample) uv: vec2f,
    @location(1) @interpolate(perspective, sample) colour: vec4f,
    @location(2) @interpolate(flat) layer: u32,
}

// The game's lightmap at noon and at its default brightness: white daylight, warm block light.
fn lightmap(light: vec2u) -> vec3f {
    let level = saturate(vec2f(light) / 240.0);
    let strength = level / (4.0 - 3.0 * level);
    let warmth = mix(vec3f(1.4, 1.0, 0.55), vec3f(1.4), strength.x * strength.x);
    let sum = saturate(strength.x * warmth + strength.y + 0.04);
    // The brightness setting lifts dim light, and keeps its hue.
    let peak = max(sum.r, max(sum.g, sum.b));
    let dark = (1.0 - peak) * (1.0 - peak);
    return sum * mix(1.0, (1.0 - dark * dark) / peak, 0.5);
}

@vertex
fn block(vertex: Vertex, mesh: Placement) -> Surface {
    let layer = floor(vertex.uv.x);
    return Surface(
        mat4x4f(mesh.x, mesh.y, mesh.z, mesh.w) * vec4f(vertex.position, 1.0),
        vertex.uv - vec2f(layer, 0.0),
        vertex.colour * vec4f(lightmap(vertex.light), 1.0),
        slots[u32(layer)],
    );
}

fn paint(surface: Surface) -> vec4f {
    // Four samples a pixel resolve one more mip level.
    let texel = textureSampleBias(textures, texel_sampler, surface.uv, surface.layer, -1.0);
    return texel * surface.colour;
}

@fragment
fn solid(surface: Surface) -> @location(0) vec4f {
    return paint(surface);
}

@fragment
fn cutout(surface: Surface) -> @location(0) vec4f {
    let colour = paint(surface);
    if colour.a < 0.5 {
        discard;
    }
    return colour;
}

@fragment
fn translucent(surface: Surface) -> @location(0) vec4f {
    let colour = paint(surface);
    if colour.a < 0.01 {
        discard;
    }
    return colour;
}

// Only its depth is kept.
@fragment
fn mask(surface: Surface) -> @location(0) vec4f {
    return paint(surface);
}

struct Backdrop {
    @builtin(position) clip: vec4f,
    @location(0) height: f32,
}

// One triangle that covers the picture.
@vertex
fn backdrop(@builtin(vertex_index) index: u32) -> Backdrop {
    let corner = vec2f(f32(index & 1u), f32(index >> 1u)) * 2.0;
    return Backdrop(vec4f(corner * 2.0 - 1.0, 0.0, 1.0), corner.y);
}

@fragment
fn sky(backdrop: Backdrop) -> @location(0) vec4f {
    return vec4f(mix(vec3f(0.84, 0.91, 0.97), vec3f(0.40, 0.62, 0.90), backdrop.height), 1.0);
}
