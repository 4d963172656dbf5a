cmake_minimum_required(VERSION 3.25)
project(@NAME@ LANGUAGES CXX)

find_package(Framegate REQUIRED HINTS [==[@PREFIX@]==])
framegate_add_plugin(@NAME@_plugin EFFECT @NAME@.cl SOURCES @NAME@.cpp)
set_target_properties(@NAME@_plugin PROPERTIES OUTPUT_NAME @NAME@)

enable_testing()
framegate_add_check(@NAME@_check @NAME@_plugin)
