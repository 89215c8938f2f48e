// Reads a grey pixel from the uploaded frames. It is a port of gray.wgsl.

uint gray(global const uchar *pixel, uint channels, uint first_weight) {
    if (channels == 1) return pixel[0];
    return (first_weight * pixel[0] + 19235u * pixel[1] + (13533u - first_weight) * pixel[2] + 16384u) >> 15;
}
