# For this build alone. It gives the target "embedded/NAME.hpp", in which the file a.cl is framegate::embedded::a_cl.
function(framegate_embed target name)
  set(folder "${CMAKE_CURRENT_BINARY_DIR}/${target}_generated")
  _framegate_generate(${target} header "${folder}/embedded/${name}.hpp" ${ARGN})
  target_include_directories(${target} SYSTEM PRIVATE "${folder}")
endfunction()
