// Only `Error` leaves the library.
#pragma once

#include "device/opencl.hpp"

#include <framegate/error.hpp>

#include <system_error>

namespace framegate {

template <class Call>
auto at_boundary(Call call) {
    try {
        return call();
    } catch (const cl::Error& error) {
        throw Error(ErrorCode::device_failed, describe(error));
    } catch (const RouteFailure& failure) {
        throw Error(ErrorCode::device_failed, failure.what());
    } catch (const std::bad_alloc&) {
        throw Error(ErrorCode::system, "out of host memory");
    } catch (const std::system_error& error) {
        throw Error(ErrorCode::system, error.what());
    }
}

} // namespace framegate
