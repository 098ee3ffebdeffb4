#include "server/site.hpp"

#include <algorithm>
#include <charconv>

#include <sys/stat.h>

namespace ttt {
namespace {

namespace fs = std::filesystem;

/// A target may also come whole, as `http://host/path`.
std::string_view path_of(std::string_view target) {
  target = target.substr(0, target.find_first_of("?#"));
  for (const std::string_view scheme : {"http://", "https://"}) {
    if (!target.starts_with(scheme)) continue;
    const std::size_t slash = target.find('/', scheme.size());
    return slash == std::string_view::npos ? "/" : target.substr(slash);
  }
  return target;
}

std::optional<std::string> percent_decoded(std::string_view text) {
  std::string decoded;
  for (std::size_t i = 0; i < text.size(); ++i) {
    auto byte = static_cast<unsigned char>(text[i]);
    if (byte == '%') {
      if (text.size() - i < 3) return std::nullopt;
      const char* digits = &text[i + 1];
      if (std::from_chars(digits, digits + 2, byte, 16).ptr != digits + 2) return std::nullopt;
      i += 2;
    }
    decoded += static_cast<char>(byte);
  }
  return decoded;
}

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
  std::optional<std::string> path = percent_decoded(path_of(target));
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
