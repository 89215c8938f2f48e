// The two things that OpenCV does in f64, done to the last bit without it. Twin: exact.wgsl, which explains each step.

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

// f32(1 / sqrt(spread)), with the root and the division each rounded to f64.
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

// An f64: digits x 2^exponent, with the 53 digits in bits 9 to 61. Zero has no digits and the least exponent.
typedef struct {
    ulong digits;
    int exponent;
    uint negative;
} Real;

ulong shift_keeping_trace(ulong digits, uint bits) {
    bits = min(bits, 63u);
    return digits >> bits | (digits >> bits << bits != digits);
}

Real real_rounded(uint negative, int exponent, ulong digits) {
    Real real = {0, -1000, 0};
    if (digits != 0) {
        int zeros = (int)clz(digits);
        ulong rounded = wide_round(zeros < 2 ? shift_keeping_trace(digits, 1) : digits << (zeros - 2), 9);
        int carried = (int)(rounded >> 53);
        real.digits = rounded << (9 - carried);
        real.exponent = exponent + 2 - zeros + carried;
        real.negative = negative;
    }
    return real;
}

// Adds the f32 that has these bits.
Real real_add(Real sum, uint bits) {
    uint biased = bits >> 23 & 255;
    Real term = real_rounded(bits >> 31, (int)max(biased, 1u) - 150, (bits & 0x7fffffu) | (biased != 0) << 23);
    Real large = sum, small = term;
    if (term.exponent > sum.exponent || (term.exponent == sum.exponent && term.digits > sum.digits)) {
        large = term;
        small = sum;
    }
    ulong part = shift_keeping_trace(small.digits, large.exponent - small.exponent);
    ulong total = large.negative == small.negative ? large.digits + part : large.digits - part;
    return real_rounded(large.negative, large.exponent, total);
}

ulong real_bits(Real real) {
    if (real.digits == 0) return 0;
    return (ulong)real.negative << 63 | (ulong)(real.exponent + 1084) << 52 | (real.digits >> 9 & 0xffffffffffffful);
}
