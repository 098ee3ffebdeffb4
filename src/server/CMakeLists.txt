find_package(Boost 1.81 REQUIRED CONFIG)
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(brotli REQUIRED IMPORTED_TARGET libbrotlienc)

add_host_library(server
  SOURCES addresses.cpp content.cpp encoding.cpp file_kind.cpp header_list.cpp reply.cpp server.cpp site.cpp
  USES host)
target_link_libraries(server PRIVATE Boost::headers PkgConfig::brotli Threads::Threads ZLIB::ZLIB)
