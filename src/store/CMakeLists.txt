find_package(PostgreSQL REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(SQLiteCpp REQUIRED)
find_package(Threads REQUIRED)

add_host_library(store
  SOURCES change_notifier.cpp postgres_connection.cpp postgres_store.cpp postgres_url.cpp
    schema.cpp sqlite_store.cpp store.cpp
  USES host room)
target_link_libraries(store PRIVATE PostgreSQL::PostgreSQL SQLiteCpp SQLite::SQLite3 Threads::Threads)
