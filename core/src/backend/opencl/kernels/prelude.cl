// Starts every kernel that is translated from WGSL.

#ifdef cl_khr_fp64
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#endif

#define KERNEL(threads) kernel __attribute__((reqd_work_group_size(threads, 1, 1))) void
#define FUNCTION static inline __attribute__((always_inline))

// Declares a pointer to a kernel's first argument, as a struct.
#define UNIFORM(Type, name, words) \
    union { uint8 all; Type fields; } uniform = {words}; \
    private Type *name = &uniform.fields

// These are WGSL's operations that OpenCL C lacks. A vector here has four lanes.
#define LANE(vector, at) ((at) & 2 ? ((at) & 1 ? vector.w : vector.z) : ((at) & 1 ? vector.y : vector.x))
#define DOT(a, b) (a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w)
#define MULTIPLY_ADD(a, b, c) (a * b + c)
#define MAGNITUDE(number) max(number, -number)
#define FIRST_LEADING_BIT(word) (31u - clz(word))

// These replace the kernels' functions of the same names, with instructions that WGSL cannot ask for.
#define NATIVE_SOURCE_BYTE(at) (((global const uchar *)source_)[at])
#define NATIVE_LEVEL_PIXEL(first, x, offset) (((global const uchar *)(level_words_ + first) + x)[offset])
#define NATIVE_WORKGROUP_CELL_AT_BYTE(base, offset) (*(local uint *)((local uchar *)(cells_->at + base) + offset))
#define NATIVE_WAS_LOOP_CUT() 0
#define NATIVE_WIDE_MUL(a, b) ((uint2)(a * b, mul_hi(a, b)))
#define NATIVE_SMALL_QUOTIENT(a, b) (((float)a + 0.5f) * native_recip((float)b))
#define NATIVE_COUNT_AFTER_BARRIER(set) (barrier(CLK_LOCAL_MEM_FENCE), alive_count_->at[set])
#define NATIVE_TO_U8(sums) as_uint(convert_uchar4_sat_rte(sums))
#ifdef POCL_DEVICE_ADDRESS_BITS
#define NATIVE_IS_POCL() 1
#else
#define NATIVE_IS_POCL() 0
#endif

// Placing a byte in the mantissa of a suitable power of two gives that power plus the byte. Subtracting the power then
// converts the byte to a float, faster than the conversion instruction does. WGSL would allow a compiler to reorder that.
#define BYTE_POWERS ((float4)(0x1p23f, 0x1p15f, 0x1p23f, 0x1p15f))
#define SPREAD_BYTES(word) ((uint4)(word, word, word >> 16, word >> 16) & (uint4)(0xff, 0xff00, 0xff, 0xff00))
#define NATIVE_FROM_U8(word) (as_float4(SPREAD_BYTES(word) | as_uint4(BYTE_POWERS)) - BYTE_POWERS)
