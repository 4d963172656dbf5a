add_executable(embed_cpp embed.cpp)
add_executable(embed_c embed.c)
add_executable(embed_own_queue own_queue.cpp)
target_link_libraries(embed_own_queue PRIVATE OpenCL::OpenCL)

set(samples embed_cpp embed_c embed_own_queue)
if(FRAMEGATE_WITH_GL)
  find_package(OpenGL REQUIRED COMPONENTS OpenGL EGL)
  add_executable(embed_textures textures.cpp)
  target_link_libraries(embed_textures PRIVATE framegate::gl OpenGL::OpenGL OpenGL::EGL)
  list(APPEND samples embed_textures)
endif()

foreach(sample IN LISTS samples)
  target_link_libraries(${sample} PRIVATE framegate::framegate)
  add_test(NAME sample.${sample} COMMAND ${sample})
  set_tests_properties(sample.${sample} PROPERTIES
    PASS_REGULAR_EXPRESSION "centre 200, corner 100" ENVIRONMENT XDG_CACHE_HOME=${PROJECT_BINARY_DIR}/test-cache)
endforeach()
