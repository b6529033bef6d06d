#version 330

// Goes with the game's terrain.fsh, so that a build is filtered and fogged as it was before it was assembled.

#moj_import <minecraft:fog.glsl>
#moj_import <minecraft:projection.glsl>
#moj_import <minecraft:chunksection.glsl>
#moj_import <minecraft:sample_lightmap.glsl>
#moj_import <zarith:group.glsl>

uniform sampler2D Sampler2;

out float sphericalVertexDistance;
out float cylindricalVertexDistance;
out vec4 vertexColor;
out vec2 texCoord0;

void main() {
    GroupVertex vertex = group_vertex(gl_VertexID);
    // Along the world's axes, so that fog does not tilt with the group.
    vec3 fromEye = (Placement * vec4(vertex.position, 1.0)).xyz;
    gl_Position = ProjMat * (ModelViewMat * vec4(fromEye, 1.0));
    sphericalVertexDistance = fog_spherical_distance(fromEye);
    cylindricalVertexDistance = fog_cylindrical_distance(fromEye);
    vertexColor = vec4(vertex.colour, 1.0) * sample_lightmap(Sampler2, ivec2(vertex.light + 0.5));
    texCoord0 = vertex.uv;
}
