out vec2 capturedLight;

vec4 sample_lightmap(sampler2D map, ivec2 light) {
    capturedLight = vec2(light);
    return texture(map, (vec2(light) + 8.0) / 256.0);
}
