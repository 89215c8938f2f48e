// The arguments and the sample conversions that all filter kernels share. It is a port of quads.wgsl.
// gpu/filter/codegen.rs selects the types, by defining one each of SUM_*, FROM_* and TO_*.

#if defined(SUM_double)
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
typedef double Sum;
typedef double4 Sum4;
#define to_sums convert_double4
#elif defined(SUM_float)
typedef float Sum;
typedef float4 Sum4;
#define to_sums convert_float4
#else
typedef int Sum;
typedef int4 Sum4;
#define to_sums convert_int4
#endif

#if defined(FROM_u8) && defined(SUM_float)
// Placing a byte in the mantissa of a suitable power of two gives that power plus the byte. Subtracting the power then
// converts the byte to a float, faster than the conversion instruction does.
typedef uint SourceQuad;
Sum4 quad(uint word) {
    uint4 bytes = (uint4)(word, word, word >> 16, word >> 16) & (uint4)(0xff, 0xff00, 0xff, 0xff00);
    const float4 powers = (float4)(0x1p23f, 0x1p15f, 0x1p23f, 0x1p15f);
    return as_float4(bytes | as_uint4(powers)) - powers;
}
#elif defined(FROM_u8)
typedef uint SourceQuad;
#define quad(word) to_sums(as_uchar4(word))
#else
#define quad to_sums
#if defined(FROM_u16)
typedef ushort4 SourceQuad;
#elif defined(FROM_i16)
typedef short4 SourceQuad;
#elif defined(FROM_f32)
typedef float4 SourceQuad;
#else
typedef double4 SourceQuad;
#endif
#endif

#if defined(TO_u8)
typedef uint TargetQuad;
#define stored(sums) as_uint(convert_uchar4_sat_rte(sums))
#elif defined(TO_u16)
typedef ushort4 TargetQuad;
#define stored convert_ushort4_sat_rte
#elif defined(TO_i16)
typedef short4 TargetQuad;
#define stored convert_short4_sat_rte
#elif defined(TO_f32)
typedef float4 TargetQuad;
#define stored convert_float4
#else
typedef double4 TargetQuad;
#define stored convert_double4
#endif

#if WIDE_SOURCE
typedef uint4 SourceUnit;
#else
typedef SourceQuad SourceUnit;
#endif
#if WIDE_TARGET
typedef uint4 TargetUnit;
#else
typedef TargetQuad TargetUnit;
#endif

#define first_group args.s0
#define source_first args.s1
#define source_pitch args.s2
#define target_first args.s3
#define target_pitch args.s4
#define columns args.s5
#define all_rows args.s6
#define extra args.s7

#define four(a, b, c, d) ((Sum4)(a, b, c, d))
#define load(at) quad(((global const SourceQuad *)source)[at])
#define place(index) ((uint2)((index) % columns, (index) / columns))
#define own_index ((uint)(first_group * THREADS + get_global_id(0)))

Sum sample_of(global const SourceUnit *source, uint at) {
    Sum4 samples = load(at / 4);
    Sum low = at & 1 ? samples.y : samples.x, high = at & 1 ? samples.w : samples.z;
    return at & 2 ? high : low;
}
#define sample(at) sample_of(source, at)
