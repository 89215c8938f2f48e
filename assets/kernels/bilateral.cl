// Smooths flat areas and keeps edges: a neighbour counts less the more its colour differs.
// -D RADIUS=5 widens it.
// tolerance = 0.1 in 0.01..0.5

#ifndef RADIUS
#define RADIUS 3
#endif

const sampler_t edge = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;

kernel void bilateral(read_only image2d_t input, write_only image2d_t output, float tolerance) {
    int2 at = (int2)(get_global_id(0), get_global_id(1));
    float4 centre = read_imagef(input, edge, at), sum = 0;
    float total = 0;
    for (int y = -RADIUS; y <= RADIUS; y++) {
        for (int x = -RADIUS; x <= RADIUS; x++) {
            float4 other = read_imagef(input, edge, at + (int2)(x, y));
            float4 change = (other - centre) / tolerance;
            float weight = exp(-dot(change, change) / 2 - (float)(x * x + y * y) / (RADIUS * RADIUS));
            sum += weight * other;
            total += weight;
        }
    }
    write_imagef(output, at, sum / total);
}
