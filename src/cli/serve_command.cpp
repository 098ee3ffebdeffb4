#include "cli/serve_command.hpp"

#include <cstdlib>

#include <pwd.h>
#include <unistd.h>

#include "host/failure.hpp"
#include "host/output.hpp"
#include "server/origin.hpp"
#include "store/store.hpp"

namespace ttt {
namespace {

namespace fs = std::filesystem;

bool is_site(const fs::path& folder) {
  std::error_code ignored;
  return fs::is_regular_file(folder / "index.html", ignored);
}

fs::path folder_of(const fs::path& program) {
  std::error_code error;
  const fs::path running = fs::canonical("/proc/self/exe", error);
  return (error ? fs::weakly_canonical(fs::absolute(program)) : running).parent_path();
}

fs::path site_beside(const fs::path& program) {
  const fs::path folder = folder_of(program);
  const fs::path in_checkout = (folder / "../../dist").lexically_normal();
  const fs::path installed = (folder / "../share/tictactoe/site").lexically_normal();
  for (const fs::path& site : {installed, in_checkout}) {
    if (is_site(site)) return site;
  }
  throw Failure(
      fmt::format("there is no site in {} or {}: build it with ./run build, or name it with --site",
                  in_checkout.string(), installed.string()));
}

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

std::string checked_origin(const std::string& url) {
  std::string origin = origin_of(url);
  if (origin.empty())
    throw UsageError(fmt::format("--origin: {} does not start with https:// or http://", url));
  return origin;
}

}  // namespace

int run_serve(ServerOptions options, const fs::path& program) {
  if (options.site.empty()) options.site = site_beside(program);
  if (!is_site(options.site)) {
    throw UsageError(
        fmt::format("there is no site in {}: index.html is missing", options.site.string()));
  }
  for (std::string& origin : options.origins) origin = checked_origin(origin);
  if (options.database.empty()) options.database = data_folder() / "tictactoe/rooms.db";

  serve(options, [&](const Addresses& addresses) {
    print_line(stdout, "Serving {}. Ctrl-C stops the server.", options.site.string());
    print_line(stdout, "Rooms are kept in {}", describe_store(options.database));
    for (const std::string& url : addresses.for_other_devices) {
      print_line(stdout, "Other devices on this network can open {}", url);
    }
    print_line(stdout, "Play at\n{}", addresses.on_this_computer);
  });
  return 0;
}

}  // namespace ttt
