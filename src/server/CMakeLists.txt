find_package(Boost 1.81 REQUIRED CONFIG)
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(brotli REQUIRED IMPORTED_TARGET libbrotlienc)

# What the server says and to whom, with no sockets.
add_host_library(replies
  SOURCES
    addresses.cpp caller.cpp content.cpp encoding.cpp file_kind.cpp header_list.cpp reply.cpp site.cpp
    status_routes.cpp
  USES online)
target_link_libraries(replies PRIVATE PkgConfig::brotli ZLIB::ZLIB)

add_host_library(server
  SOURCES connection.cpp room_socket.cpp server.cpp site_route.cpp switchboard.cpp
  USES replies)
target_link_libraries(server PRIVATE Boost::headers Threads::Threads)
# Unless the build says otherwise, Boost is read once and not for each file. GCC then takes the
# sources for headers, and objects to their local types.
if(NOT DEFINED CMAKE_UNITY_BUILD)
  set_target_properties(server PROPERTIES UNITY_BUILD ON)
endif()
target_compile_options(server PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
