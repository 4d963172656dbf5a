#include "gl/interop/round_trip.hpp"

namespace framegate::gl {
namespace {

/// Bytes from 16 to 63, which are ordinary numbers in every format.
std::vector<unsigned char> test_bytes(std::size_t count, std::uint32_t seed) {
    std::vector<unsigned char> bytes(count);
    for (unsigned char& byte : bytes) {
        seed = seed * 1664525 + 1013904223;
        byte = 16 + (seed >> 16) % 48;
    }
    return bytes;
}

void exchange(const cl::CommandQueue& queue, cl_mem memory, Size size, std::vector<unsigned char>& taken,
              const std::vector<unsigned char>& given) {
    if (cl::Memory(memory, true).getInfo<CL_MEM_TYPE>() == CL_MEM_OBJECT_BUFFER) {
        const cl::Buffer buffer(memory, true);
        queue.enqueueReadBuffer(buffer, CL_TRUE, 0, taken.size(), taken.data());
        queue.enqueueWriteBuffer(buffer, CL_TRUE, 0, given.size(), given.data());
        return;
    }
    const cl::Image2D image(memory, true);
    const std::array<std::size_t, 3> texels{static_cast<std::size_t>(size.width),
                                            static_cast<std::size_t>(size.height), 1};
    if (image.getImageInfo<CL_IMAGE_FORMAT>().image_channel_order != CL_RGBA)
        unsupported("the driver shares the texture in another order than RGBA");
    queue.enqueueReadImage(image, CL_TRUE, {}, texels, 0, 0, taken.data());
    queue.enqueueWriteImage(image, CL_TRUE, {}, texels, 0, 0, given.data());
}

} // namespace

void round_trip(TextureTransfer& transfer, const cl::CommandQueue& queue, PixelFormat format) {
    const OwnTexture texture({19, 7}, format);
    const Level& level = texture.level();
    const std::vector<unsigned char> from_gl = test_bytes(level.bytes(), 1);
    const std::vector<unsigned char> from_cl = test_bytes(level.bytes(), 2);
    std::vector<unsigned char> seen(level.bytes());

    const std::unique_ptr<Carrier> carrier = transfer.make_carrier(level, Use::input);
    write_pixels(level, level.all(), 0, from_gl.data());
    carrier->fill(level);
    transfer.acquire({carrier->memory()});
    try {
        exchange(queue, carrier->memory(), level.size, seen, from_cl);
    } catch (...) {
        transfer.release({carrier->memory()}).wait();
        throw;
    }
    transfer.release({carrier->memory()}).wait();
    if (seen != from_gl)
        unsupported("OpenCL sees other pixels than GL wrote");
    carrier->drain(level, level.all());
    read_pixels(level, seen.data());
    if (seen != from_cl)
        unsupported("GL sees other pixels than OpenCL wrote");
}

} // namespace framegate::gl
