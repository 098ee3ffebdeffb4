cmake_minimum_required(VERSION 3.25)
project(tictactoe VERSION 1.0.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
# Where a preset asks for a unity build, a target is one translation unit, as it is for clang-tidy.
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

option(TICTACTOE_PROGRAMS "Build the programs, and not only the library" ${PROJECT_IS_TOP_LEVEL})
option(TICTACTOE_PORTABLE "Link the programs to the C and C++ runtimes alone" OFF)
option(TICTACTOE_TESTS "Build the C++ tests" OFF)

if(PROJECT_IS_TOP_LEVEL)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
endif()

# Unoptimised, Roboto would be many times weaker in the same time.
if(NOT PROJECT_IS_TOP_LEVEL)
  add_compile_options("$<$<CONFIG:>:-O2;-DNDEBUG>")
elseif(NOT CMAKE_BUILD_TYPE AND NOT TICTACTOE_TESTS)
  set(CMAKE_BUILD_TYPE Release)
endif()

include(cmake/targets.cmake)

# These go into other people's builds, so their targets' names start with the project's.
add_subdirectory(src/rules)
add_subdirectory(src/match)
add_subdirectory(src/engine)
add_subdirectory(src/coach)
if(NOT TICTACTOE_WASM)
  add_subdirectory(src/library)
endif()

if(NOT TICTACTOE_PROGRAMS)
  return()
endif()

add_subdirectory(src/records)
add_subdirectory(src/room)
add_subdirectory(src/tournament)
add_subdirectory(src/protocol)

if(TICTACTOE_WASM)
  add_subdirectory(src/wasm)
  return()
endif()

if(TICTACTOE_PORTABLE)
  set(CMAKE_FIND_LIBRARY_SUFFIXES .a)
  set(OPENSSL_USE_STATIC_LIBS ON)
endif()

find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
add_subdirectory(src/host)
add_subdirectory(src/store)
add_subdirectory(src/gomocup)
add_subdirectory(src/arena)
add_subdirectory(src/online)
add_subdirectory(src/server)
add_subdirectory(src/cli)
add_subdirectory(tools/protocol)
add_subdirectory(tools/train)
add_subdirectory(tools/tune)
include(cmake/install.cmake)

if(TICTACTOE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
