find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

# Test code is long and runs briefly.
add_compile_options(-O0)

# Tests find their files beside themselves, so they also run from a copy of the build tree on a GPU machine.
set(data ${PROJECT_BINARY_DIR}/test-data)
file(GLOB_RECURSE data_files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/data data/*)
foreach(name IN LISTS data_files)
  configure_file(data/${name} ${data}/${name} COPYONLY)
endforeach()
add_subdirectory(plugins)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support_sources})
target_compile_options(test_support PRIVATE -O2) # The references are slow otherwise.
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support PUBLIC framegate::headers GTest::gmock fmt::fmt-header-only nlohmann_json::nlohmann_json)

function(add_suite name)
  file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp ${name}/*.c)
  add_executable(${name}_tests ${sources})
  target_link_libraries(${name}_tests PRIVATE test_support ${ARGN})
  add_dependencies(${name}_tests test_plugins)
endfunction()

# Parts of the SDK that need no device.
add_suite(sdk framegate_core rapidcheck)
gtest_discover_tests(sdk_tests TEST_PREFIX sdk. DISCOVERY_MODE PRE_TEST)

# One suite for every driver, through the shared library. Run by hand, it takes FRAMEGATE_DEVICE or the best.
add_suite(device framegate::framegate OpenCL::OpenCL)
gtest_discover_tests(device_tests TEST_FILTER Clover.* DISCOVERY_MODE PRE_TEST)
foreach(driver pocl rusticl)
  gtest_discover_tests(device_tests TEST_PREFIX ${driver}. TEST_FILTER -Clover.* DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES
                       PROPERTIES ENVIRONMENT FRAMEGATE_DEVICE=${driver})
endforeach()

if(FRAMEGATE_WITH_CLANG)
  # Plain OpenCL C through framegate-instrument, on each driver.
  add_suite(instrument framegate_core)
  add_dependencies(instrument_tests framegate-instrument)
  add_dependencies(device_tests framegate-instrument)
  foreach(driver pocl rusticl)
    gtest_discover_tests(instrument_tests TEST_PREFIX ${driver}. DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES
                         PROPERTIES ENVIRONMENT FRAMEGATE_DEVICE=${driver})
  endforeach()
endif()

if(FRAMEGATE_BUILD_HOST_SIM AND FRAMEGATE_WITH_FFMPEG AND FRAMEGATE_WITH_OPENIMAGEIO)
  add_suite(host_sim framegate::framegate)
  add_dependencies(host_sim_tests host_sim embed_own_queue)
  gtest_discover_tests(host_sim_tests TEST_PREFIX host_sim. DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES
                       PROPERTIES ENVIRONMENT FRAMEGATE_DEVICE=pocl)
endif()
