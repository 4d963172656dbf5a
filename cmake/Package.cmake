# The CMake package, for the install and for the build tree alike.
include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Framegate)
set(package_files FramegateConfig.cmake FramegateEmbed.cmake FramegatePlugin.cmake plugin.map)

foreach(name IN LISTS package_files)
  configure_file(cmake/${name} ${package_folder}/${name} COPYONLY)
  install(FILES cmake/${name} DESTINATION ${package_folder})
endforeach()
write_basic_package_version_file(${package_folder}/FramegateConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/${package_folder}/FramegateConfigVersion.cmake DESTINATION ${package_folder})

export(EXPORT FramegateTargets NAMESPACE framegate::
       FILE ${PROJECT_BINARY_DIR}/${package_folder}/FramegateTargets.cmake)
install(EXPORT FramegateTargets NAMESPACE framegate:: DESTINATION ${package_folder})
