#pragma once

#include <map>
#include <memory>
#include <string>

namespace ttt {

/// Limits how many of something, such as connections, each key may hold at one time.
class Quota {
 public:
  /// Counts against its key until it is destroyed. It must not outlive the Quota.
  using Permit = std::shared_ptr<const void>;

  explicit Quota(int limit) : limit_(limit) {}

  /// Null if `key` is at its limit.
  Permit take(const std::string& key = {}) {
    const auto entry = taken_.try_emplace(key, 0).first;
    if (entry->second >= limit_) return nullptr;
    ++entry->second;
    return {&*entry, [this, entry](const void* /*entry*/) {
              if (--entry->second == 0) taken_.erase(entry);
            }};
  }

 private:
  int limit_;
  std::map<std::string, int> taken_;
};

}  // namespace ttt
