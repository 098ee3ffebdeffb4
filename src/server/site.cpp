#include "server/site.hpp"

#include <algorithm>

#include <sys/stat.h>

#include "server/url.hpp"

namespace ttt {
namespace {

namespace fs = std::filesystem;

bool is_forbidden(unsigned char byte) { return byte < 0x20 || byte == '\\'; }

bool is_inside(const fs::path& folder, const fs::path& path) {
  return std::ranges::mismatch(folder, path).in1 == folder.end();
}

FileStamp stamp_of(const struct stat& status) {
#ifdef __APPLE__
  const timespec changed = status.st_ctimespec;
#else
  const timespec changed = status.st_ctim;
#endif
  return {status.st_ino, static_cast<std::uint64_t>(status.st_size),
          std::chrono::sys_seconds(std::chrono::seconds(changed.tv_sec)) +
              std::chrono::nanoseconds(changed.tv_nsec)};
}

}  // namespace

std::optional<std::string> name_in_site(std::string_view target) {
  std::optional<std::string> path = percent_decode(split_url(target).path);
  if (!path || !path->starts_with('/') || std::ranges::any_of(*path, is_forbidden) ||
      path->find("/.") != std::string::npos) {
    return std::nullopt;
  }
  if (path->ends_with('/')) *path += "index.html";
  return path->substr(path->find_first_not_of('/'));
}

std::optional<SiteFile> find_site_file(const fs::path& site, std::string_view target) {
  const std::optional<std::string> name = name_in_site(target);
  if (!name) return std::nullopt;

  std::error_code error;
  const fs::path folder = fs::canonical(site, error);
  if (error) return std::nullopt;
  const fs::path path = fs::canonical(folder / *name, error);
  if (error || !is_inside(folder, path)) return std::nullopt;

  struct stat status{};
  if (::stat(path.c_str(), &status) != 0 || !S_ISREG(status.st_mode)) return std::nullopt;
  return SiteFile{*name, path, stamp_of(status)};
}

}  // namespace ttt
