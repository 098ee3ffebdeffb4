#pragma once

// Which file a request names. Nothing outside the site's folder can be named.

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace ttt {

/// Tells one version of a file from the next without reading it.
struct FileStamp {
  std::uint64_t inode = 0;
  std::uint64_t size = 0;
  /// The inode's change time. Unlike the modification time, copying or unpacking cannot set it
  /// back.
  std::chrono::sys_time<std::chrono::nanoseconds> changed;

  friend bool operator==(const FileStamp&, const FileStamp&) = default;
};

struct SiteFile {
  /// Within the site, such as `assets/page-1a2b.js`.
  std::string name;
  /// On disk, with every link followed.
  std::filesystem::path path;
  FileStamp stamp;
};

/// The name within the site that a request target asks for: decoded, without its query, and with
/// `index.html` for a folder. Nothing if the target is malformed, or if any part of it starts
/// with a dot, which covers both `..` and hidden files.
std::optional<std::string> name_in_site(std::string_view target);

/// Nothing unless the target names a regular file that is inside `site` once links are followed.
/// The folder is looked up anew each time, so it may be rebuilt or replaced at any moment.
std::optional<SiteFile> find_site_file(const std::filesystem::path& site, std::string_view target);

}  // namespace ttt
