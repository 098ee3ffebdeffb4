# Boost's shared libraries change their name with each version, which would tie the tarball to one.
option(Boost_USE_STATIC_LIBS "Link Boost.URL statically" ON)
find_package(Boost 1.81 REQUIRED CONFIG COMPONENTS url)
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(brotli REQUIRED IMPORTED_TARGET libbrotlienc libbrotlicommon)

# The HTTP logic that needs no socket, and so no Asio or Beast.
add_host_library(http
  SOURCES
    addresses.cpp client_address.cpp content_cache.cpp encoding.cpp file_type.cpp header_list.cpp
    origin.cpp response.cpp site.cpp status_routes.cpp url.cpp
  USES online)
target_link_libraries(http PRIVATE Boost::url PkgConfig::brotli ZLIB::ZLIB)

add_host_library(server
  SOURCES connection.cpp room_socket.cpp server.cpp site_route.cpp socket_hub.cpp
  USES http)
target_link_libraries(server PRIVATE Boost::headers Threads::Threads)
