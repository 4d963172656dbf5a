// The few OpenCL calls that the adapter makes itself, all within OpenCL 1.1.
#pragma once

#define CL_TARGET_OPENCL_VERSION 120
#define CL_USE_DEPRECATED_OPENCL_1_1_APIS
#include <CL/cl.h>

#include "adapters/openfx/editor.hpp"

namespace framegate::ofx {

inline void require_cl(cl_int status, const std::string& call) {
    if (status != CL_SUCCESS)
        throw Failure(gpu_failed, call + " failed with " + std::to_string(status));
}

template <class Object>
Object ask_queue(cl_command_queue queue, cl_command_queue_info what) {
    std::array<Object, 1> object{};
    require_cl(clGetCommandQueueInfo(queue, what, sizeof object, object.data(), nullptr),
               "clGetCommandQueueInfo");
    return object[0];
}

} // namespace framegate::ofx
