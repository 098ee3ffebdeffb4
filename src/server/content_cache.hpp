#pragma once

#include <cstddef>
#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <utility>

#include "server/encoding.hpp"
#include "server/site.hpp"

namespace ttt {

/// A file's bytes as they are sent.
struct Content {
  std::string bytes;
  Encoding encoding = Encoding::Identity;
  /// A hash of the bytes, so that browsers do not download a file again if a rebuild left it the
  /// same.
  std::string etag;
};

/// Keeps each file in each encoding for as long as its stamp stays the same. Any thread may call.
class ContentCache {
 public:
  static constexpr std::size_t max_file_bytes = std::size_t{32} << 20U;

  /// Does no I/O. Null unless this version of the file has been loaded.
  std::shared_ptr<const Content> find(const SiteFile& file, Encoding encoding) const;

  /// Reads and compresses the file unless it is here already. A file that compression would not
  /// shrink is left as it is. Throws Failure if the file is too large or cannot be read.
  std::shared_ptr<const Content> load(const SiteFile& file, Encoding encoding);

 private:
  struct Entry {
    FileStamp stamp;
    std::shared_ptr<const Content> content;
  };

  void keep(const SiteFile& file, Encoding encoding, std::shared_ptr<const Content> content);

  mutable std::mutex mutex_;
  std::map<std::pair<std::string, Encoding>, Entry> entries_;
  std::size_t bytes_added_ = 0;
};

}  // namespace ttt
