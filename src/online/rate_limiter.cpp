#include "online/rate_limiter.hpp"

#include <algorithm>

namespace ttt {

bool TokenBucket::take(Millis now) {
  const double used = used_at(now) + 1;
  if (used > burst_) return false;
  used_ = used;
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

}  // namespace ttt
