find_package(OpenSSL REQUIRED COMPONENTS Crypto)
find_package(Threads REQUIRED)

add_host_library(online
  SOURCES
    broadcaster.cpp commit_loop.cpp digests.cpp heartbeat.cpp job_router.cpp live_room.cpp
    live_tournament.cpp log.cpp metrics.cpp presence.cpp rate_limiter.cpp record_expiry.cpp
    service_node.cpp session.cpp store_worker.cpp visitor_limits.cpp
  USES room_protocol store)
target_link_libraries(online PRIVATE OpenSSL::Crypto Threads::Threads)
