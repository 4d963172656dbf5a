add_executable(embed_cpp embed.cpp)
add_executable(embed_c embed.c)
add_executable(embed_own_queue own_queue.cpp)
target_link_libraries(embed_own_queue PRIVATE OpenCL::OpenCL)

foreach(sample embed_cpp embed_c embed_own_queue)
  target_link_libraries(${sample} PRIVATE framegate::framegate)
  add_test(NAME sample.${sample} COMMAND ${sample})
  set_tests_properties(sample.${sample} PROPERTIES
    PASS_REGULAR_EXPRESSION "centre 200, corner 100" ENVIRONMENT XDG_CACHE_HOME=${PROJECT_BINARY_DIR}/test-cache)
endforeach()
