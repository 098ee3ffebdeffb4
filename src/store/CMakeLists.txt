find_package(PostgreSQL REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(SQLiteCpp REQUIRED)
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)

add_host_library(store
  SOURCES
    change_notifier.cpp file_moves.cpp postgres_connection.cpp postgres_hosts.cpp postgres_store.cpp
    postgres_url.cpp schema.cpp sqlite_backup.cpp sqlite_database.cpp sqlite_file.cpp
    sqlite_lock.cpp sqlite_log.cpp sqlite_store.cpp store.cpp
  USES host room)
target_include_directories(store SYSTEM PRIVATE ${PostgreSQL_INCLUDE_DIRS})
target_link_libraries(store PRIVATE SQLiteCpp SQLite::SQLite3 Threads::Threads ZLIB::ZLIB)

add_host_library(libpq_loader SOURCES libpq_loader.cpp USES host)
set_target_properties(libpq_loader PROPERTIES EXCLUDE_FROM_ALL ON)
target_include_directories(libpq_loader SYSTEM PRIVATE ${PostgreSQL_INCLUDE_DIRS})
target_link_libraries(libpq_loader PRIVATE ${CMAKE_DL_LIBS})

if(TICTACTOE_PORTABLE)
  target_link_libraries(store PRIVATE libpq_loader)
else()
  target_link_libraries(store PRIVATE ${PostgreSQL_LIBRARIES})
endif()
