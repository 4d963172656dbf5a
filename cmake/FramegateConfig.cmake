include("${CMAKE_CURRENT_LIST_DIR}/FramegateTargets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/FramegateEmbed.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/FramegatePlugin.cmake")
