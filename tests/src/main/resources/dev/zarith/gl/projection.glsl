uniform mat4 ProjMat;
