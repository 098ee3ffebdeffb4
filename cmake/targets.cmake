# How every target of the project is declared.

if(PROJECT_IS_TOP_LEVEL)
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion)
endif()
# Keeps the checkout's path out of the objects, so that ccache can use them in another clone.
add_compile_options("-fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=")

# Under the sanitizers, optimising makes compiling three times as slow. So the build with the tests
# optimises only the targets that compute much.
function(optimise_in_tests name)
  if(TICTACTOE_TESTS AND NOT CMAKE_BUILD_TYPE)
    target_compile_options(${name} PRIVATE -O1)
  endif()
endfunction()

# A library of the core: no exceptions, so that it behaves the same natively and in WebAssembly.
function(add_core_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;USES")
  add_library(${name} STATIC ${arg_SOURCES})
  target_include_directories(${name} PUBLIC "${PROJECT_SOURCE_DIR}/src")
  target_link_libraries(${name} PUBLIC ${arg_USES})
  target_compile_options(${name} PRIVATE -fno-exceptions)
  optimise_in_tests(${name})
endfunction()

# Lets a library include an installed header-only library, such as `utf8/core.h`. Its
# folder is reached through a symbolic link, so that the system's other headers stay off the
# WebAssembly include path.
function(use_installed_headers name scope header)
  cmake_path(GET header PARENT_PATH folder)
  find_path(${folder}_INCLUDE_DIR ${header} REQUIRED
    HINTS "$ENV{CONDA_PREFIX}/include" PATHS /usr/include /usr/local/include /opt/homebrew/include
    PATH_SUFFIXES utf8cpp)
  set(links "${PROJECT_BINARY_DIR}/third_party")
  file(MAKE_DIRECTORY "${links}")
  file(CREATE_LINK "${${folder}_INCLUDE_DIR}/${folder}" "${links}/${folder}" SYMBOLIC)
  target_include_directories(${name} SYSTEM ${scope} "${links}")
endfunction()

# Makes a target one translation unit, unless the build says otherwise, so that the libraries'
# headers are compiled once. GCC then takes the sources for headers, and would warn of local types.
function(compile_as_one name)
  if(NOT DEFINED CMAKE_UNITY_BUILD)
    set_target_properties(${name} PROPERTIES UNITY_BUILD ON)
  endif()
  target_compile_options(${name} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
endfunction()

# A library of the native programs, which may do I/O and throw. It takes fmt as headers, because
# distributions have no static build of it for the tarball.
function(add_host_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;USES")
  add_library(${name} STATIC ${arg_SOURCES})
  target_link_libraries(${name} PUBLIC ${arg_USES} fmt::fmt-header-only)
  compile_as_one(${name})
endfunction()

# One GoogleTest program, which CTest labels with the name of its folder. THROUGH is a command
# that runs it.
function(add_test_program name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;USES;THROUGH")
  add_executable(${name}_test ${arg_SOURCES})
  target_link_libraries(${name}_test PRIVATE ${arg_USES} test_support GTest::gtest_main)
  add_test(NAME ${name} COMMAND ${arg_THROUGH} $<TARGET_FILE:${name}_test> --gtest_brief=1)
  cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME folder)
  set_tests_properties(${name} PROPERTIES LABELS ${folder})
endfunction()
