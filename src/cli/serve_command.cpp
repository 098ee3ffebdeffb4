#include "cli/serve_command.hpp"

#include <cerrno>

#include <unistd.h>

#include "cli/default_database.hpp"
#include "host/output.hpp"
#include "host/program_path.hpp"
#include "host/system_failure.hpp"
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
  if (!error) return running.parent_path();
  return fs::weakly_canonical(fs::absolute(find_program(program).value_or(program))).parent_path();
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

std::string checked_origin(const std::string& url) {
  std::string origin = origin_of(url);
  if (origin.empty())
    throw UsageError(fmt::format("--origin: {} does not start with https:// or http://", url));
  return origin;
}

}  // namespace

int run_serve(ServerOptions options, const fs::path& program) {
  if (options.site.empty()) options.site = site_beside(program);
  if (::access((options.site / "index.html").c_str(), R_OK) != 0 && errno == EACCES) {
    throw Failure(
        fmt::format("cannot read the site in {}: {}", options.site.string(), system_cause(EACCES)));
  }
  if (!is_site(options.site)) {
    throw UsageError(
        fmt::format("there is no site in {}: index.html is missing", options.site.string()));
  }
  for (std::string& origin : options.origins) origin = checked_origin(origin);
  if (options.database.empty()) options.database = default_database();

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
