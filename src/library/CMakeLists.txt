# tictactoe::core: one archive and one header. docs/library.md describes it.

set(parts tictactoe_rules tictactoe_match tictactoe_engine tictactoe_coach)
if(NOT TICTACTOE_TESTS)
  # So that a user can link it into a shared library.
  set_target_properties(${parts} PROPERTIES POSITION_INDEPENDENT_CODE ON)
endif()

set(header "${CMAKE_CURRENT_BINARY_DIR}/include/tictactoe/tictactoe.hpp")
add_custom_command(OUTPUT "${header}"
  COMMAND "${CMAKE_COMMAND}" "-DSOURCES=${PROJECT_SOURCE_DIR}/src" "-DOUTPUT=${header}"
    "-DDEPFILE=${CMAKE_CURRENT_BINARY_DIR}/tictactoe.d"
    -P "${CMAKE_CURRENT_SOURCE_DIR}/join_headers.cmake"
  DEPENDS join_headers.cmake
  DEPFILE "${CMAKE_CURRENT_BINARY_DIR}/tictactoe.d"
  VERBATIM)

add_custom_target(tictactoe_header DEPENDS "${header}")

add_library(tictactoe_core STATIC)
add_dependencies(tictactoe_core tictactoe_header)
add_library(tictactoe::core ALIAS tictactoe_core)
foreach(part IN LISTS parts)
  target_sources(tictactoe_core PRIVATE $<TARGET_OBJECTS:${part}>)
endforeach()
set_target_properties(tictactoe_core PROPERTIES
  EXPORT_NAME core OUTPUT_NAME tictactoe LINKER_LANGUAGE CXX)
target_compile_features(tictactoe_core INTERFACE cxx_std_20)
target_include_directories(tictactoe_core SYSTEM INTERFACE
  "$<BUILD_INTERFACE:${CMAKE_CURRENT_BINARY_DIR}/include>")

if(PROJECT_IS_TOP_LEVEL)
  include(CMakePackageConfigHelpers)
  set(package lib/cmake/tictactoe)
  install(TARGETS tictactoe_core EXPORT tictactoe DESTINATION lib INCLUDES DESTINATION include)
  install(FILES "${header}" DESTINATION include/tictactoe)
  install(EXPORT tictactoe NAMESPACE tictactoe:: FILE tictactoe-config.cmake DESTINATION ${package})
  # What is installed is promised for good, so any later version will do.
  write_basic_package_version_file(tictactoe-config-version.cmake COMPATIBILITY AnyNewerVersion)
  install(FILES "${CMAKE_CURRENT_BINARY_DIR}/tictactoe-config-version.cmake" DESTINATION ${package})
endif()
