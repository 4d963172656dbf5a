// An app that already uses OpenCL: its frames stay in its own buffers, on its own queue.
#include <framegate/framegate.hpp>

#define CL_HPP_ENABLE_EXCEPTIONS
#define CL_HPP_TARGET_OPENCL_VERSION 120
#define CL_HPP_MINIMUM_OPENCL_VERSION 110
#include <CL/opencl.hpp>

#include <cstdio>

int main() try {
    const cl::Device device(framegate::list_devices().at(0).handle, true);
    const cl::Context context(device);
    const cl::CommandQueue queue(context, device);
    const framegate::Size size{1920, 1080};
    std::vector<unsigned char> pixels(std::size_t{4} * size.width * size.height, 200);
    const cl::Buffer source(context, CL_MEM_READ_ONLY | CL_MEM_COPY_HOST_PTR, pixels.size(), pixels.data());
    const cl::Buffer result(context, CL_MEM_READ_WRITE, pixels.size());

    const framegate::Engine engine({.queue = queue()});
    framegate::Chain chain(engine, {framegate::find_effect("vignette")});
    framegate::Job job = chain.submit(
        {.inputs = {{.size = size, .memory = source()}}, .output = {.size = size, .memory = result()}});

    // The queue is in order, so the app's next command sees the result. The wait tells of any failure.
    queue.enqueueReadBuffer(result, CL_TRUE, 0, pixels.size(), pixels.data());
    const framegate::Report report = job.wait();

    std::printf("%s: centre %d, corner %d\n", report.device.c_str(),
                pixels[std::size_t{4} * (540 * 1920 + 960)], pixels[0]);
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
