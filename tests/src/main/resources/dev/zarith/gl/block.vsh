// Does as much as the game's shader for lit vertices.
#moj_import <minecraft:fog.glsl>
#moj_import <minecraft:projection.glsl>
#moj_import <minecraft:chunksection.glsl>
#moj_import <minecraft:sample_lightmap.glsl>

layout(location = 0) in vec3 place;
layout(location = 1) in vec4 colour;
layout(location = 2) in vec2 uv;
layout(location = 3) in ivec2 light;

uniform mat4 Placement;
uniform sampler2D Sampler2;

out float sphericalVertexDistance, cylindricalVertexDistance;
out vec4 vertexColor;
out vec2 texCoord0;

void main() {
    vec4 fromEye = Placement * vec4(place, 1.0);
    texCoord0 = uv;
    vertexColor = sample_lightmap(Sampler2, light) * colour;
    cylindricalVertexDistance = fog_cylindrical_distance(fromEye.xyz);
    sphericalVertexDistance = fog_spherical_distance(fromEye.xyz);
    gl_Position = ProjMat * (ModelViewMat * fromEye);
}
