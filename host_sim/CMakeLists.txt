add_compile_definitions(FRAMEGATE_WITH_GL=$<BOOL:${FRAMEGATE_WITH_GL}>)

add_library(host_sim_media STATIC
  media/open.cpp media/patterns.cpp media/pending_file.cpp media/pixel_codec.cpp media/raw_frames.cpp
  media/sequence.cpp media/sizes.cpp)
target_include_directories(host_sim_media PUBLIC .)
target_link_libraries(host_sim_media PUBLIC framegate::framegate fmt::fmt-header-only)
target_compile_definitions(host_sim_media PRIVATE
  FRAMEGATE_WITH_OPENIMAGEIO=$<BOOL:${FRAMEGATE_WITH_OPENIMAGEIO}> FRAMEGATE_WITH_FFMPEG=$<BOOL:${FRAMEGATE_WITH_FFMPEG}>)

if(FRAMEGATE_WITH_OPENIMAGEIO OR FRAMEGATE_WITH_FFMPEG)
  find_package(PkgConfig REQUIRED)
endif()
if(FRAMEGATE_WITH_OPENIMAGEIO)
  # Its CMake package insists on programs that Debian ships apart.
  pkg_check_modules(OpenImageIO REQUIRED IMPORTED_TARGET OpenImageIO)
  target_sources(host_sim_media PRIVATE media/image_files.cpp)
  target_link_libraries(host_sim_media PRIVATE PkgConfig::OpenImageIO OpenImageIO_Util)
endif()
if(FRAMEGATE_WITH_FFMPEG)
  pkg_check_modules(libav REQUIRED IMPORTED_TARGET libavformat libavcodec libavutil libswscale libswresample)
  file(GLOB libav_sources CONFIGURE_DEPENDS media/libav/*.cpp)
  target_sources(host_sim_media PRIVATE ${libav_sources})
  target_link_libraries(host_sim_media PRIVATE PkgConfig::libav)
endif()

add_subdirectory(layer)

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp hosts/*.cpp)
add_executable(host_sim ${cli_sources})
add_dependencies(host_sim framegate-layer)
target_link_libraries(host_sim PRIVATE host_sim_media host_sim_persona CLI11::CLI11 nlohmann_json::nlohmann_json OpenCL::OpenCL Threads::Threads)
file(GLOB templates CONFIGURE_DEPENDS cli/templates/*)
framegate_embed(host_sim templates ${templates})
framegate_embed(host_sim bare cli/bare.cl)
if(FRAMEGATE_WITH_GL)
  target_link_libraries(host_sim PRIVATE framegate::gl framegate_gl_context)
  add_dependencies(host_sim framegate-gl-trial)
endif()
install(TARGETS host_sim)
