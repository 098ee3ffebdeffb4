// How a database's location is shown, and that its password is never shown.

#include "store/support.hpp"

namespace ttt {
namespace {

TEST(DatabaseLocation, IsShownWithoutItsPassword) {
  EXPECT_EQ(describe_store("games/rooms.db"), "games/rooms.db");
  EXPECT_EQ(describe_store("postgres://al:secret@db:5433/games"), "postgresql://al@db:5433/games");
  EXPECT_EQ(describe_store("postgresql://db/games?password=secret&user=al&sslpassword=secret"),
            "postgresql://al@db/games");
  EXPECT_EQ(describe_store("postgresql://db/games?%70assword=secret"), "postgresql://db/games");
  EXPECT_EQ(describe_store("postgresql://al:secret@a:1,b,c:3/games"),
            "postgresql://al@a:1,b,c:3/games");
}

TEST(DatabaseLocation, AMistypedUrlIsRefusedAndNotQuoted) {
  // Port 0 is one that libpq refuses, so that none of these can connect if it gets that far.
  for (const std::string url : {
           "postgresql://al:secret%zz@127.0.0.1:0/games",
           "postgresql://al:my@secret@127.0.0.1:0/games",
           "postgresql://al:12/secret@127.0.0.1:0/games",
           "postgresql://al:secret/games",
           "postgresql://127.0.0.1:0/games?password=my&secret",
           "postgresql://al:secret@[::1:0/games",
           "postgresql:/al:secret@127.0.0.1:0/games",
           "mysql://al:secret@127.0.0.1:0/games",
           "host=127.0.0.1 port=0 password=secret",
       }) {
    EXPECT_THAT(opening(url), AllOf(fails_with<UsageError>("URL"), Not(fails_with("secret"))));
    EXPECT_EQ(describe_store(url), "an unreadable URL");
  }
}

TEST(DatabaseLocation, CannotBeEmpty) {
  EXPECT_THAT(opening(""), fails_with<UsageError>("must be a file"));
}

}  // namespace
}  // namespace ttt
