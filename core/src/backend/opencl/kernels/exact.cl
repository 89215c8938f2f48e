// Reproduces OpenCV's f64 contrast factor and stage sums to the last bit, without f64. It is a port of exact.wgsl,
// which explains each step.

#pragma OPENCL FP_CONTRACT OFF

uint rounded_inverse_root(ulong n) {
    ulong root = 0, rest = 0, quotient = 0;
#pragma unroll 1
    for (uint bit = 0; bit < 54; bit++, n <<= 2) {
        rest = rest << 2 | n >> 62;
        ulong trial = root << 2 | 1;
        root = root << 1 | (rest >= trial);
        rest -= rest >= trial ? trial : 0;
    }
    root = (root + 1) >> 1;
    rest = 1ul << 52;
#pragma unroll 1
    for (uint bit = 0; bit < 55; bit++) {
        quotient = quotient << 1 | (rest >= root);
        rest = (rest >= root ? rest - root : rest) << 1;
    }
    return (uint)wide_round((quotient + 1) >> 1, 29);
}

// Returns f32(1 / sqrt(spread)), as if the root and the division were each rounded to f64 first.
float contrast_factor(ulong spread) {
    uint shift = (uint)clz(spread) & 62;
    ulong n = spread << shift;
    uint estimate = (uint)(native_rsqrt((float)(uint)(n >> 32)) * 0x1p39f);
    int error = (int)mul_hi((ulong)estimate * estimate, n);
    float correction = (float)error * (float)estimate * -0x1p-47f;
    float nearest = rint(correction);
    uint m = estimate + (int)nearest;
    if (DOUBT_ALL || fabs(correction - nearest) > 0.4999f || fabs(correction) > 16.0f) m = rounded_inverse_root(n);
    return (float)m * as_float((72 + shift / 2) << 23);
}

// A software f64, whose magnitude is digits * 2^exponent. The 53 significant bits are bits 9 to 61 of `digits`. Zero
// has no bits set, and an exponent below that of any other value.
typedef struct {
    ulong digits;
    int exponent;
    uint negative;
} SoftDouble;

ulong shift_right_sticky(ulong digits, uint bits) {
    bits = min(bits, 63u);
    return digits >> bits | (digits >> bits << bits != digits);
}

SoftDouble soft_rounded(uint negative, int exponent, ulong digits) {
    SoftDouble value = {0, -1000, 0};
    if (digits != 0) {
        int zeros = (int)clz(digits);
        ulong rounded = wide_round(zeros < 2 ? shift_right_sticky(digits, 1) : digits << (zeros - 2), 9);
        int carried = (int)(rounded >> 53);
        value.digits = rounded << (9 - carried);
        value.exponent = exponent + 2 - zeros + carried;
        value.negative = negative;
    }
    return value;
}

// Adds the f32 that has these bits, and rounds as an f64 addition would.
SoftDouble soft_add(SoftDouble sum, uint bits) {
    uint biased = bits >> 23 & 255;
    SoftDouble term = soft_rounded(bits >> 31, (int)max(biased, 1u) - 150, (bits & 0x7fffffu) | (biased != 0) << 23);
    SoftDouble large = sum, small = term;
    if (term.exponent > sum.exponent || (term.exponent == sum.exponent && term.digits > sum.digits)) {
        large = term;
        small = sum;
    }
    ulong part = shift_right_sticky(small.digits, large.exponent - small.exponent);
    ulong total = large.negative == small.negative ? large.digits + part : large.digits - part;
    return soft_rounded(large.negative, large.exponent, total);
}

ulong soft_bits(SoftDouble value) {
    if (value.digits == 0) return 0;
    return (ulong)value.negative << 63 | (ulong)(value.exponent + 1084) << 52 | (value.digits >> 9 & 0xffffffffffffful);
}
