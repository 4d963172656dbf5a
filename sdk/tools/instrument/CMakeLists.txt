# Clang is found by its folder: its CMake package wants every LLVM tool installed.
set(FRAMEGATE_LLVM_ROOT "" CACHE PATH "An LLVM from 15 to 19, such as /usr/lib/llvm-16; by default the oldest")
set(roots ${FRAMEGATE_LLVM_ROOT})
if(NOT roots)
  file(GLOB roots /usr/lib/llvm-1[5-9])
endif()
foreach(candidate IN LISTS roots)
  file(GLOB builtins ${candidate}/lib/clang/*/include/opencl-c-base.h)
  if(builtins AND EXISTS ${candidate}/lib/libclang-cpp.so AND EXISTS ${candidate}/include/clang/AST/Expr.h)
    set(llvm ${candidate})
    list(GET builtins 0 builtins)
    break()
  endif()
endforeach()
if(NOT llvm)
  message(FATAL_ERROR "framegate-instrument needs Clang's C++ API (Debian: libclang-cpp15-dev libclang-15-dev "
                      "llvm-15-dev). Set FRAMEGATE_LLVM_ROOT, or FRAMEGATE_WITH_CLANG=OFF to do without.")
endif()

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(framegate-instrument ${sources})
target_include_directories(framegate-instrument SYSTEM PRIVATE ${llvm}/include)
# Clang does the heavy work. Unoptimised, this builds in half the time, and GCC finds nothing in LLVM's headers.
target_compile_options(framegate-instrument PRIVATE -O0)
target_link_libraries(framegate-instrument PRIVATE framegate_core CLI11::CLI11 ${llvm}/lib/libclang-cpp.so ${llvm}/lib/libLLVM.so)
target_link_options(framegate-instrument PRIVATE -Wl,--as-needed)
# With Clang's own header inside, the program needs Clang's libraries alone where it runs.
framegate_embed(framegate-instrument instrument runtime.cl ../../kernels/fault_log.cl ${builtins})
install(TARGETS framegate-instrument)
