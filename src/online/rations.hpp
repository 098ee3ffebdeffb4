#pragma once

// The two ways in which a limit is kept: how many at a time, and how often.

#include <map>
#include <memory>
#include <string>

#include "rules/time.hpp"

namespace ttt {

/// At most so many of something for each key at any one time.
class Quota {
 public:
  /// Counts until it is destroyed, which must be before the Quota is.
  using Share = std::shared_ptr<const void>;

  explicit Quota(int most) : most_(most) {}

  /// Null if `key` has had its fill.
  Share take(const std::string& key = {});

 private:
  int most_;
  std::map<std::string, int> taken_;
};

/// A token bucket: `burst` at once, refilled evenly over `period`. Times are steady.
class Ration {
 public:
  Ration(int burst, Millis period) : burst_(burst), period_(period) {}

  bool take(Millis now);
  bool is_full(Millis now) const { return used_at(now) == 0; }

 private:
  double used_at(Millis now) const;

  int burst_;
  Millis period_;
  double used_ = 0;
  Millis last_taken_{};
};

/// A Ration for each key. Those that have filled up again are forgotten.
class Rations {
 public:
  Rations(int burst, Millis period) : fresh_(burst, period) {}

  bool take(const std::string& key, Millis now);

 private:
  Ration fresh_;
  std::map<std::string, Ration> rations_;
  Millis next_tidying_{};
};

}  // namespace ttt
