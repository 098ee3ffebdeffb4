#include "online/rate_limiter.hpp"

#include <algorithm>

namespace ttt {

bool TokenBucket::take(Millis now) {
  if (is_empty(now)) return false;
  used_ = used_at(now) + 1;
  last_taken_ = now;
  return true;
}

double TokenBucket::used_at(Millis now) const {
  const double periods = std::chrono::duration<double>(now - last_taken_) / period_;
  return std::max(used_ - periods * burst_, 0.0);
}

bool RateLimiter::take(const std::string& key, Millis now) {
  if (now >= next_cleanup_) {
    std::erase_if(buckets_, [&](const auto& entry) { return entry.second.is_full(now); });
    next_cleanup_ = now + std::chrono::minutes(1);
  }
  return buckets_.try_emplace(key, full_bucket_).first->second.take(now);
}

bool RateLimiter::is_empty(const std::string& key, Millis now) const {
  const auto found = buckets_.find(key);
  return found != buckets_.end() && found->second.is_empty(now);
}

}  // namespace ttt
