// Stand-ins for what the mod's shader takes from the game. Two of them also note their arguments, for the tests.
out vec3 capturedPosition;

float fog_spherical_distance(vec3 fromEye) {
    capturedPosition = fromEye;
    return length(fromEye);
}

float fog_cylindrical_distance(vec3 fromEye) {
    return max(abs(fromEye.y), length(fromEye.xz));
}
