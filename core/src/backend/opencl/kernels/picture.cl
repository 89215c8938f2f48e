// Reads a picture of 1, 3 or 4 bytes a pixel. Twin: picture.wgsl, which explains it.

uint2 halves(uint word) { return (uint2)(word & 0xffffu, word >> 16); }

uint pixel_at(global const uint *restrict picture, int2 place, uint2 size, uint stride, uint channels) {
    bool inside = (uint)place.x < size.x && (uint)place.y < size.y;
    uint at = inside ? place.y * stride + place.x * channels : 0;
    uint shift = (at & 3) * 8;
    uint word = picture[at >> 2] >> shift | picture[(at + channels - 1) >> 2] << 1 << (31 - shift);
    return inside ? (channels == 1 ? (word & 255) * 0x010101u : word) : 0;
}
