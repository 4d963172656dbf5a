add_library(framegate_headers INTERFACE)
add_library(framegate::headers ALIAS framegate_headers)
set_target_properties(framegate_headers PROPERTIES EXPORT_NAME headers)
target_include_directories(framegate_headers INTERFACE
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_compile_features(framegate_headers INTERFACE cxx_std_20)

# What is specific to the system, and TOML. host_sim's personas need these and no more.
file(GLOB os_sources CONFIGURE_DEPENDS src/os/*.cpp)
add_library(framegate_os OBJECT ${os_sources})
target_include_directories(framegate_os PUBLIC src)
target_include_directories(framegate_os SYSTEM PUBLIC
  $<TARGET_PROPERTY:tomlplusplus::tomlplusplus,INTERFACE_INCLUDE_DIRECTORIES>)
# toml++ is compiled once, in os/toml_file.cpp.
target_compile_definitions(framegate_os
  PUBLIC TOML_HEADER_ONLY=0 TOML_ENABLE_FORMATTERS=0 FRAMEGATE_VERSION="${PROJECT_VERSION}")
target_link_libraries(framegate_os PUBLIC framegate::headers Threads::Threads fmt::fmt-header-only ${CMAKE_DL_LIBS})

# The library with its insides showing, for the helper programs and the tests.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
list(REMOVE_ITEM sources ${os_sources})
add_library(framegate_core STATIC ${sources})
target_link_libraries(framegate_core PUBLIC framegate_os OpenCL::OpenCL nlohmann_json::nlohmann_json)
file(GLOB kernels CONFIGURE_DEPENDS kernels/*.cl)
framegate_embed(framegate_core kernels ${kernels})
framegate_embed(framegate_core quirks data/quirks.toml)

add_executable(framegate-trial tools/trial/main.cpp)
target_link_libraries(framegate-trial PRIVATE framegate_core)
# Exports carry it, so it has no search path.
set_target_properties(framegate-trial PROPERTIES INSTALL_RPATH "")
install(TARGETS framegate-trial)

add_library(framegate SHARED $<TARGET_OBJECTS:framegate_core> $<TARGET_OBJECTS:framegate_os>)
add_library(framegate::framegate ALIAS framegate)
target_link_libraries(framegate PUBLIC framegate::headers PRIVATE OpenCL::OpenCL Threads::Threads ${CMAKE_DL_LIBS})
target_link_options(framegate PRIVATE -Wl,--no-undefined "-Wl,--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map")
set_target_properties(framegate PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})

add_dependencies(framegate framegate-trial)

install(TARGETS framegate framegate_headers EXPORT FramegateTargets)
install(DIRECTORY include/framegate TYPE INCLUDE)

if(FRAMEGATE_WITH_GL)
  add_subdirectory(gl)
endif()
if(FRAMEGATE_WITH_CLANG)
  add_subdirectory(tools/instrument)
  add_dependencies(framegate framegate-instrument)
endif()
if(FRAMEGATE_BUILD_HOST_SIM)
  add_subdirectory(adapters)
endif()
