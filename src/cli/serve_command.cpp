#include "cli/serve_command.hpp"

#include "host/failure.hpp"
#include "host/output.hpp"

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
  for (const fs::path& site : {in_checkout, installed}) {
    if (is_site(site)) return site;
  }
  throw Failure(
      fmt::format("there is no site in {} or {}: build it with ./run build, or name it with --site",
                  in_checkout.string(), installed.string()));
}

}  // namespace

int run_serve(ServerOptions options, const fs::path& program) {
  if (options.site.empty()) options.site = site_beside(program);
  if (!is_site(options.site)) {
    throw UsageError(
        fmt::format("there is no site in {}: index.html is missing", options.site.string()));
  }
  serve(options, [&](const Addresses& addresses) {
    print_line(stdout, "Serving {}. Ctrl-C stops the server.", options.site.string());
    for (const std::string& url : addresses.for_other_devices) {
      print_line(stdout, "Other devices on this network can open {}", url);
    }
    print_line(stdout, "Play at\n{}", addresses.on_this_computer);
  });
  return 0;
}

}  // namespace ttt
