#include "server/content_cache.hpp"

#include <cerrno>
#include <cstring>
#include <fstream>
#include <sstream>

#include <fmt/format.h>

#include "host/failure.hpp"

namespace ttt {
namespace {

std::string read_file(const SiteFile& file) {
  if (file.stamp.size > ContentCache::max_file_bytes) {
    throw Failure(fmt::format("a file may take at most {} bytes", ContentCache::max_file_bytes));
  }
  const std::ifstream in(file.path, std::ios::binary);
  if (!in) throw Failure(std::strerror(errno));
  std::ostringstream bytes;
  bytes << in.rdbuf();
  return std::move(bytes).str();
}

/// The 64-bit FNV-1a hash, in quotes.
std::string etag_of(std::string_view bytes) {
  std::uint64_t hash = 0xcbf29ce484222325;
  for (const char byte : bytes) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
  return fmt::format("\"{:016x}\"", hash);
}

Content content_of(std::string bytes, Encoding encoding) {
  std::string compressed = encode(bytes, encoding);
  if (compressed.size() < bytes.size()) {
    bytes = std::move(compressed);
  } else {
    encoding = Encoding::Identity;
  }
  std::string etag = etag_of(bytes);
  return {std::move(bytes), encoding, std::move(etag)};
}

/// File times have a coarse resolution, so a file that was just written could change again without
/// getting a new stamp.
bool is_old_enough_to_cache(const FileStamp& stamp) {
  constexpr std::chrono::milliseconds two_ticks(20);
  return std::chrono::abs(std::chrono::system_clock::now() - stamp.changed) > two_ticks;
}

}  // namespace

std::shared_ptr<const Content> ContentCache::find(const SiteFile& file, Encoding encoding) const {
  const std::scoped_lock lock(mutex_);
  const auto entry = entries_.find({file.path.native(), encoding});
  const bool is_current = entry != entries_.end() && entry->second.stamp == file.stamp;
  return is_current ? entry->second.content : nullptr;
}

std::shared_ptr<const Content> ContentCache::load(const SiteFile& file, Encoding encoding) {
  if (auto content = find(file, encoding)) return content;
  const bool can_keep = is_old_enough_to_cache(file.stamp);
  auto content = std::make_shared<const Content>(content_of(read_file(file), encoding));
  if (can_keep) keep(file, encoding, content);
  return content;
}

void ContentCache::keep(const SiteFile& file, Encoding encoding,
                        std::shared_ptr<const Content> content) {
  // The site needs far less than this. Only files of earlier builds can fill the cache, and nobody
  // asks for those again, so clearing everything is enough as an eviction policy.
  constexpr std::size_t capacity = 4 * max_file_bytes;
  const std::scoped_lock lock(mutex_);
  if (bytes_added_ + content->bytes.size() > capacity) {
    entries_.clear();
    bytes_added_ = 0;
  }
  bytes_added_ += content->bytes.size();
  entries_[{file.path.native(), encoding}] = {file.stamp, std::move(content)};
}

}  // namespace ttt
