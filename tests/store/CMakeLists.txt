find_package(PostgreSQL REQUIRED)
find_package(SQLiteCpp REQUIRED)

add_test_program(store
  SOURCES contract_test.cpp location_test.cpp postgres_test.cpp sqlite_test.cpp support.cpp
  USES store PostgreSQL::PostgreSQL SQLiteCpp GTest::gmock
  THROUGH "${PROJECT_SOURCE_DIR}/node_modules/.bin/tsx"
    "${PROJECT_SOURCE_DIR}/tools/harness/with-postgres.ts")
