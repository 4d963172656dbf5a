// Pixel formats to and from float4. The format is a constant wherever this is inlined, so one branch is left.
#if defined(FG_NO_INLINING) && __OPENCL_C_VERSION__ >= 120
#define FG_INLINE static
#elif __OPENCL_C_VERSION__ >= 120
#define FG_INLINE static inline __attribute__((always_inline))
#else
#define FG_INLINE __attribute__((always_inline))
#endif

// 2^23: a float this large has the whole number above it in its low bits. GPUs convert between int and float
// at a fraction of the rate at which they add, which would make 8-bit frames slower than memory.
#define FG_WHOLE 8388608.0f

FG_INLINE float4 fg_to_premultiplied(float4 c) { return (float4)(c.xyz * c.w, c.w); }

FG_INLINE float4 fg_to_straight(float4 c) { return c.w > 0.0f ? (float4)(c.xyz / c.w, c.w) : c; }

// Colour under an alpha of 0 is light in a premultiplied frame, and hidden in a straight one. Where straight passes
// stand between premultiplied frames, their light is marked by an alpha of -0, which to the passes equals 0.
#define FG_LIGHT_MARK 0x80000000u

FG_INLINE bool fg_is_light(float4 c) { return c.w == 0.0f && (c.x != 0.0f || c.y != 0.0f || c.z != 0.0f); }

FG_INLINE bool fg_is_marked(float4 c) { return as_uint(c.w) == FG_LIGHT_MARK; }

// For a pixel whose alpha is 0. In integers, since a compiler may take one zero for the other.
FG_INLINE float4 fg_marked_if(float4 c, bool light) {
    return as_float4((uint4)(as_uint4(c).xyz, light ? FG_LIGHT_MARK : 0u));
}

#define FG_AS_IS 0
#define FG_PREMULTIPLY 1
#define FG_UNPREMULTIPLY 2
#define FG_PREMULTIPLY_MARKED 3
#define FG_UNPREMULTIPLY_MARKING 4
FG_INLINE float4 fg_convert_alpha(float4 c, int conversion) {
    if (conversion == FG_PREMULTIPLY_MARKED)
        return fg_is_marked(c) ? fg_marked_if(c, false) : fg_to_premultiplied(c);
    if (conversion == FG_UNPREMULTIPLY_MARKING)
        return c.w == 0.0f ? fg_marked_if(c, fg_is_light(c)) : fg_to_straight(c);
    if (conversion == FG_PREMULTIPLY)
        return fg_to_premultiplied(c);
    return conversion == FG_UNPREMULTIPLY ? fg_to_straight(c) : c;
}

FG_INLINE float4 fg_from_memory_order(float4 c, int format) {
    return format == FG_BGRA8 ? c.zyxw : format == FG_ARGB8 ? c.yzwx : c;
}

FG_INLINE float4 fg_to_memory_order(float4 c, int format) {
    return format == FG_BGRA8 ? c.zyxw : format == FG_ARGB8 ? c.wxyz : c;
}

// To [0, 1], and NaN to 0.
FG_INLINE float4 fg_saturate(float4 c) {
#if FG_GPU
    return fmin(fmax(c, 0.0f), 1.0f);
#else
    c = c > 0.0f ? c : (float4)(0.0f);
    return c < 1.0f ? c : (float4)(1.0f);
#endif
}

// The nearest code, in the low bits.
FG_INLINE uint4 fg_quantise(float4 c, float top) { return as_uint4(fg_saturate(c) * top + FG_WHOLE); }

// Of codes that have FG_WHOLE added.
FG_INLINE float4 fg_from_wholes(uint4 wholes, float top) {
    return fma(as_float4(wholes), (float4)(1.0f / top), (float4)(-FG_WHOLE * (1.0f / top)));
}

FG_INLINE float4 fg_normalise(uint4 codes, float top) {
#if FG_GPU
    return fg_from_wholes(codes | as_uint(FG_WHOLE), top);
#else
    return convert_float4(as_int4(codes)) * (1.0f / top);
#endif
}

FG_INLINE float4 fg_from_bytes(uint word) {
#ifdef FG_NVIDIA
    uint x, y, z, w;
    FG_WHOLE_OF_BYTE(word, 0, x);
    FG_WHOLE_OF_BYTE(word, 1, y);
    FG_WHOLE_OF_BYTE(word, 2, z);
    FG_WHOLE_OF_BYTE(word, 3, w);
    return fg_from_wholes((uint4)(x, y, z, w), 255.0f);
#elif FG_GPU || !defined(__ENDIAN_LITTLE__)
    return fg_normalise(convert_uint4(as_uchar4(word)), 255.0f);
#else
    return fg_normalise(((uint4)(word) >> (uint4)(0, 8, 16, 24)) & 0xFFu, 255.0f);
#endif
}

// What is finite stays so.
FG_INLINE float4 fg_within_half(float4 c) {
    float4 size = fabs(c);
    return size > 65504.0f && size <= MAXFLOAT ? copysign((float4)(65504.0f), c) : c;
}

#if FG_NATIVE_HALF
FG_INLINE float4 fg_from_half(uint2 bits) { return vload_half4(0, (const half*)&bits); }

FG_INLINE uint2 fg_to_half(float4 c) {
    uint2 bits;
    vstore_half4_rte(fg_within_half(c), 0, (half*)&bits);
    return bits;
}
#else
// Exact without denormal floats, which a device may flush.
FG_INLINE float4 fg_from_half(uint2 bits) {
    uint4 h = convert_uint4(as_ushort4(bits));
    uint4 size = h & 0x7FFFu;
    uint4 f = (size << 13) + (112u << 23);
    f = size >= 0x7C00u ? f | 0x7F800000u : f;
    f = size < 0x0400u ? as_uint4(convert_float4(as_int4(size)) * 0x1p-24f) : f;
    return as_float4(f | (h & 0x8000u) << 16);
}

FG_INLINE uint2 fg_to_half(float4 c) {
    uint4 size = as_uint4(fg_within_half(c)) & 0x7FFFFFFFu;
    uint4 h = (size - (112u << 23) + 0x0FFFu + ((size >> 13) & 1u)) >> 13; // ties to even
    h = size < (113u << 23) ? as_uint4(as_float4(size) + 0.5f) - as_uint(0.5f) : h;
    h = size >= (143u << 23) ? (uint4)(0x7C00u) : h;
    h = size > 0x7F800000u ? (uint4)(0x7E00u) : h;
    return as_uint2(convert_ushort4(h | ((as_uint4(c) >> 16) & 0x8000u)));
}
#endif

// `layout` places a pixel of the whole frame in the memory that holds a part of it: see backend/surface.hpp.
#if FG_IMAGES
#define FG_SOURCE read_only image2d_t
#define FG_TARGET write_only image2d_t
constant sampler_t fg_sampler = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;

FG_INLINE int2 fg_texel(int4 layout, int2 p) { return (int2)(layout.x + p.x, layout.y + p.y * layout.z); }

FG_INLINE int4 fg_field_layout(int4 layout, int first_row, int row_step) {
    return (int4)(layout.x, layout.y + first_row * layout.z, layout.z * row_step, layout.w);
}

FG_INLINE float4 fg_load_pixel(FG_SOURCE image, int4 layout, int format, int2 p) {
    return fg_from_memory_order(read_imagef(image, fg_sampler, fg_texel(layout, p)), format);
}

FG_INLINE void fg_store_pixel(FG_TARGET image, int4 layout, int format, int2 p, float4 c) {
    // A driver may round otherwise than to nearest, so it is given values that need no rounding.
    if (format == FG_RGBA16F) {
        c = fg_from_half(fg_to_half(c));
    } else if (format != FG_RGBA32F) {
        float top = format == FG_RGBA16 ? 65535.0f : 255.0f;
        c = fg_normalise(fg_quantise(c, top) & 0xFFFFu, top);
    }
    write_imagef(image, fg_texel(layout, p), fg_to_memory_order(c, format));
}
#else
// Never defined, so that a frame cannot be indexed on one storage and fail on the other.
struct fg_frame_needs_an_accessor;
#define FG_SOURCE global const struct fg_frame_needs_an_accessor*
#define FG_TARGET global struct fg_frame_needs_an_accessor*

FG_INLINE int4 fg_field_layout(int4 layout, int first_row, int row_step) {
    return (int4)(layout.x + first_row * layout.y, layout.y * row_step, layout.zw);
}

FG_INLINE float4 fg_load_pixel(FG_SOURCE pixels, int4 layout, int format, int2 p) {
    int i = layout.x + p.y * layout.y + p.x;
    if (format == FG_RGBA32F)
        return ((global const float4*)pixels)[i];
    if (format == FG_RGBA16F)
        return fg_from_half(((global const uint2*)pixels)[i]);
    if (format == FG_RGBA16)
        return fg_normalise(convert_uint4(as_ushort4(((global const uint2*)pixels)[i])), 65535.0f);
    return fg_from_memory_order(fg_from_bytes(((global const uint*)pixels)[i]), format);
}

FG_INLINE void fg_store_pixel(FG_TARGET pixels, int4 layout, int format, int2 p, float4 c) {
    int i = layout.x + p.y * layout.y + p.x;
    if (format == FG_RGBA32F)
        ((global float4*)pixels)[i] = c;
    else if (format == FG_RGBA16F)
        ((global uint2*)pixels)[i] = fg_to_half(c);
    else if (format == FG_RGBA16)
        ((global uint2*)pixels)[i] = as_uint2(convert_ushort4(fg_quantise(c, 65535.0f)));
    else
        ((global uint*)pixels)[i] = as_uint(convert_uchar4(fg_quantise(fg_to_memory_order(c, format), 255.0f)));
}
#endif
