#include "online/rations.hpp"

#include <algorithm>

namespace ttt {

Quota::Share Quota::take(const std::string& key) {
  const auto entry = taken_.try_emplace(key, 0).first;
  if (entry->second >= most_) return nullptr;
  ++entry->second;
  return {&*entry, [this, entry](const void* /*entry*/) {
            if (--entry->second == 0) taken_.erase(entry);
          }};
}

bool Ration::take(Millis now) {
  const double used = used_at(now) + 1;
  if (used > burst_) return false;
  used_ = used;
  last_taken_ = now;
  return true;
}

double Ration::used_at(Millis now) const {
  const double periods = std::chrono::duration<double>(now - last_taken_) / period_;
  return std::max(used_ - periods * burst_, 0.0);
}

bool Rations::take(const std::string& key, Millis now) {
  if (now >= next_tidying_) {
    std::erase_if(rations_, [&](const auto& entry) { return entry.second.is_full(now); });
    next_tidying_ = now + std::chrono::minutes(1);
  }
  return rations_.try_emplace(key, fresh_).first->second.take(now);
}

}  // namespace ttt
