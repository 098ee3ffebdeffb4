#include <csignal>
#include <fstream>
#include <map>
#include <sstream>

#include <SQLiteCpp/SQLiteCpp.h>
#include <sys/resource.h>

#include "store/sqlite_store.hpp"
#include "store/support.hpp"

namespace ttt {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::IsEmpty;

class Sqlite : public testing::Test {
 protected:
  /// Every file in the folder that holds data, and its bytes.
  std::map<fs::path, std::string> contents() const {
    std::map<fs::path, std::string> files;
    for (const fs::path& path : fs::directory_iterator(file.parent_path())) {
      if (!path.string().ends_with("-shm"))
        files[path] = (std::stringstream() << std::ifstream(path).rdbuf()).str();
    }
    return files;
  }

  void expect_refused_untouched(const std::string& cause) const {
    const auto before = contents();
    EXPECT_THAT(opening(file), AllOf(fails_with(file), fails_with(cause)));
    EXPECT_TRUE(contents() == before);
  }

  ScratchFolder folder;
  fs::path file = folder / "rooms.db";
};

/// While it lasts, no file of this process can grow past `bytes`.
class FullDisk {
 public:
  explicit FullDisk(rlim_t bytes) : handler_(std::signal(SIGXFSZ, SIG_IGN)) {
    ::getrlimit(RLIMIT_FSIZE, &before_);
    const rlimit limit{bytes, before_.rlim_max};
    ::setrlimit(RLIMIT_FSIZE, &limit);
  }
  ~FullDisk() {
    ::setrlimit(RLIMIT_FSIZE, &before_);
    std::signal(SIGXFSZ, handler_);
  }

 private:
  void (*handler_)(int);
  rlimit before_{};
};

TEST_F(Sqlite, MakesItsFoldersAndKeepsItsFilesPrivate) {
  file = folder / "share/tictactoe/rooms.db";
  const auto store = open_store(file, {});
  put(*store, {"a", 1, ""});
  EXPECT_EQ(fs::status(file.parent_path()).permissions(), fs::perms::owner_all);
  for (const char* ending : {"", "-wal", "-shm"}) {
    EXPECT_EQ(fs::status(file.string() + ending).permissions(),
              fs::perms::owner_read | fs::perms::owner_write);
  }
}

TEST_F(Sqlite, LeavesOneFileWhenItCloses) {
  put(*open_store(file, {}), {"a", 1, ""});
  EXPECT_THAT(contents(), ElementsAre(testing::Key(file)));
  EXPECT_EQ(run_sql(file, "PRAGMA journal_mode"), "wal");
}

TEST_F(Sqlite, SyncsEveryCommit) {
  // The setting belongs to a connection, and only a migration can run SQL on the store's
  // connection.
  std::vector<Migration> schema(current_schema().begin(), current_schema().end());
  schema.push_back({"CREATE TABLE setting AS SELECT * FROM pragma_synchronous", ""});
  open_sqlite_store(file, schema);
  const std::string full = "2";
  EXPECT_EQ(run_sql(file, "SELECT * FROM setting"), full);
}

TEST_F(Sqlite, AFileThatIsNoDatabaseIsLeftAlone) {
  for (const std::size_t size : {1, 20, 10'000}) {
    std::ofstream(file) << std::string(size, 'x');
    expect_refused_untouched("not a database");
  }
}

TEST_F(Sqlite, AnotherProgramsFileIsLeftAlone) {
  run_sql(file, "PRAGMA application_id = 7");
  expect_refused_untouched("another program's");
}

TEST_F(Sqlite, ANewerFileIsLeftAloneEvenWithItsLogUnmerged) {
  const ScratchFolder other;
  const auto running = open_store(other / "rooms.db", {});
  put(*running, {"a", 1, ""});
  run_sql(other / "rooms.db", "PRAGMA user_version = 99");
  for (const char* name : {"rooms.db", "rooms.db-wal"}) fs::copy(other / name, folder / name);
  expect_refused_untouched("its schema is 99");
}

TEST_F(Sqlite, ACutOffFileIsLeftAlone) {
  open_store(file, {})->write(RecordKind::Room, many_rooms(100, 1), noon);
  fs::resize_file(file, fs::file_size(file) / 2);
  expect_refused_untouched("it is damaged");
}

TEST_F(Sqlite, AFileDamagedInTheMiddleIsLeftAlone) {
  open_store(file, {})->write(RecordKind::Room, many_rooms(100, 1), noon);
  std::fstream(file).seekp(65'536) << std::string(4'096, 'x');
  expect_refused_untouched("it is damaged");
}

TEST_F(Sqlite, SaysWhyThereCanBeNoFile) {
  fs::create_directory(file);
  EXPECT_THAT(opening(file), fails_with("it is not a file"));
  std::ofstream(folder / "note") << "text";
  EXPECT_THAT(opening(folder / "note/rooms.db"), fails_with("its folder cannot be made"));
}

TEST_F(Sqlite, AFullDiskFailsWritesUntilThereIsRoom) {
  const auto store = open_store(file, {});
  put(*store, {"a", 1, "before"});
  const auto rooms = many_rooms(500, 1);
  {
    const FullDisk full(200'000);
    EXPECT_THAT([&] { store->write(RecordKind::Room, rooms, noon); },
                fails_with<StoreFailure>("disk"));
    EXPECT_THAT(get(*store, {"a"}), ElementsAre(StoredRecord{"a", 1, "before"}));
    EXPECT_THAT(store->read(RecordKind::Room, ids_of(rooms)), IsEmpty());
  }
  EXPECT_EQ(store->write(RecordKind::Room, rooms, noon), std::vector(rooms.size(), true));
}

TEST_F(Sqlite, AnothersLockFailsWritesButNotReads) {
  const auto store = open_store(file, {});
  put(*store, {"a", 1, ""});
  SQLite::Database other(file, SQLite::OPEN_READWRITE);
  other.exec("BEGIN IMMEDIATE");
  EXPECT_THAT([&] { put(*store, {"a", 2, ""}); }, fails_with<StoreFailure>("locked"));
  EXPECT_THAT(get(*store, {"a"}), ElementsAre(StoredRecord{"a", 1, ""}));
  other.exec("ROLLBACK");
  EXPECT_TRUE(put(*store, {"a", 2, ""}));
}

}  // namespace
}  // namespace ttt
