uniform mat4 ModelViewMat;
