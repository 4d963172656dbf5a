// Instructions that NVIDIA's compiler does not choose by itself.
#if FG_GPU && defined(__NV_CL_C_VERSION)
#define FG_NVIDIA

// Byte `i` of a word, under the three upper bytes of 2^23. The compiler would take two instructions, of a kind that
// runs at half the rate and so bounds any pass with many 8-bit taps.
#define FG_WHOLE_OF_BYTE(word, i, into) __asm__("prmt.b32 %0, %1, 0x4B000000, 0x744" #i ";" : "=r"(into) : "r"(word))

// The driver's own native_ functions take four instructions, three of them for denormal numbers. These take those as 0.
#define FG_OVERLOAD __attribute__((overloadable, always_inline))
#define FG_NATIVE_OF(name, n) FG_OVERLOAD float##n name(float##n x) { return (float##n)(name(x.lo), name(x.hi)); }
#define FG_NATIVE(name, instruction)                                                            \
    FG_OVERLOAD float name(float x) {                                                           \
        __asm__(instruction ".approx.ftz.f32 %0, %0;" : "+f"(x));                               \
        return x;                                                                               \
    }                                                                                           \
    FG_NATIVE_OF(name, 2) FG_NATIVE_OF(name, 4) FG_NATIVE_OF(name, 8) FG_NATIVE_OF(name, 16)    \
    FG_OVERLOAD float3 name(float3 x) { return (float3)(name(x.xy), name(x.z)); }
FG_NATIVE(fg_native_exp2, "ex2")
FG_NATIVE(fg_native_log2, "lg2")
FG_NATIVE(fg_native_recip, "rcp")
FG_NATIVE(fg_native_sqrt, "sqrt")
#define native_exp2 fg_native_exp2
#define native_log2 fg_native_log2
#define native_recip fg_native_recip
#define native_sqrt fg_native_sqrt
#endif
