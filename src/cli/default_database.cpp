#include "cli/default_database.hpp"

#include <cstdlib>

#include <pwd.h>
#include <unistd.h>

#include "host/failure.hpp"

namespace ttt {
namespace {

namespace fs = std::filesystem;

/// Follows the XDG Base Directory Specification, which says to ignore a relative path.
fs::path data_folder() {
  const auto folder_in = [](const char* path) {
    return path != nullptr && *path == '/' ? fs::path(path) : fs::path();
  };
  if (fs::path data = folder_in(std::getenv("XDG_DATA_HOME")); !data.empty()) return data;
  fs::path home = folder_in(std::getenv("HOME"));
  if (const passwd* user = ::getpwuid(::getuid()); home.empty() && user != nullptr)
    home = folder_in(user->pw_dir);
  if (home.empty())
    throw UsageError("you have no home folder to keep rooms in: name a file with --db");
  return home / ".local/share";
}

}  // namespace

fs::path default_database() { return data_folder() / "tictactoe/rooms.db"; }

}  // namespace ttt
