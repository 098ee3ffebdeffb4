#pragma once

#include <map>
#include <string>

#include "rules/time.hpp"

namespace ttt {

/// Holds `burst` tokens, and refills evenly over `period`. Times come from the steady clock.
class TokenBucket {
 public:
  TokenBucket(int burst, Millis period) : burst_(burst), period_(period) {}

  bool take(Millis now);
  bool is_empty(Millis now) const { return used_at(now) + 1 > burst_; }
  bool is_full(Millis now) const { return used_at(now) == 0; }

 private:
  double used_at(Millis now) const;

  int burst_;
  Millis period_;
  double used_ = 0;
  Millis last_taken_{};
};

/// A TokenBucket for each key. Full buckets are dropped, to bound the memory.
class RateLimiter {
 public:
  RateLimiter(int burst, Millis period) : full_bucket_(burst, period) {}

  bool take(const std::string& key, Millis now);
  bool is_empty(const std::string& key, Millis now) const;

 private:
  TokenBucket full_bucket_;
  std::map<std::string, TokenBucket> buckets_;
  Millis next_cleanup_{};
};

}  // namespace ttt
