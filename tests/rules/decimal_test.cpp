#include "rules/decimal.hpp"

#include <limits>

#include <gtest/gtest.h>

namespace ttt {
namespace {

TEST(Decimal, WritesWhatTheStandardLibraryWrites) {
  for (std::int64_t number = -1100; number <= 1100; ++number) {
    EXPECT_EQ(decimal(number), std::to_string(number));
  }
  using Limits = std::numeric_limits<std::int64_t>;
  EXPECT_EQ(decimal(Limits::min()), "-9223372036854775808");
  EXPECT_EQ(decimal(Limits::max()), "9223372036854775807");
}

}  // namespace
}  // namespace ttt
