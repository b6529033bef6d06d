// It has the inputs of the game's, but reads one texel and has one kind of fog, so it costs less.
// Only the translucent layer is blended.
in float sphericalVertexDistance, cylindricalVertexDistance;
in vec4 vertexColor;
in vec2 texCoord0;

uniform sampler2D Sampler0;

out vec4 pixel;

void main() {
    float fog = min(1.0, max(sphericalVertexDistance, cylindricalVertexDistance) / 2048.0);
    pixel = vec4(mix((vertexColor * texture(Sampler0, texCoord0)).rgb, vec3(0.6, 0.7, 1.0), fog), 0.6);
}
