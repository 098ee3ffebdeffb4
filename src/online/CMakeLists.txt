find_package(OpenSSL REQUIRED COMPONENTS Crypto)
find_package(Threads REQUIRED)

add_host_library(online
  SOURCES conversation.cpp digests.cpp keeper.cpp live_room.cpp lobby.cpp log.cpp metrics.cpp rations.cpp
  USES room_protocol store)
target_link_libraries(online PRIVATE OpenSSL::Crypto Threads::Threads)
