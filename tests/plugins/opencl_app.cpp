// A program for `host_sim guard`: opencl_app FILE.cl OPTIONS [MISTAKE]. It runs the kernel `k` over 16
// work-items, on a sub-buffer of 16 ints, and prints all that it can see.
#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>
#include <array>
#include <cstdio>
#include <fstream>
#include <sstream>
#include <thread>
#include <vector>

namespace {

struct App {
    cl_device_id device = nullptr;
    cl_context context = nullptr;
    cl_command_queue queue = nullptr;
    cl_program program = nullptr;
    cl_kernel kernel = nullptr;
    cl_mem whole = nullptr;
    cl_mem part = nullptr;
    static constexpr std::size_t items = 16;

    cl_int launch(cl_uint count = 0, const cl_event* after = nullptr, cl_event* done = nullptr) const {
        return clEnqueueNDRangeKernel(queue, kernel, 1, nullptr, &items, &items, count, after, done);
    }
    [[nodiscard]] void* map() const {
        return clEnqueueMapBuffer(queue, part, CL_TRUE, CL_MAP_WRITE, 0, 4 * items, 0, nullptr, nullptr,
                                  nullptr);
    }
    void make_kernel() {
        kernel = clCreateKernel(program, "k", nullptr);
        clSetKernelArg(kernel, 0, sizeof(cl_mem), &part);
    }
    [[nodiscard]] std::vector<unsigned char> binary() const {
        std::size_t size = 0;
        clGetProgramInfo(program, CL_PROGRAM_BINARY_SIZES, sizeof size, &size, nullptr);
        std::vector<unsigned char> bytes(size);
        unsigned char* place = bytes.data();
        clGetProgramInfo(program, CL_PROGRAM_BINARIES, sizeof place, &place, nullptr);
        return bytes;
    }
};

void reload_from_binary(App& app) {
    const std::vector<unsigned char> bytes = app.binary();
    const unsigned char* start = bytes.data();
    const std::size_t size = bytes.size();
    clReleaseKernel(app.kernel);
    clReleaseProgram(app.program);
    app.program = clCreateProgramWithBinary(app.context, 1, &app.device, &size, &start, nullptr, nullptr);
    clBuildProgram(app.program, 0, nullptr, "", nullptr, nullptr);
    app.make_kernel();
}

void launch_from_threads(App& app) {
    std::array<std::jthread, 4> threads;
    for (std::jthread& thread : threads)
        thread = std::jthread([own = app]() mutable {
            own.make_kernel();
            for (int i = 0; i < 50; ++i)
                own.launch();
            clReleaseKernel(own.kernel);
        });
}

void misbehave(App& app, const std::string& how) {
    cl_event event = nullptr;
    if (how == "binary") {
        reload_from_binary(app);
    } else if (how == "threads") {
        launch_from_threads(app);
    } else if (how == "callback") {
        app.launch(0, nullptr, &event);
        clSetEventCallback(
            event, CL_COMPLETE,
            [](cl_event ended, cl_int status, void*) {
                clGetEventInfo(ended, CL_EVENT_COMMAND_EXECUTION_STATUS, sizeof status, &status, nullptr);
            },
            nullptr);
        clReleaseEvent(event);
    } else if (how == "failed") {
        clSetKernelArg(app.kernel, 9, sizeof(cl_mem), &app.part);
    } else if (how == "leak") {
        app.launch(0, nullptr, &event);
    } else if (how == "null_list") {
        app.launch(1, nullptr);
    } else if (how == "released_event") {
        app.launch(0, nullptr, &event);
        clReleaseEvent(event);
        app.launch(1, &event);
    } else if (how == "released_argument") {
        cl_mem gone = clCreateBuffer(app.context, CL_MEM_READ_WRITE, 64, nullptr, nullptr);
        clSetKernelArg(app.kernel, 0, sizeof(cl_mem), &gone);
        clReleaseMemObject(gone);
    } else if (how == "twice") {
        clReleaseProgram(app.program);
    } else if (how == "mapped") {
        static_cast<void>(app.map());
    } else if (how == "abort") {
        event = clCreateUserEvent(app.context, nullptr);
        app.launch(1, &event);
        std::abort();
    }
}

} // namespace

int main(int argc, char** argv) {
    App app;
    std::array<cl_platform_id, 8> platforms{};
    clGetPlatformIDs(platforms.size(), platforms.data(), nullptr);
    std::array<char, 4096> text{};
    for (cl_platform_id platform : platforms)
        if (platform != nullptr &&
            clGetPlatformInfo(platform, CL_PLATFORM_VERSION, text.size(), text.data(), nullptr) ==
                CL_SUCCESS &&
            std::string_view(text.data()).find("PoCL") != std::string::npos)
            clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &app.device, nullptr);
    app.context = clCreateContext(nullptr, 1, &app.device, nullptr, nullptr, nullptr);
    app.queue = clCreateCommandQueue(app.context, app.device, CL_QUEUE_PROFILING_ENABLE, nullptr);
    std::ostringstream file;
    file << std::ifstream(argv[1]).rdbuf();
    const std::string source = file.str();
    const char* start = source.c_str();
    app.program = clCreateProgramWithSource(app.context, 1, &start, nullptr, nullptr);
    std::printf("build %d\n", clBuildProgram(app.program, 0, nullptr, argv[2], nullptr, nullptr));
    std::array<int, 128> numbers{};
    const cl_buffer_region region{256, 4 * App::items};
    app.whole = clCreateBuffer(app.context, CL_MEM_COPY_HOST_PTR, sizeof numbers, numbers.data(), nullptr);
    app.part =
        clCreateSubBuffer(app.whole, CL_MEM_READ_WRITE, CL_BUFFER_CREATE_TYPE_REGION, &region, nullptr);
    app.make_kernel();
    misbehave(app, argc > 3 ? argv[3] : "");

    cl_event done = nullptr;
    cl_uint arguments = 0;
    cl_command_type type = 0;
    if (app.launch(0, nullptr, &done) == CL_SUCCESS) {
        clGetEventInfo(done, CL_EVENT_COMMAND_TYPE, sizeof type, &type, nullptr);
        clReleaseEvent(done);
    }
    clEnqueueReadBuffer(app.queue, app.whole, CL_TRUE, 0, sizeof numbers, numbers.data(), 0, nullptr,
                        nullptr);
    clGetKernelInfo(app.kernel, CL_KERNEL_NUM_ARGS, sizeof arguments, &arguments, nullptr);
    clGetProgramBuildInfo(app.program, app.device, CL_PROGRAM_BUILD_OPTIONS, text.size(), text.data(),
                          nullptr);
    const std::vector<unsigned char> binary = app.binary();
    std::printf(
        "%u arguments, command %x, options %s, rewritten %d\n", arguments, type, text.data(),
        static_cast<int>(std::string(binary.begin(), binary.end()).find("fgi_") != std::string::npos));
    for (std::size_t i = 63; i <= 80; ++i)
        std::printf("%d ", numbers.at(i));
    clReleaseKernel(app.kernel);
    clReleaseProgram(app.program);
    clReleaseMemObject(app.part);
    clReleaseMemObject(app.whole);
    clReleaseCommandQueue(app.queue);
    clReleaseContext(app.context);
}
