cmake_minimum_required(VERSION 3.25)
project(released LANGUAGES C CXX)
find_package(Framegate 1.0 REQUIRED)

framegate_add_plugin(steps EFFECT steps.cl SOURCES steps.cpp)
add_executable(embed embed.cpp)
target_link_libraries(embed PRIVATE framegate::framegate framegate::gl)

enable_testing()
framegate_add_check(steps_check steps --case 17x9,format=rgba8)
